### Advice, and the review of a game. A choice is an infinitive, so that it fits any player.

plan-step = { $action ->
    [mortgage] Hypothek aufnehmen: { $list }.
    [lift] Hypothek ablösen: { $list }.
    [build] Auf { houses } pro Straße ausbauen: { $list }.
   *[sell] { $count ->
        [0] Alle Gebäude verkaufen: { $list }.
       *[other] Bis auf { houses } pro Straße verkaufen: { $list }.
    }
}
do-nothing = Nichts tun.
if-refused-then = Falls abgelehnt:
before-the-roll = Und zwar bevor { $who_is ->
    [you] du würfelst
   *[other] { $who } würfelt
}. Danach bleiben { MONEY($amount) } Bargeld.
nothing-to-do-now = Im Moment gibt es nichts zu bauen oder anzubieten.
to-pay-for-it = Um das zu bezahlen:
look-again = Schau nach dem nächsten Zug wieder nach, oder sobald ein Grundstück den Besitzer wechselt.
ends-shortage = Die Häuser sind knapp, und so behält die Bank { $count ->
    [one] 1 Haus, das
   *[other] { $count } Häuser, die
} { $whom_is ->
    [you] du auf { set } setzen könntest
   *[other] { $whom } auf { set } setzen könnte
}.
build-nothing-yet = Noch nicht bauen und noch keine Hypothek ablösen.
buy-it = { $square } für { MONEY($amount) } kaufen.
do-not-buy = { $square } nicht kaufen.
pay-fine = { MONEY($amount) } zahlen.
draw-card = Eine Karte ziehen.
answer = { $action ->
    [try] Bleiben und einen Pasch versuchen.
    [pay] Zahlen und das Gefängnis verlassen.
    [use_card] Die Freikarte einsetzen.
    [move] Auf das Feld { $square } ziehen.
    [bid] Bis zu { MONEY($amount) } für ein Gebäude bieten ({ $square }).
    [want] { $amount } Gebäude verlangen.
   *[pass] Passen.
}
try-for-a-deal = Einen Tausch versuchen. Diese Schuld lässt sich nur noch durch einen Verkauf an einen Gegner bezahlen.
bid-of = { $amount ->
    [0] Nicht bieten.
   *[other] Bis zu { MONEY($amount) } bieten.
}
may-not-bid = Nach diesen Regeln darf man erst nach der ersten Umrundung bieten.
bid-about = Bis etwa { MONEY($amount) } bieten.
bid-margin = Die Grenze liegt bei { $list }.
auction-is-moot = Der Preis ist fast egal: Diese Versteigerung ändert nichts daran, wer gewinnt.
price = { $more ->
    [0] { MONEY($amount) }
   *[other] { MONEY($amount) } (plus/minus { MONEY($more) })
}
vague-price = rund { MONEY($amount) } (genauer zeigen es die Probespiele nicht)
accept-it = Annehmen.
refuse-it = Ablehnen.
worth-offering = Das Angebot lohnt sich.
offer-or-not = Das ist eine knappe Sache.
do-not-offer = Das besser nicht anbieten.
offer-it = { $whom_is ->
    [you] Dir
   *[other] { $whom }
} anbieten: { $gives } für { $gets }.
give-for = Mit { whom } tauschen: { $gives } geben, { $gets } bekommen.
make-the-deal = Tauschen.
go-without-deal = Auf den Tausch verzichten.
turn-it-down = Das Angebot ablehnen.
make-no-deal = Kein solches Angebot machen.
no-deal-found = { $count ->
    [2] Kein Angebot machen. { duel } Ein Gegner, der richtig rechnet, nimmt also keinen Tausch an, der dir hilft.
   *[other] Es wurde kein Tausch gefunden, der für beide Seiten klar gut ist.
}

that-raises = Das erhöht die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte.
that-lowers = Das senkt die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte.
close-call = Das ist eine knappe Sache: Es ändert die Gewinnchance um { change-within } Punkte.
chance-if-obeyed = Mit diesem Rat liegt die Gewinnchance bei { chance-within }.
risk-of-rent = Das Risiko, im nächsten Zug mehr als { MONEY($amount) } Miete zahlen zu müssen, liegt bei { CHANCE($chance) }.
likeliest-rent = Am ehesten drohen { MONEY($amount) } auf dem Feld { $square }.
likeliest-rents = Am ehesten drohen mehrere Mieten, die letzte auf dem Feld { $square }: zusammen { MONEY($amount) }.
beyond-means = So viel lässt sich nicht auftreiben.

their-side = Für { $whom_is ->
    [you] dich
   *[other] { $whom }
}: { $reason }
goods-from = Von { $who_is ->
    [you] dir
   *[other] { $who }
}: { $list }
also-pays-interest = { $who_is ->
    [you] Du müsstest
   *[other] { $who } müsste
} der Bank außerdem { MONEY($amount) } Hypothekenzinsen zahlen.
neither-owns = { $square } gehört weder { $who_is ->
    [you] dir
   *[other] { $who }
} noch { whom }.
set-is-built-on = { $square } lässt sich nicht tauschen, solange in der Farbgruppe Gebäude stehen. Sie müssen erst verkauft werden.
too-few-jail-cards = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} dafür nicht genug Freikarten.
would-be-short = { $who_is ->
    [you] Dir
   *[other] { $who }
} würden { MONEY($amount) } fehlen, selbst nach allen Verkäufen und Hypotheken.
bad-for = { $count ->
    [1] Schlecht für { $who_is ->
        [you] dich
       *[other] { $who }
    }
   *[other] Schlecht für beide
}
is-close = Knappe Sache
good-for-both = Gut für beide
pay-at-most = { $who_is ->
    [you] Du solltest
   *[other] { $who } sollte
} höchstens { $list } zahlen.
ask-at-least = { $who_is ->
    [you] Du solltest
   *[other] { $who } sollte
} mindestens { $list } verlangen.
ask-beyond-means = { $who_is ->
    [you] Du solltest
   *[other] { $who } sollte
} mehr verlangen, als die andere Seite auftreiben kann.
price-is-moot = Für { $who_is ->
    [you] dich
   *[other] { $who }
} ist der Preis fast egal: Er ändert nichts daran, wer gewinnt.
deal-is-even = Ohne Zuzahlung ist der Tausch etwa ausgeglichen.
worth-its-loan = Die Spiele der Bots ergaben einen niedrigeren Preis, aber ein Grundstück ist immer mindestens seinen Hypothekenwert wert. Das ist hier berücksichtigt.
chance-of-winning = Gewinnchance
if-refused = Ohne Tausch
if-made = Mit Tausch
change-in-points = Änderung in Punkten
advice = Rat
player = Spieler
income-a-round = Ertrag pro Runde

houses-add = Das kostet { MONEY($amount) } und bringt pro Runde { MONEY($more) } mehr Miete.
leaves-cash = Danach bleiben { MONEY($amount) } Bargeld.
beyond-cash = Das sind { MONEY($amount) } mehr, als an Bargeld da ist.
risk-of-a-sale = Das Risiko, dass die Miete im nächsten Zug zum Verkauf von Gebäuden zwingt, liegt bei { CHANCE($chance) }.
budget-held-back = Dieses Budget hält etwas Bargeld zurück. Bei einem größeren könnte dich die Miete im nächsten Zug zwingen, Gebäude zu verkaufen.
nothing-to-build = { $count ->
    [0] Ohne komplette Farbgruppe lässt sich nichts bauen.
   *[other] Es lässt sich nichts bauen.
}
lift-first = In der Farbgruppe { $set } muss erst eine Hypothek abgelöst werden.
fully-built = Die Farbgruppe { $set } ist voll bebaut.
bank-has-none = Die Bank hat keine { $count ->
    [1] Hotels
   *[0] Häuser
} mehr für { set }.
over-budget = { $count ->
    [1] Ein Hotel
   *[0] Ein Haus
} für { set } kostet { MONEY($amount) }, also mehr als das Budget.
adds-no-rent = { $count ->
    [1] Ein Hotel
   *[0] Ein Haus
} für { set } brächte keine zusätzliche Miete.

landed-on = { $who_is ->
    [you] Du bist
   *[other] { $who } ist
} auf dem Feld { $square } gelandet.
was-at-auction = { $square } stand zur Versteigerung. Der Listenpreis ist { MONEY($amount) }.
began-in-jail = { $who_is ->
    [you] Du warst
   *[other] { $who } war
} zu Beginn des Zuges im Gefängnis.
could-choose-square = { $who_is ->
    [you] Du konntest
   *[other] { $who } konnte
} dank Tempowürfel das Zielfeld wählen.
could-pay-or-draw = { $who_is ->
    [you] Du konntest
   *[other] { $who } konnte
} eine Strafe zahlen oder eine Karte ziehen.
owed = { $who_is ->
    [you] Du musstest { MONEY($more) } zahlen und hattest
   *[other] { $who } musste { MONEY($more) } zahlen und hatte
} { MONEY($amount) } Bargeld.
could-build = { $who_is ->
    [you] Du hattest { MONEY($amount) } Bargeld und konntest
   *[other] { $who } hatte { MONEY($amount) } Bargeld und konnte
} vor { $whom_is ->
    [you] deinem Wurf
   *[other] dem Wurf von { $whom }
} bauen oder Hypotheken aufnehmen.
made-an-offer = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} ein Angebot gemacht, und es wurde angenommen.
missed-a-deal = { $who_is ->
    [you] Du hättest
   *[other] { $who } hätte
} hier einen Tausch anbieten können, den ein Experte angenommen hätte.
played = Gespielt: { $choice }
better = Besser: { $choice }
that-lowered = Das hat die Gewinnchance um { POINTS($chance) } { MARGIN($margin, digits: 1) } Punkte gesenkt.
next-time = Das { $who_is ->
    [you] könntest du
   *[other] könnte { $who }
} beim nächsten Mal anders machen:
no-mistakes = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} keinen klaren Fehler gemacht.
rule-cost = Gegen diese Regel zu verstoßen hat { POINTS($chance) } Punkte gekostet, in { $count ->
    [one] Runde
   *[other] den Runden
} { $list }.
best-decision = Die beste Entscheidung brachte { POINTS($chance) } Punkte und fiel in Runde { $round }: { $choice }
journey = { $who_is ->
    [you] Deine Gewinnchance
   *[other] Die Gewinnchance für { $who }
} ging von { CHANCE($start) } auf { CHANCE($end) }. Daran lag es, in Prozentpunkten:
by-luck = Glück und Pech bei allen Würfen
by-mistakes = { $mistakes } Fehler bei { $decisions ->
    [one] 1 Entscheidung
   *[other] { $decisions } Entscheidungen
}
by-the-rest = Alles andere, etwa Karten und die Entscheidungen der Gegner
