### Pieces that many messages share. `who` is nominative, `whom` dative, and lists are accusative.

who = { $who_is ->
    [you] du
   *[other] { $who }
}
whom = { $whom_is ->
    [you] dir
    [bank] der Bank
   *[other] { $whom }
}
set = { $set_kind ->
    [street] die Farbgruppe { $set }
   *[other] die { $set }
}
quoted = „{ $text }“
labelled = { $label }: { $text }
percent = { $number } %
thousands = { $number } Tsd.
millions = { $number } Mio.
you = Du
nothing = nichts
utility = Werk
cash = { MONEY($amount) }
deed = { $square }
mortgaged-deed = { $square } (mit Hypothek)
jail-cards = { $count ->
    [one] 1 Freikarte
   *[other] { $count } Freikarten
}
houses = { $count ->
    [5] ein Hotel
    [one] 1 Haus
   *[other] { $count } Häuser
}
level = { $count ->
    [-1] mit Hypothek
   *[other] { houses }
}
chance-within = { CHANCE($chance) } { MARGIN($margin) }
change-within = { CHANGE($chance) } { MARGIN($margin, digits: 1) }
about-margins = Die Zahl nach ± ist die Fehlerspanne in Prozentpunkten.
pot-left-out = Der Topf auf Frei Parken ist in den Einnahmen nicht enthalten.

card = { $do ->
    [advance] Vorwärts zum Feld { $square }
    [nearest] Vorwärts zum nächsten { $kind }
    [next] Vorwärts zum nächsten { $kind }, bei normaler Miete
    [forward] { $steps ->
        [one] 1 Feld vorwärts
       *[other] { $steps } Felder vorwärts
    }
    [back] { $steps ->
        [one] 1 Feld rückwärts
       *[other] { $steps } Felder rückwärts
    }
    [back_to] Rückwärts zum Feld { $square }
    [jail] Ab ins Gefängnis
    [jail_free] Freikarte fürs Gefängnis, zum Aufheben
    [repairs] { MONEY($house) } pro Haus und { MONEY($hotel) } pro Hotel zahlen
    [fine_or_draw] { MONEY($amount) } zahlen oder vom Stapel „{ $deck }“ ziehen
    [each_player] { $way ->
        [pay] { MONEY($amount) } an jeden Mitspieler zahlen
       *[receive] { MONEY($amount) } von jedem Mitspieler kassieren
    }
   *[cash] { $way ->
        [pay] { MONEY($amount) } zahlen
       *[receive] { MONEY($amount) } kassieren
    }
}

rent-ladder = { $set_kind ->
    [street] Die Miete beträgt { MONEY($amount) } ohne Häuser; { $list } mit { $count ->
        [one] 1 Haus
       *[other] 1 bis { $count } Häusern
    }; { MONEY($more) } mit Hotel. Ein Haus kostet { MONEY($house) }.
    [utility] Die Miete ist die Augenzahl mal { $list }, je nach Zahl der Werke in einer Hand.
   *[railroad] Die Miete beträgt { $list }, je nach Zahl der Bahnhöfe in einer Hand.
}

completes-set = Das macht { set } komplett.
stops-set = So { $whom_is ->
    [you] bekommst du
   *[other] bekommt { $whom }
} { set } nicht komplett.
adds-to-set = Damit { $who_is ->
    [you] hättest du
   *[other] hätte { $who }
} { $count } der { $size } { $set_kind ->
    [street] Straßen in { $set }
   *[other] { $set }
}.
leads-to-jail = Das führt ins Gefängnis.
tax-is = Die Steuer beträgt { MONEY($amount) }.
is-for-sale = Das Grundstück ist noch zu haben.
no-rent-due = Es ist keine Miete fällig.
rent-is = Die Miete beträgt { MONEY($amount) }.
rent-by-dice = Die Miete beträgt { MONEY($amount) } mal die Augenzahl.
after-deal = Nach diesem Tausch { $who_is ->
    [you] würdest du
   *[other] würde { $who }
} { $list }.
would-complete = { set } vervollständigen
would-break-up = { set } nicht mehr komplett haben
would-be-one-short = { set } bis auf ein Grundstück besitzen
would-pay-interest = { MONEY($amount) } Hypothekenzinsen zahlen
would-have-cash = { MONEY($amount) } Bargeld haben
would-need-cash = { MONEY($amount) } auftreiben müssen
offered = Angebot von { $who_is ->
    [you] dir
   *[other] { $who }
} an { $whom_is ->
    [you] dich
   *[other] { $whom }
}: { $gives } für { $gets }.

payment-from = { $amount ->
    [0] ohne Zuzahlung
   *[other] mit { MONEY($amount) } von { $who_is ->
        [you] dir
       *[other] { $who }
    }
}
duel = Zu zweit gewinnt der eine, was der andere verliert.
duel-is-even = Zu zweit können nicht beide profitieren. Ausgeglichen ist der Tausch { payment-from }.
no-price-for-both = Es wurde kein Preis gefunden, bei dem beide profitieren.
both-gain-only = Beide profitieren nur { payment-from }.
both-gain-between = Beide profitieren, wenn { who } zwischen { MONEY($amount) } und { MONEY($more) } { $who_is ->
    [you] zahlst
   *[other] zahlt
}.
both-gain-either-way = Beide profitieren, wenn { $who_is ->
    [you] du bis zu { MONEY($amount) } zahlst
   *[other] { $who } bis zu { MONEY($amount) } zahlt
} oder { $whom_is ->
    [you] du
   *[other] { $whom }
} bis zu { MONEY($more) }.
