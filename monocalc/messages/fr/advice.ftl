### Advice, and the review of a game.

plan-step = { $action ->
    [mortgage] Hypothéquer { $list }.
    [lift] Lever l’hypothèque sur { $list }.
    [build] Construire pour arriver à { houses } sur { $list }.
   *[sell] { $count ->
        [0] Vendre tous les bâtiments sur { $list }.
       *[other] Vendre pour redescendre à { houses } sur { $list }.
    }
}
do-nothing = Ne rien faire.
if-refused-then = En cas de refus :
before-the-roll = À faire avant { $who_is ->
    [you] de lancer les dés
   *[other] que ne joue { $who }
}. Il restera { MONEY($amount) } en liquide.
nothing-to-do-now = Il n’y a rien à construire ni à proposer pour l’instant.
to-pay-for-it = Pour payer :
look-again = À revoir après le prochain tour, ou dès qu’une propriété change de mains.
ends-shortage = Il y a pénurie de maisons, et cela en laisse { $count } à la banque, que { $whom_is ->
    [you] vous pourriez poser
   *[other] pourrait poser { whom }
} sur { set }.
build-nothing-yet = Ne pas construire ni lever d’hypothèque pour l’instant.
buy-it = Acheter { $square } pour { MONEY($amount) }.
do-not-buy = Ne pas acheter { $square }.
pay-fine = Payer { MONEY($amount) }.
draw-card = Tirer une carte.
answer = { $action ->
    [try] Rester, et tenter un double.
    [pay] Payer pour sortir.
    [use_card] Utiliser la carte prison.
    [move] Aller à la case { $square }.
    [bid] Enchérir jusqu’à { MONEY($amount) } pour un bâtiment sur { $square }.
    [want] { $amount ->
        [one] Demander { $amount } bâtiment.
       *[other] Demander { $amount } bâtiments.
    }
   *[pass] Passer.
}
try-for-a-deal = Tenter un échange. Le seul moyen qui reste de payer cette dette est de vendre quelque chose à un adversaire.
bid-of = { $amount ->
    [0] Ne pas enchérir.
   *[other] Enchérir jusqu’à { MONEY($amount) }.
}
may-not-bid = Avec ces règles, personne ne peut enchérir pendant son premier tour de plateau.
bid-about = Enchérir jusqu’à { MONEY($amount) } environ.
bid-margin = La limite est de { $list }.
auction-is-moot = Le prix n’a guère d’importance : ces enchères ne changeront pas le vainqueur.
price = { $more ->
    [0] { MONEY($amount) }
   *[other] { MONEY($amount) } (à { MONEY($more) } près)
}
vague-price = { MONEY($amount) } environ (les simulations ne permettent pas de préciser ce prix)
accept-it = Accepter.
refuse-it = Refuser.
worth-offering = Cette offre vaut la peine d’être faite.
offer-or-not = C’est trop serré pour trancher.
do-not-offer = Ne pas faire cette offre.
offer-it = { $whom_is ->
    [you] Vous proposer { $gives }
   *[other] Proposer { $gives } à { whom }
} contre { $gets }.
give-for = { $whom_is ->
    [you] Vous donner { $gives }
   *[other] Donner { $gives } à { whom }
} contre { $gets }.
make-the-deal = Conclure l’échange.
go-without-deal = Se passer de l’échange.
turn-it-down = Refuser l’offre.
make-no-deal = Ne pas faire une telle offre.
no-deal-found = { $count ->
    [2] Ne rien proposer. { duel } Un adversaire qui juge bien n’accepte donc aucun échange qui vous aide.
   *[other] Aucun échange clairement bon pour les deux côtés n’a été trouvé.
}

that-raises = Cela augmente les chances de gagner de { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
that-lowers = Cela réduit les chances de gagner de { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
close-call = C’est serré : les chances de gagner varient de { change-within } points.
chance-if-obeyed = En suivant ce conseil, les chances de gagner sont de { chance-within }.
risk-of-rent = Le risque de devoir plus de { MONEY($amount) } de loyer au prochain tour est de { CHANCE($chance) }.
likeliest-rent = Le plus probable de ces loyers est de { MONEY($amount) }, sur { $square }.
likeliest-rents = Le cas le plus probable est une suite de loyers, le dernier sur { $square } : { MONEY($amount) } en tout.
beyond-means = C’est plus que tout ce qu’il est possible de réunir.

their-side = Pour { whom } : { $reason }
goods-from = { $who_is ->
    [you] Vous donnez
   *[other] { $who } donne
} : { $list }
also-pays-interest = { $who_is ->
    [you] Vous paieriez
   *[other] { $who } paierait
} aussi { MONEY($amount) } d’intérêts d’hypothèque à la banque.
neither-owns = { $square } n’est ni à { who } ni à { whom }.
set-is-built-on = Impossible d’échanger { $square } tant que son groupe a des bâtiments. Il faut d’abord les vendre.
too-few-jail-cards = { $who_is ->
    [you] Vous n’avez
   *[other] { $who } n’a
} pas assez de cartes prison à donner.
would-be-short = Il { $who_is ->
    [you] vous manquerait { MONEY($amount) }
   *[other] manquerait { MONEY($amount) } à { $who }
}, même après avoir tout vendu et tout hypothéqué.
bad-for = { $count ->
    [1] Mauvais pour { who }
   *[other] Mauvais pour les deux
}
is-close = C’est serré
good-for-both = Bon pour les deux
pay-at-most = { $who_is ->
    [you] Vous devriez
   *[other] { $who } devrait
} payer au plus { $list }.
ask-at-least = { $who_is ->
    [you] Vous devriez
   *[other] { $who } devrait
} demander au moins { $list }.
ask-beyond-means = { $who_is ->
    [you] Vous devriez
   *[other] { $who } devrait
} demander plus que ce que l’autre joueur peut réunir.
price-is-moot = Pour { who }, le prix n’a guère d’importance : il ne changera pas le vainqueur.
deal-is-even = Sans argent en plus, l’échange est à peu près équilibré.
worth-its-loan = Les parties des robots donnaient un prix plus bas, mais une propriété vaut toujours au moins sa valeur hypothécaire. Ces chiffres en tiennent compte.
chance-of-winning = Chances de gagner
if-refused = Si refusé
if-made = Si conclu
change-in-points = Écart, en points
advice = Conseil
player = Joueur
income-a-round = Revenu par manche

houses-add = Cela coûte { MONEY($amount) }, et rapporte { MONEY($more) } de loyer en plus par manche.
leaves-cash = Il restera { MONEY($amount) } en liquide.
beyond-cash = C’est { MONEY($amount) } de plus que le liquide disponible.
risk-of-a-sale = Le risque que le loyer du prochain tour oblige à vendre des bâtiments est de { CHANCE($chance) }.
budget-held-back = Ce budget garde une réserve. S’il était plus élevé, le loyer du prochain tour pourrait vous obliger à vendre des bâtiments.
nothing-to-build = { $count ->
    [0] On ne peut rien construire sans un groupe de couleur complet.
   *[other] On ne peut rien construire.
}
lift-first = Il faut d’abord lever une hypothèque dans le groupe { $set }.
fully-built = Le groupe { $set } est entièrement construit.
bank-has-none = { $count ->
    [1] La banque n’a plus d’hôtel pour { set }.
   *[0] La banque n’a plus de maison pour { set }.
}
over-budget = { $count ->
    [1] Un hôtel sur { set } coûte { MONEY($amount) }, ce qui dépasse le budget.
   *[0] Une maison sur { set } coûte { MONEY($amount) }, ce qui dépasse le budget.
}
adds-no-rent = { $count ->
    [1] Un hôtel sur { set } n’ajouterait aucun loyer.
   *[0] Une maison sur { set } n’ajouterait aucun loyer.
}

landed-on = { $who_is ->
    [you] Vous veniez
   *[other] { $who } venait
} d’arriver sur { $square }.
was-at-auction = { $square } était aux enchères. Son prix affiché est de { MONEY($amount) }.
began-in-jail = { $who_is ->
    [you] Vous commenciez
   *[other] { $who } commençait
} un tour en prison.
could-choose-square = { $who_is ->
    [you] Vous pouviez
   *[other] { $who } pouvait
} choisir où aller, grâce au dé rapide.
could-pay-or-draw = { $who_is ->
    [you] Vous pouviez
   *[other] { $who } pouvait
} payer une amende, ou tirer une carte.
owed = { $who_is ->
    [you] Vous deviez { MONEY($more) }, et aviez
   *[other] { $who } devait { MONEY($more) }, et avait
} { MONEY($amount) } en liquide.
could-build = { $who_is ->
    [you] Vous aviez { MONEY($amount) } en liquide, et pouviez
   *[other] { $who } avait { MONEY($amount) } en liquide, et pouvait
} construire ou hypothéquer { $whom_is ->
    [you] avant votre lancer
   *[other] avant que ne joue { whom }
}.
made-an-offer = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} fait une offre, qui a été acceptée.
missed-a-deal = { $who_is ->
    [you] Vous auriez
   *[other] { $who } aurait
} pu proposer ici un échange qu’un expert aurait accepté.
played = Joué : { $choice }
better = Mieux : { $choice }
that-lowered = Cela a réduit les chances de gagner de { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
next-time = Ce que { $who_is ->
    [you] vous pourriez changer
   *[other] pourrait changer { $who }
} la prochaine fois :
no-mistakes = { $who_is ->
    [you] Vous n’avez
   *[other] { $who } n’a
} fait aucune erreur nette.
rule-cost = Ne pas suivre cette règle a coûté { POINTS($chance) } points, { $count ->
    [one] à la manche
   *[other] aux manches
} { $list }.
best-decision = La meilleure décision, qui valait { POINTS($chance) } points, a été prise à la manche { $round } : { $choice }
journey = { $who_is ->
    [you] Vos chances de gagner
   *[other] Pour { $who }, les chances de gagner
} sont passées de { CHANCE($start) } à { CHANCE($end) }. Voici ce qui les a fait varier, en points de pourcentage :
by-luck = Le hasard des dés, pour tous les joueurs
by-mistakes = { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
} sur { $decisions ->
    [one] { $decisions } décision
   *[other] { $decisions } décisions
}
by-the-rest = Tout le reste, comme les cartes et les décisions des adversaires
