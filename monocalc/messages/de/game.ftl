### A game: what happened, and what a person is asked.

dice = { $amount }{ $more ->
    [0] { "" }
   *[other] +{ $more }
}{ $count ->
    [1] +1
    [2] +2
    [3] +3
   *[other] { "" }
}
rolled = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice }: { $name }.
rolled-doubles = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice }, Pasch: { $name }.
rolled-third-double = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice }, den dritten Pasch in Folge.
rolled-in-jail = { $who_is ->
    [you] Du würfelst { dice } und bleibst
   *[other] { $who } würfelt { dice } und bleibt
} im Gefängnis.
rolled-bus = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice } und den Bus.
rolled-mr-monopoly = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice } und Mr. Monopoly: { $name }.
rolled-triple = { $who_is ->
    [you] Du würfelst
   *[other] { $who } würfelt
} { dice }, einen Dreierpasch.
landed = { $who_is ->
    [you] Du landest
   *[other] { $who } landet
} auf dem Feld { $name }.
stayed-in-jail = { $who_is ->
    [you] Du bleibst
   *[other] { $who } bleibt
} im Gefängnis.
was-dealt = { $who_is ->
    [you] Du bekommst
   *[other] { $who } bekommt
} beim Austeilen { $amount ->
    [0] { $square }
   *[other] { $square } für { MONEY($amount) }
}.
card-said = Die Karte sagt: „{ $card }.“
happened = { $action ->
    [move] { $who_is ->
        [you] Du wählst
       *[other] { $who } wählt
    } das Feld { $name }.
    [mr_monopoly] Mr. Monopoly bringt { $who_is ->
        [you] dich
       *[other] { $who }
    } weiter zum Feld { $name }.
    [jailed] { $who_is ->
        [you] Du musst
       *[other] { $who } muss
    } ins Gefängnis.
    [use_card] { $who_is ->
        [you] Du setzt
       *[other] { $who } setzt
    } eine Freikarte ein.
   *[give_up] { $who_is ->
        [you] Du bist
       *[other] { $who } ist
    } bankrott.
}
payment = { $action ->
    [salary] { $who_is ->
        [you] Du bekommst
       *[other] { $who } bekommt
    } { MONEY($amount) } Gehalt.
    [rent] { $who_is ->
        [you] Du zahlst
       *[other] { $who } zahlt
    } { whom } eine Miete von { MONEY($amount) }.
    [tax] { $who_is ->
        [you] Du zahlst
       *[other] { $who } zahlt
    } { MONEY($amount) } Steuern.
    [jail_fine] { $who_is ->
        [you] Du kaufst dich
       *[other] { $who } kauft sich
    } für { MONEY($amount) } aus dem Gefängnis frei.
    [pot] { $who_is ->
        [you] Du bekommst
       *[other] { $who } bekommt
    } den Topf mit { MONEY($amount) }.
    [snake_eyes] { $who_is ->
        [you] Du bekommst
       *[other] { $who } bekommt
    } { MONEY($amount) } für den Einserpasch.
    [interest] { $who_is ->
        [you] Du zahlst
       *[other] { $who } zahlt
    } { MONEY($amount) } Hypothekenzinsen.
    [owes] { $who_is ->
        [you] Du hast
       *[other] { $who } hat
    } nicht genug Bargeld, um { whom } die { MONEY($amount) } zu zahlen.
   *[card_cash] { $who_is ->
        [you] Du zahlst
       *[other] { $who } zahlt
    } { whom } den Betrag von { MONEY($amount) }.
}
dealt-with-bank = { $action ->
    [building] { $who_is ->
        [you] Du baust
       *[other] { $who } baut
    } für { MONEY($amount) }: { $list }.
    [refund] { $who_is ->
        [you] Du verkaufst
       *[other] { $who } verkauft
    } Gebäude für { MONEY($amount) }: { $list }.
    [loan] { $who_is ->
        [you] Du nimmst
       *[other] { $who } nimmt
    } { MONEY($amount) } als Hypothek auf: { $list }.
   *[repayment] { $who_is ->
        [you] Du löst
       *[other] { $who } löst
    } für { MONEY($amount) } die Hypothek ab: { $list }.
}
deed-times = { $count ->
    [1] { $square }
   *[other] { $square } (×{ $count })
}
bought = { $who_is ->
    [you] Du kaufst
   *[other] { $who } kauft
} das Grundstück für { MONEY($amount) }.
won-auction = { $who_is ->
    [you] Du ersteigerst
   *[other] { $who } ersteigert
} { $square } für { MONEY($amount) }.
the-bids = Die Gebote: { $list }.
bid-by = { $amount ->
    [0] { who } nichts
   *[other] { who } { MONEY($amount) }
}
completed = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} { set } komplett!
last-house-gone = { $who_is ->
    [you] Du nimmst
   *[other] { $who } nimmt
} das letzte Haus der Bank.
last-round = Das ist die letzte Runde.
deal-made = Tausch: { $who_is ->
    [you] Du gibst
   *[other] { $who } gibt
} { whom } { $gives } für { $gets }.
ended-worth = { $who_is ->
    [you] Du hattest
   *[other] { $who } hatte
} am Ende ein Vermögen von { MONEY($amount) }.
went-out = { $who_is ->
    [you] Du bist
   *[other] { $who } ist
} in Runde { $count } bankrottgegangen.
turning-point = Die Wende kam in Runde { $count }: Da stieg { $whom_is ->
    [you] deine Gewinnchance
   *[other] die Gewinnchance für { $whom }
} von { CHANCE($margin) } auf { CHANCE($chance) }.
won = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} { $count ->
    [0] gewonnen: Alle anderen sind bankrott.
    [1] gewonnen, mit dem größten Vermögen.
   *[other] gewonnen. Bei gleichem Vermögen gewinnt, wer mehr Bargeld hat, und danach, wer später an der Reihe ist.
}
drawn = Nach { $count } Runden hat niemand gewonnen, also endet das Spiel unentschieden.

speaker = { $count ->
    [1] { $who } (gereizt)
    [2] { $who } (hat es satt)
   *[0] { $who }
}
saying-no = { $count ->
    [1] Du strapazierst meine Geduld.
    [2] Es reicht! Mit jeder Anfrage steigt mein Preis.
   *[0] Nein.
}
i-offer = { speaker }: „Ich gebe dir { $gives } für { $gets }.“
i-counter = { speaker }: „{ saying-no } Aber ich würde dir { $gives } für { $gets } geben.“
too-far = { speaker }: „{ saying-no } Das ist zu weit weg von meinem Angebot.“
no-price-would-work = { speaker }: „{ saying-no } Ich sehe keinen Preis, der passen würde.“
agreed = { $who }: „Abgemacht.“
says = { $who }: { $words }
my-price = { $who }: „Ich würde dir { $gives } für { $gets } geben.“
no-price = { $who }: „Du hast nichts, wofür ich das hergeben würde.“

tagged = { $amount ->
    [-1] { $square } ist unverkäuflich.
    [0] Für { $square } sind Angebote willkommen.
   *[other] Für { $square } bekommst du nur noch Angebote ab { MONEY($amount) }.
}
aims-at-any = „Ich kaufe alles, worauf ich lande.“
aims-at-set = „Ich habe es auf { set } abgesehen.“
aims-at-houses = „Ich will Geld, um { set } zu bebauen.“

countered = Gegenangebot von { $who_is ->
    [you] dir
   *[other] { $who }
}: { $gives } für { $gets }.
chances-change = Änderung der Gewinnchance: { $list }.
points-for = { who } { CHANGE($chance) } Punkte
accepted = { $who_is ->
    [you] Du hast
   *[other] { $who } hat
} angenommen.
held-out = { $who_is ->
    [you] Du wolltest mehr und hast
   *[other] { $who } wollte mehr und hat
} { $action ->
    [counter] ein Gegenangebot gemacht
   *[refuse] abgelehnt
}.
would-not-gain = { $who_is ->
    [you] Du hättest nichts davon und hast
   *[other] { $who } hätte nichts davon und hat
} { $action ->
    [counter] ein Gegenangebot gemacht
   *[refuse] abgelehnt
}.
agreed-on = Einigung zwischen { $who_is ->
    [you] dir
   *[other] { $who }
} und { whom } über { $list }.
failed-to-agree = Keine Einigung zwischen { $who_is ->
    [you] dir
   *[other] { $who }
} und { whom } über { $list }.

your-turn = Du bist dran.
your-turn-in-jail = Du bist dran. Du sitzt im Gefängnis.
rolls-next = Gleich { $who_is ->
    [you] würfelst du
   *[other] würfelt { $who }
}, vom Feld „{ $name }“ aus.
waits-for = Das Spiel wartet, bis { $who_is ->
    [you] du zahlst
   *[other] { $who } zahlt
}.
ask-buy = { $square } für { MONEY($amount) } kaufen?
must-raise = Das Geld müsstest du erst auftreiben.
ask-bid = { $square } wird versteigert. Der Listenpreis ist { MONEY($amount) }.
how-to-bid = Gib ein, wie viel du höchstens zahlen würdest. Wer am meisten bietet, zahlt nur { MONEY($amount) } mehr als das zweithöchste Gebot.
ask-want = { $who_is ->
    [you] Du baust
   *[other] { $who } baut
}. Wie viele Gebäude möchtest du?
ask-bid-building = Ein Gebäude wird versteigert.
houses-left = Die Bank hat nur noch { $count ->
    [one] 1 Haus
   *[other] { $count } Häuser
}.
hotels-left = Die Bank hat nur noch { $count ->
    [one] 1 Hotel
   *[other] { $count } Hotels
}.
shortage-rule = Werden mehr verlangt, versteigert die Bank sie. Deine Antwort gilt für diesen ganzen Zug.
ask-debt = Du musst { MONEY($amount) } zahlen und dafür noch { MONEY($more) } auftreiben.
cannot-raise = Selbst alle Verkäufe und Hypotheken würden nicht reichen.
ask-jail = Du sitzt im Gefängnis. Das ist Zug { $count } von { $amount }.
ask-fine = { MONEY($amount) } zahlen oder eine Karte ziehen?
ask-bus = Du hast den Bus gewürfelt. Ziehe mit einem der weißen Würfel oder mit beiden.
ask-triple = Du hast einen Dreierpasch. Ziehe auf ein beliebiges Feld.
at-square = { $name }:
round-of = { $last ->
    [0] Runde { $round }
   *[other] Runde { $round } von { $last }
}

fault = { $fault ->
    [not_yours] Das Feld ist kein Grundstück dieses Spielers.
    [no_cash] Dafür reicht das Geld nicht.
    [out_of_range] Der Betrag ist kleiner oder größer als erlaubt.
    [no_set] Zum Bauen braucht man eine komplette Farbgruppe.
    [uneven] In einer Farbgruppe wird gleichmäßig auf- und abgebaut.
    [full] Auf der Straße steht schon ein Hotel.
    [no_supply] Die Bank hat kein solches Gebäude mehr.
    [no_building] Dort steht kein Gebäude, das man verkaufen könnte.
    [built_on] Solange in seiner Farbgruppe Gebäude stehen, kann ein Grundstück weder mit einer Hypothek belastet noch getauscht werden.
    [mortgaged] Eine Hypothek steht im Weg.
    [not_mortgaged] Auf dem Grundstück liegt keine Hypothek.
    [no_jail_card] Dafür fehlen Freikarten.
    [solvent] Mit Verkäufen und Hypotheken lässt sich die Schuld noch bezahlen.
    [no_offers] Alle 12 Angebote dieses Zuges sind schon gemacht.
    [no_partner] Tauschen geht nur mit jemand anderem, der noch im Spiel ist, und ein Gegenangebot geht an den, der das Angebot gemacht hat.
    [empty_deal] Zu einem Tausch gehört mindestens ein Grundstück oder eine Freikarte.
    [not_theirs] Nenne jedes Grundstück einmal, und zwar auf der Seite, der es gehört.
    [still_in_debt] Wer Schulden hat, darf nur tauschen, wenn er sie danach bezahlen kann.
    [out_of_reach] Dieser Wurf führt nicht auf dieses Feld.
   *[not_now] Dafür ist jetzt nicht der Moment (die offene Entscheidung ist „{ $asked }“).
}
