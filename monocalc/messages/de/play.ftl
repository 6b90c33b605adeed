### The game and the puzzles in the browser.

start = Start
players-are = Am Tisch: { $list }.
bot-level = { $level ->
    [person] Mensch
    [beginner] Neuling
    [casual] Hobby
    [strong] stark
    [expert] Experte
    [master] Meister
   *[other] { $level }
}
how-hard = Schwierigkeit
table = { $table ->
    [easy] Leicht
    [hard] Schwer
   *[normal] Normal
}
your-rivals = Deine Gegner
manner = { $manner ->
    [hard] verhandelt hart
    [easy] lässt mit sich reden
    [touchy] ist schnell beleidigt
    [patient] hat Geduld bei Angeboten
    [careful] hält Bargeld zurück
    [bold] baut mutig
    [keen] bietet hoch
   *[thrifty] bietet niedrig
} und mag { $name }.
options = Optionen
start-from = Ausgangslage
the-beginning = Spielbeginn
who-plays = { $name }: Wer spielt?
personality-of = { $name }: Charakter
plain = neutral
likes = mag { $name }
about-seed = Startzahl (gleiche Zahl, gleiche Würfe)
speed-and-coach = Tempo und Coach
speed = Tempo
speed-key = { $speed ->
    [Slow] Langsam
    [Fast] Schnell
    [Instant] Sofort
   *[other] { $speed }
}
setting = { $name ->
    [warns] Vor groben Fehlern warnen
   *[stopsToBuild] Immer anhalten, wenn ich bauen könnte
}

kept-game = { $list }: Startzahl { $seed }, { $count ->
    [one] 1 Aktion
   *[other] { $count } Aktionen
}
unreadable-game = Ein Spiel, das diese Seite nicht lesen kann
game-not-opened = Dieses Spiel ließ sich nicht öffnen.
kept-not-opened = Das gespeicherte Spiel ließ sich nicht öffnen. Es bleibt unter „{ earlier-games }“ erhalten.
game-link-not-read = Dieser Link ließ sich nicht lesen.
could-not-go-back = Das Spiel ließ sich nicht zurücksetzen.
could-not-save = Dieser Browser konnte das Spiel nicht speichern.
storage-full = Sein Speicher ist voll oder ausgeschaltet. Du kannst weiterspielen, aber drücke „{ save-file }“, bevor du gehst.
cannot-play-as = Diese Seite kann nicht als { $list } spielen.
stand-in = Stattdessen spielt der ähnlichste Bot.
link-is-copied = Der Link ist kopiert.
link-replays = Er spielt dieses Spiel bis zum jetzigen Stand noch einmal ab.
in-another-tab = Dieses Spiel wurde in einem anderen Tab fortgesetzt.
continue-here = Hier fortsetzen
back-to-the-game = Zurück zum Spiel
play-on = Weiterspielen
dice-fixed-by = Die Würfe dieses Spiels sind durch die Startzahl { $seed } festgelegt.

round-and-pot = { round-of }{ $amount ->
    [0] { "" }
   *[other] , Topf { MONEY($amount) }
}
face-bus = Bus
face-mr = Mr.
what-has-happened = Was bisher geschah
now-playing = Am Zug: { who }.
bots-finishing = Die Bots spielen zu Ende …
shared-game = Dieses Spiel hat jemand geteilt.
skip-to-the-end = Zum Ende springen
you-are-out = Du bist ausgeschieden.
see-the-result = Zum Ergebnis
watch-the-rest = Weiter zusehen
home = Startseite
pause-to-build = Pause: bauen, tauschen
game-stopped = Das Spiel ist stehen geblieben.
try-again = Neuer Versuch
your-decision = Deine Entscheidung
roll = Würfeln
continue = Weiter
build = Bauen
properties = Besitz
your-properties = Deine Grundstücke
deed-key = { $action ->
    [hotel] Hotel
    [sell] Verkaufen
    [mortgage] Hypothek
    [lift] Ablösen
   *[build] Haus
} { $sum }
buy = Kaufen
auction-it = Versteigern
leave-it = Nicht kaufen
your-top-bid = Dein Höchstgebot
bid = Bieten
pass = Passen
where-to-build = Bauplatz
buildings-wanted = Gewünschte Gebäude
answer-key = Antworten
raise-for-me = Für mich auftreiben
go-bankrupt = Bankrott erklären
try-for-doubles = Pasch versuchen
pay = { MONEY($amount) } zahlen
use-jail-card = Freikarte nutzen
draw = Karte ziehen
tap-a-square = Tippe auf ein Feld oder wähle es aus der Liste.
square-to-move-to = Zielfeld
move = Ziehen
not-for-sale = Unverkäuflich
or-price = oder
your-price = Dein Preis
what-do-you-want = Preis erfragen
bid-beyond-cash = Das sind { MONEY($amount) } mehr, als du bar hast. Du musst dann vielleicht Hypotheken aufnehmen oder verkaufen.
trade = Tauschen
counter = Gegenangebot
empty-offer = Tippe auf dem Spielplan oder unten auf die Grundstücke, die getauscht werden sollen.
trade-with = Tauschen mit
you-pay = Du zahlst
you-are-paid = Du kassierst
cash-in-offer = Geld im Angebot
you-get = Du bekommst
you-give = Du gibst
make-the-offer = Anbieten
cancel = Abbrechen

hint = Tipp
set-it-up = Vorbereiten
coach-checking = Der Coach prüft deine Entscheidung …
are-you-sure = Bist du sicher? Das { $topic ->
    [bid] könnte die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte senken.
    [offer] könnte die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte senken.
   *[other] senkt die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte.
}
play-it-anyway = Trotzdem spielen
review = Analyse
review-of = Analyse für
review-unfinished = Die Analyse ließ sich nicht abschließen.
decisions-reviewed = Geprüfte Entscheidungen
winner = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} gewonnen!
a-draw = Unentschieden
play-again = Noch einmal
see-the-review = Zur Analyse
practise = Üben
show = Zeigen
rule-lost = { $count ->
    [one] Ein Fehler hat
   *[other] { $count } Fehler haben
} { POINTS($chance) } Punkte gekostet.
your-progress = Dein Fortschritt
lost-by-game = So viele Punkte haben deine Fehler in jedem Spiel gekostet. Das neueste steht rechts.
trend = { $count ->
    [one] Im letzten Spiel waren es { POINTS($lately) }, in dem davor { POINTS($before) }.
   *[other] In den letzten { $count } Spielen waren es je { POINTS($lately) }, in den { $count } davor je { POINTS($before) }.
}
rule-times = „{ rule-name }“ ({ $count })
most-broken = Gegen diese Regeln verstößt du am häufigsten: { $list }.
stays-here = Das bleibt in deinem Browser und wird nicht hochgeladen.
game-so-far = Das Spiel bisher
points = Punkte
in-round = Runde { $round }. { $choice }
round-and-cost = Runde { $round } ({ CHANGE($chance) })
missed-deal = Guten Tausch verpasst
mistake-in-round = Runde { $round }: { $topic ->
    [missed] ein verpasster Tausch
    [fine] die beste Entscheidung
   *[other] ein Fehler
}
play-on-from-here = Ab hier weiterspielen

puzzle = Rätsel
puzzle-at = Rätsel { $count }, Runde { $round }
tap-for-rents = Tippe auf ein Grundstück, um die Mieten zu sehen.
which-is-better = Was ist besser?
right = Richtig.
wrong = Leider nein. { better }
puzzle-lead = Die bessere Wahl bringt { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte mehr Gewinnchance.
timed-puzzle = { rounds-to-go }, und wer am reichsten ist, gewinnt.
daily-puzzle = Rätsel des Tages
daily-at = Rätsel des Tages, Runde { $round }
no-such-puzzle = Das Rätsel aus diesem Link gibt es hier nicht.
another-is-shown = Du siehst ein anderes.
next-puzzle = Nächstes Rätsel
skip = Überspringen
topic = Thema
all-puzzles = Alle Rätsel
puzzle-score = Du hast { $count } der { $most } Rätsel versucht und { $right } auf Anhieb gelöst.
