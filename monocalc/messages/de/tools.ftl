### The tools in the browser.

undo = Rückgängig
copy-link = Link kopieren
link-copied = Link kopiert
would-not-copy = Dieser Browser hat den Link nicht kopiert. Hier ist er:
link-part-not-read = Ein Teil dieses Links ließ sich nicht lesen.
link-partly-read = { link-part-not-read } Du siehst den Rest.
link-not-read = { link-part-not-read } Du siehst ein Beispiel.
no-answer-here = Diese Seite kann ihre Antwort nicht berechnen.
fewer = Weniger: { $label }
more = Mehr: { $label }
may-clear = Dieser Browser löscht vielleicht, was er sich gemerkt hat, wenn du eine Woche nicht vorbeischaust.
may-clear-game = { may-clear } Mit „{ save-file }“ sicherst du dir eine Kopie.
may-clear-score = { may-clear } Dein Punktestand beginnt dann von vorn.
save-file = Datei speichern
open-file = Datei öffnen
open = Öffnen
file-not-opened = { $name } wurde nicht geöffnet. Dein Spiel ist unverändert.
new-game = Neues Spiel
earlier-games = Frühere Spiele
keeps-earlier-games = Dieser Browser bewahrt deine letzten { $count } früheren Spiele auf.
your-game = Dein Spiel
open-in-your-game = In „Dein Spiel“ öffnen
speed-die = Tempowürfel
seed = Startzahl
square = Feld
in-jail = Im Gefängnis
unnamed = Spieler { $count }
name-of-player = Name von Spieler { $count }
add-a-player = Spieler hinzufügen
remove = { $name ->
    [Du] Dich
   *[other] { $name }
} entfernen
owned-by = gehört { $name ->
    [Du] dir
   *[other] { $name }
}
token-of = { $name ->
    [Du] deine Figur
   *[other] Figur von { $name }
}
picked = ausgewählt
tag = { $amount ->
    [-1] unverkäuflich
   *[other] Preis { MONEY($amount) }
}
tag-mark = { $amount ->
    [-1] ✕
   *[other] ¤
}
worth = Wert { MONEY($amount) }{ $count ->
    [0] { "" }
   *[other] { " " }+Karte
}
out = Raus
held-by = Gehört { $who_is ->
    [you] dir
   *[other] { $who }
}{ $count ->
    [0] { "" }
   *[other] , { level }
}.
for-sale-at = Für { MONEY($amount) } zu haben.
rough-answer = Grob geschätzt. Gleich genauer …
coach-thinking = Jede Wahl wird durchgespielt …
other-choices = Fehlerspannen und Alternativen
do-this = So machen
take-it-back = Zurücknehmen
accept = Annehmen
refuse = Ablehnen
close = Schließen
who-pays = Wer zahlt
jail-cards-from = Freikarten von { $who_is ->
    [you] dir
   *[other] { $who }
}

house-rule = { $rule ->
    [free_parking_pot] Steuern und Strafen kommen auf Frei Parken
    [pot_start] Die Bank legt { MONEY($amount) } auf Frei Parken
    [double_salary_on_go] Doppeltes Gehalt direkt auf Los
    [jail_rent_share] Wer im Gefängnis sitzt, bekommt keine Miete
    [buy_on_first_lap] Kaufen erst nach der ersten Umrundung
    [snake_eyes] Ein Einserpasch bringt { MONEY($amount) }
    [auctions] Keine Versteigerungen
    [speed_die] { speed-die }
    [dealt] Ausgeteilte Grundstücke pro Spieler
    [dealt_free] Sie sind kostenlos
    [houses_before_hotel] Häuser vor dem Hotel
    [most_jail_turns] Züge im Gefängnis, höchstens
    [ends_at_bankruptcy] Bankrotte, bis der Reichste gewinnt (0: bis zum Ende spielen)
   *[short] Das Kurzspiel
}
rule-in-words = { $rule ->
    [free_parking_pot] { $count ->
        [0] keine Steuern und Strafen auf Frei Parken
       *[1] Steuern und Strafen auf Frei Parken
    }
    [pot_start] { MONEY($count) } von der Bank auf Frei Parken
    [double_salary_on_go] { $count ->
        [0] normales Gehalt auf Los
       *[1] doppeltes Gehalt auf Los
    }
    [jail_rent_share] { $count ->
        [0] keine Miete im Gefängnis
       *[other] { CHANCE($count) } der Miete im Gefängnis
    }
    [buy_on_first_lap] { $count ->
        [0] Kaufen erst nach der ersten Umrundung
       *[1] Kaufen von Anfang an
    }
    [snake_eyes] { MONEY($count) } für einen Einserpasch
    [auctions] { $count ->
        [0] keine Versteigerungen
       *[1] Versteigerungen
    }
    [speed_die] { $count ->
        [0] kein Tempowürfel
       *[1] der Tempowürfel
    }
    [rounds] { $count ->
        [0] kein Rundenlimit
        [one] 1 Runde Spielzeit
       *[other] { $count } Runden Spielzeit
    }
    [dealt] { $count ->
        [one] 1 ausgeteiltes Grundstück pro Spieler
       *[other] { $count } ausgeteilte Grundstücke pro Spieler
    }
    [dealt_free] { $count ->
        [0] ausgeteilte Grundstücke gegen Bezahlung
       *[1] ausgeteilte Grundstücke kostenlos
    }
    [houses_before_hotel] { $count ->
        [one] ein Hotel nach 1 Haus
       *[other] ein Hotel nach { $count } Häusern
    }
    [most_jail_turns] { $count ->
        [one] höchstens 1 Zug im Gefängnis
       *[other] höchstens { $count } Züge im Gefängnis
    }
    [ends_at_bankruptcy] { $count ->
        [0] Spiel bis zum Ende
        [one] Sieg für den Reichsten beim nächsten Bankrott
       *[other] Sieg für den Reichsten nach { $count } Bankrotten
    }
    [short] das Kurzspiel
   *[other] { $rule } = { $given }
}
our-rules-are = Es gelten unsere Regeln: { $list }.
own-rules = Dieses Spiel hat eigene Regeln: { $list }.
less-accurate = Die Gewinnchancen sind hier weniger genau, weil die Bots die üblichen Regeln gelernt haben.
the-sum = Der Betrag
parts-of-short = Das Kurzspiel, Regel für Regel
rounds = Runden
end-after = Ende nach so vielen Runden (der Reichste gewinnt)
keep-as-ours = Als unsere Regeln merken

span = { $turns ->
    [0] beim nächsten Wurf
    [1] im nächsten Zug
   *[other] in den nächsten { $turns } Zügen
}
span-key = { $turns ->
    [0] 1 Wurf
    [1] 1 Zug
   *[other] { $turns } Züge
}
how-far = Wie weit voraus
likeliest-is = Start: { $square }. Das wahrscheinlichste Feld { span } ist
tied-with = gleichauf mit { $count ->
    [one] 1 anderen Feld
   *[other] { $count } anderen Feldern
}
likeliest-squares = Die wahrscheinlichsten Felder
chance-in-span = Chance { span }
anywhere-on-a-set = Irgendwo in einer Gruppe landen
any-of-sets = Die Chance, { span } in mindestens einer der Gruppen { $list } zu landen, liegt bei { $figure }
tap-sets = Tippe auf zwei oder mehr Gruppen, um die Chance zu sehen, in mindestens einer davon zu landen.
column-set = Gruppe
odds-if-paying = Diese Chancen gelten, wenn man sich aus dem Gefängnis freikauft. Wer einen Pasch versucht, wählt oben auf der Seite „Bleiben“.
failed-tries = Vergebliche Paschversuche
use-your-game = Den Spielstand aus „Dein Spiel“ verwenden
speed-die-alone = Mr. Monopoly bringt die Figur weiter zum nächsten Grundstück, und beide Felder zählen. Beim Bus oder Dreierpasch wird das Ziel zufällig gewählt.
speed-die-in-a-game = Wohin Mr. Monopoly führt, hängt davon ab, wem in deinem Spiel was gehört, und beide Felder zählen. Beim Bus oder Dreierpasch wird das Ziel gewählt, das am besten aussieht.

standard-rules = Standardregeln
lab-example = Das ist ein Beispiel mit { $sides }-seitigen Würfeln. Drücke „{ standard-rules }“, um vom echten Spiel auszugehen.
no-odds = Für diese Regeln lassen sich die Chancen nicht berechnen.
most-visited = Das meistbesuchte Feld ist
most-visited-but-jail = Vom Gefängnis abgesehen ist das meistbesuchte Feld
of-rolls = der Würfe enden dort ({ $figure } mit den Standardregeln)
less-often = Seltener
more-often = Häufiger
same-odds = Auf zwei Nachkommastellen sind das dieselben Chancen wie mit den Standardregeln.
biggest-change = Am stärksten ändert sich das Feld { $square }: von { $before } auf { $after } der Würfe.
every-square = Alle Felder
about-every-square = Die Tabelle zeigt für jedes Feld die Chance, dass ein Wurf dort endet. „Standard“ steht für „{ $name }“, wenn man { $stay ->
    [long] im Gefängnis bleibt
   *[short] sich aus dem Gefängnis freikauft
}. Die Änderung ist in Prozentpunkten angegeben.
standard = Standard
yours = Deine
change = Änderung
download-csv = CSV herunterladen
download-edition = Ausgabe als Datei
modified = { $name }, verändert
lab-value = { $value ->
    [is_1] Einer
    [is_2] Zwei
    [stay_short] Zahlen
    [stay_1] 1 Wurf
    [stay_2] 2 Würfe
    [stay_long] Bleiben
    [is_false] Aus
   *[is_true] An
}
sides = Seiten pro Würfel
number-of-dice = Zahl der Würfel
speed-die-in-lab = Gezählt wird nur das Feld, auf dem ein Wurf endet. Mr. Monopoly bringt die Figur weiter zum nächsten Grundstück. Beim Bus oder Dreierpasch wird das Ziel zufällig gewählt.
third-double-jails = Dritter Pasch führt ins Gefängnis
third-double-ends = Dritter Pasch beendet den Zug
go-to-jail-square = Feld „Gehe ins Gefängnis“
cards = Karten
cards-that-stay = Karten, die die Figur nicht bewegen
card-in-deck = { $card }, im Stapel „{ $name }“
deck-holds = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}, davon { $moving ->
    [one] kann dich 1
   *[other] können dich { $moving }
} bewegen
add-card-to = Karte zum Stapel „{ $name }“ hinzufügen
add-a-card = Weitere Karte hinzufügen …

clear = Leeren
typical-game = Typisches Spiel
typical-rival = { $count ->
    [1] Kim
    [2] Alex
   *[3] Toni
}
trade-example = Nur ein Beispiel. Für deinen Tausch drücke „{ clear }“.
tap-the-deeds = Tippe auf die Grundstücke, die den Besitzer wechseln.
what-a-tap-picks = Was ein Antippen auswählt
tap-to-give = Was du gibst
tap-to-get = Was du bekommst
first-side = Erste Seite
second-side = Zweite Seite
trades-with = { $first }im Tausch mit{ $second }
the-trade = Der Tausch
sum-from = { $sum }Wer zahlt?{ $payer }
cash-in-trade = Geld im Tausch
trade-impossible = Dieser Tausch ist nicht möglich.
trade-was-made = Du hast in deinem Spiel schon getauscht. Ein weiterer Tausch hier ersetzt den vorigen.
why = Warum
fair-price = Welcher Preis ist fair?
this-offer = Dieses Angebot
try-the-middle = Die Mitte testen, { payment-from }
rest-of-the-game = Der Rest des Spiels
who-owns-the-rest = Wem gehört der Rest der { $set_kind ->
    [street] Farbgruppe { $set }
   *[other] { $set }
}?
rest-of = { $name }: der Rest
holder = { $holder ->
    [you] Dir
    [rival] Kim
   *[others] Anderen
}
each-players-cash = Bargeld pro Spieler
everyones-chance = Die Gewinnchancen aller Spieler
edit-this-game = Spielstand bearbeiten
make-the-trade = Tausch ausführen

what-a-tap-does = Was ein Antippen bewirkt
tap-mode = { $mode ->
    [turn] Zug
    [build] + Haus
    [sell] − Haus
    [mortgage] Hypothek
    [token] Figur
   *[own] Besitz
}
tap-hint = { $mode ->
    [turn] Tippe auf das Feld, auf dem { $who_is ->
        [you] du gelandet bist
       *[other] { $who } gelandet ist
    }.
    [build] Tippe auf eine Straße, um ein Haus zu bauen.{ $count ->
        [0] { "" }
       *[other] { " " }Nach dem letzten kommt ein Hotel.
    }
    [sell] Tippe auf eine Straße, um ein Haus wegzunehmen.
    [mortgage] Tippe auf ein Grundstück, um eine Hypothek aufzunehmen oder abzulösen.
    [token] Tippe auf ein Feld, um { $who_is ->
        [you] deine Figur
       *[other] { $who }
    } dorthin zu setzen.
   *[own] Tippe auf jedes Grundstück, das { $who_is ->
        [you] dir
       *[other] { $who }
    } gehört.
}
game-example = Das ist ein Beispiel. Drücke „{ new-game }“, um deines einzugeben.
not-your-own = Das hier ist nicht dein eigenes Spiel. Deines ist weiter gespeichert, und Änderungen hier betreffen es nicht.
not-kept = Dieses Spiel ist nicht als dein eigenes gespeichert und beim nächsten Mal nicht mehr da.
make-it-mine = Übernehmen
earlier-game = Früheres Spiel
last-game = Letztes Spiel
cannot-start = Das Spiel kann nicht beginnen.
could-not-happen = Das kann in einem echten Spiel nicht vorkommen. Korrigiere es, um Rat zu bekommen.
file-partly-read = Ein Teil von { $name } ließ sich nicht lesen. Du siehst den Rest.
judge-a-trade = Tausch prüfen
play-on-against-bots = Gegen Bots weiterspielen
players-and-cash = Spieler und Bargeld
cash-of = { $name }: Bargeld
whose-turn = Wer dran ist
whose-turn-and-cards = Wer dran ist, und Freikarten
who-rolls = Nächster Wurf
jail-cards-of = { $name }: Freikarten fürs Gefängnis
tries-of = { $name }: vergebliche Paschversuche
ways-to-play = Hausregeln
the-pot = Jetzt auf Frei Parken
moves-cash = Häuser und Hypotheken ändern das Bargeld
yet-to-pass-go = { $name }: noch nicht über Los gekommen
starter = Wer jede Runde beginnt
who-is-winning = Wer vorn liegt
ruin-next-turn = Ruin im nächsten Zug
about-standings = { about-margins } In einer Runde ist jeder einmal am Zug. Ruin heißt: In einem Zug wird mehr Miete fällig, als sich mit allen Verkäufen und Hypotheken auftreiben lässt.
plan = Plan
plan-for = Plan für { $who_is ->
    [you] dich
   *[other] { $who }
}
task = Tippe auf dem Spielplan auf deine Grundstücke. Ihre Häuser setzt du mit „+ Haus“.
task-from-example = Drücke „{ new-game }“ und tippe auf dem Spielplan auf deine Grundstücke. Ihre Häuser setzt du mit „+ Haus“.
then-budget = Gib dann hier dein Budget ein.
then-sum = Gib dann hier den Betrag ein, den du brauchst.
advice-for = Rat für
this-turn = Dieser Zug
if-bus = Würfelst du den Bus und
white-die = Weißer Würfel { $count }
if-triple = Würfelst du einen Dreierpasch
odds-of-each-square = Chancen aller Felder
most-to-bid = Das Höchstgebot
at-auction = Grundstück in der Versteigerung
pick-a-property = Grundstück wählen
judge-it = Prüfen
risk-next-turn = Risiko im nächsten Zug, ab { $square }
more-than-cash = Es wird mehr Miete fällig, als Bargeld da ist ({ MONEY($amount) })
more-than-means = Es wird mehr Miete fällig, als sich mit Verkäufen und Hypotheken auftreiben lässt ({ MONEY($amount) })
average-round = In einer durchschnittlichen Runde { $who_is ->
    [you] würdest du
   *[other] würde { $who }
} { MONEY($rent_in) } Miete einnehmen, { MONEY($rent_out) } Miete zahlen und { MONEY($amount) } { $way ->
    [pay] an die Bank zahlen
   *[receive] von der Bank bekommen
}.
best-houses = Die besten Häuser für
budget = Budget für Häuser
build-these = So bauen
beyond-advice = Dieser Plan bringt die meiste Miete. Für die beste Gewinnchance lautet der Rat aber, weniger oder anderswo zu bauen.
cheapest-way = Am günstigsten auftreiben:
sum-to-raise = Benötigter Betrag
raise-it = Auftreiben
most-to-raise = Höchstens { MONEY($amount) } lassen sich auftreiben, wenn alle Gebäude verkauft und alle Grundstücke mit Hypotheken belastet werden.

answer-first = Beantworte erst die Frage unter dem Spielplan oder drücke „{ undo }“.
game-is-over = Das Spiel ist zu Ende. Gewonnen hat: { $name }. Drücke „{ undo }“, um weiterzuspielen.
last-try = Das war der letzte Versuch auf einen Pasch. Tippe auf das Feld, zu dem die Würfel führen.
or-still-in-jail = Ohne Pasch: „{ $square }“.
cannot-reach = { $who_is ->
    [you] Du kannst
   *[other] { $who } kann
} das Feld { $square } mit keinem Wurf erreichen. Tippe bei einer Karte auf das Feld, auf dem sie gezogen wurde.
which-card = Welche Karte wurde gezogen?
which-roll = Was wurde für die Miete gewürfelt?
how-out-of-jail = Wie kam die Figur aus dem Gefängnis?
who-won = Wer hat { $square } ersteigert?
price-paid = Gezahlter Preis
nobody = Niemand
for-the-seat = Für { $who_is ->
    [you] dich
   *[other] { $who }
}:{ " " }
auction-key = Versteigern
told-key = { $action ->
    [buy] Kaufen
    [pay] { MONEY($amount) } gezahlt
    [use_card] Freikarte genutzt
    [try] Pasch gewürfelt
    [draw] Karte gezogen
    [sell] { $square }: Gebäude verkaufen (+{ $sum })
    [mortgage] { $square }: Hypothek (+{ $sum })
    [give_up] Bankrott erklären
   *[pass] Nicht kaufen
}
rolls-again = Es war ein Pasch: { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} noch einmal

step = Schritt
steps = Schritte
step-of = Schritt { $step } von { $last }, Runde { $round }
step-back = ← Zurück
step-on = Weiter →
previous-deal = Voriger Tausch
next-deal = Nächster Tausch
a-deal = ein Tausch
a-mistake = ein Fehler
deal = Ein Tausch
haggling = Verhandlung
about-to-begin = Gleich beginnt das Spiel.
chances-in-round = Runde { $round }: Gewinnchance
game = Spiel
recorded-game = Aufzeichnung { $count }
live-game = Live-Spiel
play = Start
pause = Pause
last-step-shown = Du siehst den letzten Schritt.
no-such-step = Dieses Spiel hat keinen Schritt { $step }.
