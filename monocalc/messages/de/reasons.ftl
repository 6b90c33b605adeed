### Why one answer beats another. No sentence here may ever suit the opposite answer.

rule-name = { $rule ->
    [buy] Kaufe, worauf du landest
    [bid] Biete nach dem Nutzen des Grundstücks
    [complete] Tausche, um eine Gruppe komplett zu machen
    [block] Verhilf keinem Gegner zu einer Gruppe
    [price] Kenne den Wert entbehrlicher Grundstücke
    [houses] Spare dein Geld für Häuser
    [build] Baue schnell bis zum dritten Haus
    [cushion] Sei auf die nächste Miete gefasst
    [shortage] Nutze es, wenn die Häuser knapp sind
    [raise] Nimm Hypotheken auf, bevor du Häuser verkaufst
    [jail] Anfangs raus aus dem Gefängnis, später drinbleiben
   *[clock] Im Spiel auf Zeit zählt dein Vermögen
}
by-the-rule = Regel: { rule-name }.
related-rule = Am ehesten passt die Regel: { rule-name }.
exception = Das ist eine Ausnahme von der Regel „{ rule-name }“.
little-difference = Es macht so oder so kaum einen Unterschied.
no-one-thing = Es gibt keinen einzelnen Grund: Die Bots haben so einfach öfter gewonnen.
suppose-price = Warum nicht { MONEY($amount) } bieten?
some-houses = { $count ->
    [0] keine Häuser
    [one] 1 Haus
   *[other] { $count } Häuser
}
rounds-to-go = { $count ->
    [one] Das ist die letzte Runde
   *[other] Es bleiben nur noch { $count } Runden
}

completes-own = { $count ->
    [0] { $who_is ->
        [you] Du hättest
       *[other] { $who } hätte
    } { set } komplett.
   *[other] { $who_is ->
        [you] Du hättest { set } komplett und könntest
       *[other] { $who } hätte { set } komplett und könnte
    } das Geld für { some-houses } darauf auftreiben.
}
worth-handing = Das ist es wert, { whom } { set } zu überlassen.
nears-own = { $who_is ->
    [you] Dir
   *[other] { $who }
} würde dann für { set } nur noch ein Grundstück fehlen.
keeps-from = So { $whom_is ->
    [you] bekommst du
    [bank] bekommt die Bank
   *[other] bekommt { $whom }
} { set } nicht.
rival-could-not-build = { $whom_is ->
    [you] Du bekämst { set }, könntest dir
   *[other] { $whom } bekäme { set }, könnte sich
} darauf aber { $count ->
    [0] keine Häuser
   *[other] nur { some-houses }
} leisten.
list-value = { $count ->
    [1] einem Listenpreis-Unterschied von { MONEY($more) }
   *[0] einem Listenpreis von { MONEY($more) }
}
pays-little = { $who_is ->
    [you] Du würdest
   *[other] { $who } würde
} nur { MONEY($amount) } zahlen. Bei { list-value } ist das Doppelte davon üblich.
gets-much = { $who_is ->
    [you] Du bekämst
   *[other] { $who } bekäme
} { MONEY($amount) }, und das ist viel bei { list-value }.
starves-rival = Das nimmt { whom } { MONEY($amount) }, die für { some-houses } in der Farbgruppe { $set } gereicht hätten.
drains-rival = Das nimmt { whom } { MONEY($amount) } von { MONEY($more) } Bargeld und schwächt so einen Gegner.
gains-rent = { $who_is ->
    [you] Du bekämst
   *[other] { $who } bekäme
} pro Runde { MONEY($amount) } mehr Miete.
pays-for-houses = Mit den { MONEY($amount) } { $who_is ->
    [you] könntest du
   *[other] könnte { $who }
} für { set } { some-houses } mehr kaufen als jetzt.
cash-to-spare = { $who_is ->
    [you] Du hättest
   *[other] { $who } hätte
} immer noch { MONEY($amount) } und keine Farbgruppe, in die das Geld fließen könnte.
risk-down = Das Risiko, dass Bargeld und Hypotheken im nächsten Zug nicht für die Miete reichen, sinkt damit von { CHANCE($margin) } auf { CHANCE($chance) }.
worth-up = { rounds-to-go }, und { $who_is ->
    [you] dein Vermögen
   *[other] das Vermögen von { $who }
} würde um { MONEY($amount) } steigen.
something-to-trade = Das Grundstück bringt das ganze Spiel über Miete, und { $who_is ->
    [you] du hast
   *[other] { $who } hat
} damit etwas, wofür Gegner zahlen werden.
enough-to-win = Kein Gegner kann mehr als { MONEY($amount) } auftreiben, also bringt dieses Gebot sicher den Zuschlag.

could-not-build = Nach dem Bezahlen { $who_is ->
    [you] könntest du dir
   *[other] könnte sich { $who }
} für { set } { $count ->
    [0] keine Häuser
   *[other] nur { some-houses }
} leisten.
breaks-own = Mit dem Tausch { $who_is ->
    [you] hättest du
   *[other] hätte { $who }
} { set } nicht mehr komplett.
loses-start = Mit dem Tausch würde { $who_is ->
    [you] dir
   *[other] { $who }
} für { set } wieder mehr als ein Grundstück fehlen.
hands-over = Der Tausch würde { whom } { set } { $count ->
    [0] verschaffen.
   *[other] verschaffen, und das Geld würde für { some-houses } reichen.
}
opens-up = Nach dem Tausch würde { $who_is ->
    [you] dir
   *[other] { $who }
} für { set } nur noch ein Grundstück fehlen, und { $whom_is ->
    [you] du könntest
    [bank] die Bank könnte
   *[other] { $whom } könnte
} es verkaufen.
pays-much = { MONEY($amount) } sind zu viel bei { list-value }. Üblich ist etwa das Doppelte dieses Werts.
funds-rival = Mit den { MONEY($amount) } { $whom_is ->
    [you] könntest du
   *[other] könnte { $whom }
} { some-houses } auf { set } setzen.
gets-little = { $who_is ->
    [you] Du bekämst
   *[other] { $who } bekäme
} nur { MONEY($amount) }. Bei { list-value } ist das Doppelte davon üblich.
loses-rent = Mit dem Tausch { $who_is ->
    [you] bekämst du
   *[other] bekäme { $who }
} pro Runde { MONEY($amount) } weniger Miete.
costs-houses = Für dieselben { MONEY($amount) } { $who_is ->
    [you] könntest du
   *[other] könnte { $who }
} stattdessen { some-houses } auf { set } setzen.
cash-is-idle = Mit { MONEY($amount) } in der Hand und ohne Farbgruppe zum Bebauen nützt { $who_is ->
    [you] dir
   *[other] { $who }
} mehr Bargeld wenig.
risk-up = Durch die Zahlung stiege das Risiko, dass Bargeld und Hypotheken im nächsten Zug nicht für die Miete reichen, von { CHANCE($margin) } auf { CHANCE($chance) }.
worth-down = { rounds-to-go }, und { $who_is ->
    [you] dein Vermögen
   *[other] das Vermögen von { $who }
} würde um { MONEY($amount) } sinken.
nobody-can-outbid = Kein Gegner kann mehr als { MONEY($amount) } auftreiben, also wird das Grundstück in der Versteigerung weniger als { MONEY($more) } kosten.
rivals-lack-cash = Kein Gegner hat mehr als { MONEY($amount) } Bargeld, also kostet das Grundstück in der Versteigerung vielleicht weniger als { MONEY($more) }.

more-rent = So { $who_is ->
    [you] bekämst du
   *[other] bekäme { $who }
} pro Runde { MONEY($amount) } Miete statt { MONEY($more) }.
keeps-cash = Weitere { MONEY($amount) } auszugeben brächte pro Runde nur { MONEY($more) } mehr Miete.
sells-fewer = So { $count ->
    [one] muss ein Haus
   *[other] müssen { $count } Häuser
} weniger zum halben Preis verkauft werden.
safer = So liegt das Risiko, dass die Miete im nächsten Zug zum Verkauf von Häusern zwingt, bei { CHANCE($chance) } statt bei { CHANCE($margin) }.
keeps-houses = Die Häuser sind knapp. So hat die Bank noch { $count } statt { $amount } übrig, die { $whom_is ->
    [you] du auf { set } setzen könntest
   *[other] { $whom } auf { set } setzen könnte
}.
keeps-worth = { rounds-to-go }, und so { $who_is ->
    [you] behältst du
   *[other] behält { $who }
} { MONEY($amount) } mehr Vermögen.
about-to-land = Mit { CHANCE($chance) } Wahrscheinlichkeit { $whom_is ->
    [you] kommst du
   *[other] kommt { $whom }
} im nächsten Zug auf { set }.
nobody-is-near = Selbst der nächste Gegner kommt im nächsten Zug nur mit { CHANCE($chance) } Wahrscheinlichkeit auf { set }, also können die Häuser dort warten.
no-room-to-build = { $count ->
    [0] Für Häuser braucht man eine komplette Farbgruppe.
   *[other] Im Moment lässt sich nichts mehr bauen oder ablösen.
}
spares-houses = So bleiben alle Häuser stehen, und pro Runde gehen nur { MONEY($amount) } Miete verloren.
must-sell = Häuser bringen beim Verkauf nur den halben Preis, und so geht am wenigsten verloren: { MONEY($amount) } Miete pro Runde.
earn-least = Diese Grundstücke bringen am wenigsten ein, gemessen am Geld, das sie frei machen: { MONEY($amount) } Miete pro Runde.
last-houses = Die Bank hat nur noch { some-houses }. Jedes, das man nimmt, kann kein Gegner bekommen.
last-hotels = { hotels-left } Jedes, das man nimmt, kann kein Gegner bekommen.

still-for-sale = { $count ->
    [one] Ein Grundstück ist
   *[other] { $count } Grundstücke sind
} noch zu haben, und im Gefängnis { $who_is ->
    [you] kommst du
   *[other] kommt { $who }
} nicht dorthin.
safe-outside = Draußen liegt das Risiko, in diesem Zug mehr als { MONEY($amount) } Miete zu zahlen, nur bei { CHANCE($chance) }.
jail-costs = Im Gefängnis würden { $who_is ->
    [you] dir
   *[other] { $who }
} pro Zug etwa { MONEY($amount) } an Einnahmen entgehen.
danger-outside = Draußen liegt das Risiko, in diesem Zug mehr als { MONEY($amount) } Miete zu zahlen, bei { CHANCE($chance) }. Zum Beispiel drohen { MONEY($more) } auf dem Feld { $square }.
jail-saves = Im Gefängnis { $who_is ->
    [you] sparst du
   *[other] spart { $who }
} mehr Miete, als an Einnahmen verloren geht: im Schnitt etwa { MONEY($amount) } mehr pro Zug.
lacks-the-fine = Mit nur { MONEY($amount) } Bargeld { $who_is ->
    [you] müsstest du
   *[other] müsste { $who }
} die { MONEY($more) } Strafe erst auftreiben.
nothing-to-buy = Es gibt nichts mehr zu kaufen, und ein Pasch würde die { MONEY($amount) } Strafe sparen.
on-sale = { $square } ist noch zu haben.
avoids = Auf dem Feld { $square } wären { MONEY($amount) } fällig.
passes-go = So gibt es die { MONEY($amount) } Gehalt sofort.
