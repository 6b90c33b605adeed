### Pieces that many messages share.

who = { $who_is ->
    [you] vous
   *[other] { $who }
}
whom = { $whom_is ->
    [you] vous
    [bank] la banque
   *[other] { $whom }
}
set = { $set_kind ->
    [street] le groupe { $set }
   *[other] le groupe des { $set }
}
quoted = « { $text } »
labelled = { $label } : { $text }
percent = { $number } %
thousands = { $number } k
millions = { $number } M
you = Vous
nothing = rien
utility = compagnie
cash = { MONEY($amount) }
deed = { $square }
mortgaged-deed = { $square } (sous hypothèque)
jail-cards = { $count ->
    [one] { $count } carte prison
   *[other] { $count } cartes prison
}
houses = { $count ->
    [5] un hôtel
    [one] { $count } maison
   *[other] { $count } maisons
}
level = { $count ->
    [-1] sous hypothèque
   *[other] { houses }
}
chance-within = { CHANCE($chance) } { MARGIN($margin) }
change-within = { CHANGE($chance) } { MARGIN($margin, digits: 1) }
about-margins = Le nombre après ± est la marge d’erreur, en points de pourcentage.
pot-left-out = Les revenus ne comptent pas la cagnotte du Parc gratuit.

card = { $do ->
    [advance] Avancer à la case { $square }
    [nearest] Avancer à la prochaine { $kind }
    [next] Avancer à la prochaine { $kind }, au loyer habituel
    [forward] { $steps ->
        [one] Avancer de { $steps } case
       *[other] Avancer de { $steps } cases
    }
    [back] { $steps ->
        [one] Reculer de { $steps } case
       *[other] Reculer de { $steps } cases
    }
    [back_to] Reculer à la case { $square }
    [jail] Direction la prison
    [jail_free] À garder pour sortir de prison sans payer
    [repairs] Payer { MONEY($house) } par maison et { MONEY($hotel) } par hôtel
    [fine_or_draw] Payer { MONEY($amount) }, ou tirer une carte { $deck }
    [each_player] { $way ->
        [pay] Payer { MONEY($amount) } à chaque joueur
       *[receive] Recevoir { MONEY($amount) } de chaque joueur
    }
   *[cash] { $way ->
        [pay] Payer { MONEY($amount) }
       *[receive] Recevoir { MONEY($amount) }
    }
}

rent-ladder = { $set_kind ->
    [street] Le loyer est de { MONEY($amount) } sans maison ; de { $list } avec { $count ->
        [one] { $count } maison
       *[other] 1 à { $count } maisons
    } ; et de { MONEY($more) } avec un hôtel. Une maison coûte { MONEY($house) }.
    [utility] Le loyer est de { $list } fois le total des dés, selon le nombre de compagnies possédées.
   *[railroad] Le loyer est de { $list }, selon le nombre de gares possédées.
}

completes-set = Cette propriété complète { set }.
stops-set = Cela { $whom_is ->
    [you] vous empêche
   *[other] empêche { whom }
} de compléter { set }.
adds-to-set = Avec cette propriété, { $who_is ->
    [you] vous auriez
   *[other] { $who } aurait
} { $set_kind ->
    [street] { $count } des { $size } terrains du groupe { $set }.
   *[other] { $count } des { $size } { $set }.
}
leads-to-jail = Cette case mène en prison.
tax-is = La taxe est de { MONEY($amount) }.
is-for-sale = Cette propriété est à vendre.
no-rent-due = Aucun loyer n’est dû.
rent-is = Le loyer est de { MONEY($amount) }.
rent-by-dice = Le loyer est de { MONEY($amount) } fois le total des dés.
after-deal = Après cet échange, { who } { $list }.
would-complete = { $who_is ->
    [you] compléteriez
   *[other] compléterait
} { set }
would-break-up = { $who_is ->
    [you] casseriez
   *[other] casserait
} { set }
would-be-one-short = { $who_is ->
    [you] seriez
   *[other] serait
} à une propriété de compléter { set }
would-pay-interest = { $who_is ->
    [you] paieriez
   *[other] paierait
} { MONEY($amount) } d’intérêts d’hypothèque
would-have-cash = { $who_is ->
    [you] auriez
   *[other] aurait
} { MONEY($amount) } en liquide
would-need-cash = { $who_is ->
    [you] devriez
   *[other] devrait
} trouver { MONEY($amount) }
offered = { $whom_is ->
    [you] { $who } vous a proposé { $gives }
   *[other] { $who_is ->
        [you] Vous avez
       *[other] { $who } a
    } proposé { $gives } à { whom }
} contre { $gets }.

payment-from = { $amount ->
    [0] aucun paiement
   *[other] { MONEY($amount) } { $who_is ->
        [you] de votre part
       *[other] payés par { $who }
    }
}
duel = À deux joueurs, ce que l’un gagne, l’autre le perd.
duel-is-even = À deux joueurs, impossible que les deux y gagnent. Prix d’équilibre : { payment-from }.
no-price-for-both = Aucun prix n’a été trouvé pour que les deux y gagnent.
both-gain-only = Les deux n’y gagneraient qu’à un seul prix : { payment-from }.
both-gain-between = Les deux y gagneraient si { $who_is ->
    [you] vous payiez
   *[other] { $who } payait
} entre { MONEY($amount) } et { MONEY($more) }.
both-gain-either-way = Les deux y gagneraient si { $who_is ->
    [you] vous payiez
   *[other] { $who } payait
} jusqu’à { MONEY($amount) }, ou si { $whom_is ->
    [you] vous payiez
   *[other] { whom } payait
} jusqu’à { MONEY($more) }.
