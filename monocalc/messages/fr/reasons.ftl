### Why one answer beats another. No sentence here may ever suit the opposite answer.

rule-name = { $rule ->
    [buy] Achetez là où vous tombez
    [bid] Enchérissez selon l’utilité de la propriété
    [complete] Échangez pour compléter un groupe
    [block] N’offrez pas un groupe à un adversaire
    [price] Sachez ce que vaut une propriété isolée
    [houses] Gardez votre argent pour les maisons
    [build] Construisez vite, jusqu’à trois maisons
    [cushion] Prévoyez les loyers qui vous attendent
    [shortage] Profitez de la pénurie de maisons
    [raise] Hypothéquez avant de vendre des maisons
    [jail] Sortez de prison en début de partie, restez-y ensuite
   *[clock] En partie à durée limitée, comptez votre fortune
}
by-the-rule = Règle : { rule-name }.
related-rule = La règle la plus proche : { rule-name }.
exception = C’est une exception à la règle « { rule-name } ».
little-difference = Dans un sens ou dans l’autre, cela change peu de chose.
no-one-thing = Aucune raison ne suffit à elle seule : les robots ont simplement gagné plus souvent ainsi.
suppose-price = Pourquoi ne pas miser { MONEY($amount) } ?
some-houses = { $count ->
    [one] { $count } maison
   *[other] { $count } maisons
}
rounds-to-go = { $count ->
    [one] C’est la dernière manche
   *[other] Il ne reste que { $count } manches
}

completes-own = { $count ->
    [0] { $who_is ->
        [you] Vous compléteriez
       *[other] { $who } compléterait
    } { set }.
   *[other] { $who_is ->
        [you] Vous compléteriez { set }, et pourriez
       *[other] { $who } compléterait { set }, et pourrait
    } réunir de quoi y construire { some-houses }.
}
worth-handing = Cela vaut la peine de { $whom_is ->
    [you] vous laisser { set }
   *[other] laisser { set } à { whom }
}.
nears-own = Il ne { $who_is ->
    [you] vous manquerait
   *[other] manquerait à { $who }
} plus qu’une propriété pour compléter { set }.
keeps-from = Cela { $whom_is ->
    [you] vous empêche
   *[other] empêche { whom }
} d’obtenir { set }.
rival-could-not-build = { $whom_is ->
    [you] Vous obtiendriez { set }, mais ne pourriez
   *[other] { $whom } obtiendrait { set }, mais ne pourrait
} y payer { $count ->
    [0] aucune maison
    [1] qu’une maison
   *[other] que { some-houses }
}.
list-value = { $count ->
    [1] un écart de { MONEY($more) } entre les prix affichés
   *[0] un prix affiché de { MONEY($more) }
}
pays-little = { $who_is ->
    [you] Vous ne paieriez
   *[other] { $who } ne paierait
} que { MONEY($amount) }, alors qu’{ list-value } se négocie d’habitude au double.
gets-much = { $who_is ->
    [you] Vous recevriez
   *[other] { $who } recevrait
} { MONEY($amount) }, ce qui est beaucoup pour { list-value }.
starves-rival = Cela { $whom_is ->
    [you] vous retire
   *[other] retire à { whom }
} { MONEY($amount) } qui auraient pu payer { some-houses } sur { set }.
drains-rival = Cela { $whom_is ->
    [you] vous retire { MONEY($amount) } sur vos
   *[other] retire à { whom } { MONEY($amount) } sur ses
} { MONEY($more) } de liquide, ce qui affaiblit un adversaire.
gains-rent = { $who_is ->
    [you] Vous toucheriez
   *[other] { $who } toucherait
} { MONEY($amount) } de loyer en plus par manche.
pays-for-houses = Ces { MONEY($amount) } paieraient, sur { set }, { some-houses } de plus que ce que { $who_is ->
    [you] vous pouvez acheter
   *[other] peut acheter { $who }
} pour l’instant.
cash-to-spare = { $who_is ->
    [you] Vous auriez
   *[other] { $who } aurait
} encore { MONEY($amount) }, et aucun groupe où les dépenser.
risk-down = Le risque que le loyer du prochain tour dépasse le liquide et les hypothèques possibles tombe ainsi de { CHANCE($margin) } à { CHANCE($chance) }.
worth-up = { rounds-to-go }, et { $who_is ->
    [you] votre fortune augmenterait
   *[other] { $who } verrait sa fortune augmenter
} de { MONEY($amount) }.
something-to-trade = Cette propriété rapporte des loyers toute la partie, et { $who_is ->
    [you] vous donne
   *[other] donne à { $who }
} une monnaie d’échange que les adversaires paieront.
enough-to-win = Aucun adversaire ne peut réunir plus de { MONEY($amount) } : cette enchère l’emporte donc à coup sûr.

could-not-build = Après avoir payé, { $who_is ->
    [you] vous ne pourriez
   *[other] { $who } ne pourrait
} financer { $count ->
    [0] aucune maison
    [1] qu’une maison
   *[other] que { some-houses }
} sur { set }.
breaks-own = Avec cet échange, { $who_is ->
    [you] vous casseriez
   *[other] { $who } casserait
} { set }.
loses-start = Avec cet échange, { $who_is ->
    [you] vous ne seriez
   *[other] { $who } ne serait
} plus à une propriété de compléter { set }.
hands-over = L’échange { $whom_is ->
    [you] vous livrerait { set }
   *[other] livrerait { set } à { whom }
}{ $count ->
    [0] { "." }
   *[other] , avec de quoi payer { some-houses }.
}
opens-up = L’échange { $who_is ->
    [you] vous mettrait
   *[other] mettrait { $who }
} à une propriété de compléter { set }, et { $whom_is ->
    [you] vous pourriez
   *[other] { whom } pourrait
} vendre la dernière.
pays-much = Payer { MONEY($amount) }, c’est trop pour { list-value }, qui se négocie d’habitude environ au double.
funds-rival = Ces { MONEY($amount) } paieraient { some-houses } sur { set }, qui { $whom_is ->
    [you] vous appartient
   *[other] appartient à { whom }
}.
gets-little = { $who_is ->
    [you] Vous ne recevriez
   *[other] { $who } ne recevrait
} que { MONEY($amount) }, alors qu’{ list-value } se négocie d’habitude au double.
loses-rent = Avec cet échange, { $who_is ->
    [you] vous perdriez
   *[other] { $who } perdrait
} { MONEY($amount) } de loyer par manche.
costs-houses = Avec ces mêmes { MONEY($amount) }, { $who_is ->
    [you] vous pourriez
   *[other] { $who } pourrait
} plutôt construire { some-houses } sur { set }.
cash-is-idle = Avec { MONEY($amount) } en main et aucun groupe où construire, { $who_is ->
    [you] vous n’avez
   *[other] { $who } n’a
} guère besoin de plus d’argent.
risk-up = Payer ferait monter de { CHANCE($margin) } à { CHANCE($chance) } le risque que le loyer du prochain tour dépasse le liquide et les hypothèques possibles.
worth-down = { rounds-to-go }, et { $who_is ->
    [you] votre fortune baisserait
   *[other] { $who } verrait sa fortune baisser
} de { MONEY($amount) }.
nobody-can-outbid = Aucun adversaire ne peut réunir plus de { MONEY($amount) } : aux enchères, cette propriété coûtera donc moins de { MONEY($more) }.
rivals-lack-cash = Aucun adversaire n’a plus de { MONEY($amount) } en liquide : aux enchères, cette propriété pourrait donc coûter moins de { MONEY($more) }.

more-rent = Ainsi, { $who_is ->
    [you] vous toucheriez
   *[other] { $who } toucherait
} { MONEY($amount) } de loyer par manche, au lieu de { MONEY($more) }.
keeps-cash = Dépenser { MONEY($amount) } de plus n’ajouterait que { MONEY($more) } de loyer par manche.
sells-fewer = Cela évite de vendre { $count ->
    [one] une maison
   *[other] { $count } maisons
} à moitié prix.
safer = Ainsi, le risque que le loyer du prochain tour oblige à vendre des maisons est de { CHANCE($chance) }, au lieu de { CHANCE($margin) }.
keeps-houses = Il y a pénurie de maisons. Ainsi, la banque garde { some-houses }, au lieu de { $amount }, que { $whom_is ->
    [you] vous pourriez poser
   *[other] pourrait poser { whom }
} sur { set }.
keeps-worth = { rounds-to-go }, et { $who_is ->
    [you] vous garderiez
   *[other] { $who } garderait
} ainsi { MONEY($amount) } de fortune en plus.
about-to-land = { $whom_is ->
    [you] Vous avez
   *[other] { whom } a
} { CHANCE($chance) } de chances de tomber sur { set } au prochain tour.
nobody-is-near = Même l’adversaire le plus proche n’a que { CHANCE($chance) } de chances de tomber sur { set } au prochain tour : les maisons peuvent y attendre.
no-room-to-build = { $count ->
    [0] Il faut un groupe complet pour construire.
   *[other] Il n’est plus possible de construire ni de lever une hypothèque pour l’instant.
}
spares-houses = Cela préserve toutes les maisons, et ne fait perdre que { MONEY($amount) } de loyer par manche.
must-sell = Les maisons se revendent à moitié prix, et c’est ainsi qu’on perd le moins : { MONEY($amount) } de loyer par manche.
earn-least = Ces propriétés rapportent le moins par rapport à la somme obtenue : { MONEY($amount) } de loyer par manche.
last-houses = La banque n’a plus { $count ->
    [1] qu’une maison
   *[other] que { some-houses }
}, et chaque maison prise est une maison de moins pour les adversaires.
last-hotels = { hotels-left } Chaque hôtel pris est un hôtel de moins pour les adversaires.

still-for-sale = { $count ->
    [one] Il reste { $count } propriété
   *[other] Il reste { $count } propriétés
} à vendre, et en prison { $who_is ->
    [you] vous ne pouvez
   *[other] { $who } ne peut
} tomber sur aucune.
safe-outside = Dehors, le risque de payer plus de { MONEY($amount) } de loyer à ce tour n’est que de { CHANCE($chance) }.
jail-costs = En restant en prison, { $who_is ->
    [you] vous perdriez
   *[other] { $who } perdrait
} environ { MONEY($amount) } de revenus par tour.
danger-outside = Dehors, le risque de payer plus de { MONEY($amount) } de loyer à ce tour est de { CHANCE($chance) }, par exemple { MONEY($more) } sur { $square }.
jail-saves = En prison, les loyers évités dépassent les revenus perdus : { $who_is ->
    [you] vous y gagneriez
   *[other] { $who } y gagnerait
} environ { MONEY($amount) } par tour, en moyenne.
lacks-the-fine = Avec seulement { MONEY($amount) } en liquide, { $who_is ->
    [you] vous devriez
   *[other] { $who } devrait
} trouver de quoi payer l’amende de { MONEY($more) }.
nothing-to-buy = Il ne reste rien à acheter, et un double éviterait l’amende de { MONEY($amount) }.
on-sale = { $square } est à vendre.
avoids = La case { $square } coûterait { MONEY($amount) }.
passes-go = Cela rapporte tout de suite le salaire de { MONEY($amount) }.
