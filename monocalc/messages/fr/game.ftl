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
    [you] Vous faites
   *[other] { $who } fait
} { dice } : { $name }.
rolled-doubles = { $who_is ->
    [you] Vous faites
   *[other] { $who } fait
} { dice }, un double : { $name }.
rolled-third-double = { $who_is ->
    [you] Vous faites
   *[other] { $who } fait
} { dice }, le troisième double de suite.
rolled-in-jail = { $who_is ->
    [you] Vous faites { dice } et restez
   *[other] { $who } fait { dice } et reste
} en prison.
rolled-bus = { $who_is ->
    [you] Vous faites
   *[other] { $who } fait
} { dice } et le Bus.
rolled-mr-monopoly = { $who_is ->
    [you] Vous faites
   *[other] { $who } fait
} { dice } et M. Monopoly : { $name }.
rolled-triple = { $who_is ->
    [you] Vous faites
   *[other] { $who } fait
} { dice }, un triple.
landed = { $who_is ->
    [you] Vous arrivez
   *[other] { $who } arrive
} sur la case { $name }.
stayed-in-jail = { $who_is ->
    [you] Vous restez
   *[other] { $who } reste
} en prison.
was-dealt = { $who_is ->
    [you] Vous recevez
   *[other] { $who } reçoit
} { $amount ->
    [0] { $square } à la distribution.
   *[other] { $square } à la distribution, pour { MONEY($amount) }.
}
card-said = La carte dit : « { $card } ».
happened = { $action ->
    [move] { $who_is ->
        [you] Vous choisissez
       *[other] { $who } choisit
    } la case { $name }.
    [mr_monopoly] M. Monopoly { $who_is ->
        [you] vous emmène
       *[other] emmène { $who }
    } à la case { $name }.
    [jailed] { $who_is ->
        [you] Vous allez
       *[other] { $who } va
    } en prison.
    [use_card] { $who_is ->
        [you] Vous utilisez
       *[other] { $who } utilise
    } une carte prison.
   *[give_up] { $who_is ->
        [you] Vous faites
       *[other] { $who } fait
    } faillite.
}
payment = { $action ->
    [salary] { $who_is ->
        [you] Vous touchez
       *[other] { $who } touche
    } { MONEY($amount) } de salaire.
    [rent] { $whom_is ->
        [you] { $who } vous paie { MONEY($amount) } de loyer.
       *[other] { $who_is ->
            [you] Vous payez
           *[other] { $who } paie
        } { MONEY($amount) } de loyer à { whom }.
    }
    [tax] { $who_is ->
        [you] Vous payez
       *[other] { $who } paie
    } { MONEY($amount) } de taxe.
    [jail_fine] { $who_is ->
        [you] Vous payez
       *[other] { $who } paie
    } { MONEY($amount) } pour sortir de prison.
    [pot] { $who_is ->
        [you] Vous empochez
       *[other] { $who } empoche
    } la cagnotte de { MONEY($amount) }.
    [snake_eyes] { $who_is ->
        [you] Vous touchez
       *[other] { $who } touche
    } { MONEY($amount) } pour un double 1.
    [interest] { $who_is ->
        [you] Vous payez
       *[other] { $who } paie
    } { MONEY($amount) } d’intérêts d’hypothèque.
    [owes] { $who_is ->
        [you] Vous n’avez
       *[other] { $who } n’a
    } pas assez de liquide pour { $whom_is ->
        [you] vous payer { MONEY($amount) }.
       *[other] payer { MONEY($amount) } à { whom }.
    }
   *[card_cash] { $whom_is ->
        [you] { $who } vous paie { MONEY($amount) }.
       *[other] { $who_is ->
            [you] Vous payez
           *[other] { $who } paie
        } { MONEY($amount) } à { whom }.
    }
}
dealt-with-bank = { $action ->
    [building] { $who_is ->
        [you] Vous construisez
       *[other] { $who } construit
    } sur { $list } pour { MONEY($amount) }.
    [refund] { $who_is ->
        [you] Vous vendez
       *[other] { $who } vend
    } des bâtiments sur { $list } pour { MONEY($amount) }.
    [loan] { $who_is ->
        [you] Vous hypothéquez
       *[other] { $who } hypothèque
    } { $list } pour { MONEY($amount) }.
   *[repayment] { $who_is ->
        [you] Vous levez
       *[other] { $who } lève
    } l’hypothèque sur { $list } pour { MONEY($amount) }.
}
deed-times = { $count ->
    [1] { $square }
   *[other] { $square } (×{ $count })
}
bought = { $who_is ->
    [you] Vous l’achetez
   *[other] { $who } l’achète
} pour { MONEY($amount) }.
won-auction = { $who_is ->
    [you] Vous remportez
   *[other] { $who } remporte
} { $square } aux enchères pour { MONEY($amount) }.
the-bids = Les enchères : { $list }.
bid-by = { $amount ->
    [0] { $who_is ->
        [you] vous passez
       *[other] { $who } passe
    }
   *[other] { who } { MONEY($amount) }
}
completed = { $who_is ->
    [you] Vous complétez
   *[other] { $who } complète
} { set } !
last-house-gone = { $who_is ->
    [you] Vous prenez
   *[other] { $who } prend
} la dernière maison de la banque.
last-round = C’est la dernière manche.
deal-made = Marché conclu : { $whom_is ->
    [you] { $who } vous donne { $gives }
   *[other] { $who_is ->
        [you] vous donnez
       *[other] { $who } donne
    } { $gives } à { whom }
} contre { $gets }.
ended-worth = { $who_is ->
    [you] Vous terminez
   *[other] { $who } termine
} avec une fortune de { MONEY($amount) }.
went-out = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} fait faillite à la manche { $count }.
turning-point = La partie a basculé à la manche { $count }, quand { $whom_is ->
    [you] vos chances de gagner
   *[other] les chances de gagner pour { whom }
} sont passées de { CHANCE($margin) } à { CHANCE($chance) }.
won = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} { $count ->
    [0] gagné : tous les autres ont fait faillite.
    [1] gagné, avec la plus grande fortune.
   *[other] gagné. À fortune égale, la victoire va à qui a le plus de liquide, puis à qui joue en dernier.
}
drawn = Personne n’a gagné après { $count } manches : la partie est nulle.

speaker = { $count ->
    [1] { $who } (avec agacement)
    [2] { $who } (à bout)
   *[0] { $who }
}
saying-no = { $count ->
    [1] Vous abusez de ma patience.
    [2] Ça suffit ! À chaque demande, mon prix monte.
   *[0] Non.
}
i-offer = { speaker } : « Je vous donne { $gives } contre { $gets }. »
i-counter = { speaker } : « { saying-no } Mais je vous donnerais { $gives } contre { $gets }. »
too-far = { speaker } : « { saying-no } C’est trop loin de mon offre. »
no-price-would-work = { speaker } : « { saying-no } Je ne vois aucun prix qui convienne. »
agreed = { $who } : « Marché conclu. »
says = { $who } : { $words }
my-price = { $who } : « Je vous donnerais { $gives } contre { $gets }. »
no-price = { $who } : « Vous n’avez pas de quoi me l’acheter. »

tagged = { $amount ->
    [-1] { $square } n’est pas à vendre.
    [0] Les offres pour { $square } sont les bienvenues.
   *[other] Pour { $square }, vous ne recevrez que des offres d’au moins { MONEY($amount) }.
}
aims-at-any = « J’achète tout ce sur quoi je tombe. »
aims-at-set = « Je vise { set }. »
aims-at-houses = « Il me faut de l’argent pour construire sur { set }. »

countered = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} fait une contre-offre : { $gives } contre { $gets }.
chances-change = Effet sur les chances de gagner : { $list }.
points-for = { who } { CHANGE($chance) } points
accepted = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} accepté.
held-out = { $who_is ->
    [you] Vous vouliez davantage, et avez
   *[other] { $who } voulait davantage, et a
} { $action ->
    [counter] fait une contre-offre.
   *[refuse] refusé.
}
would-not-gain = { $who_is ->
    [you] Vous n’y gagniez rien, et avez
   *[other] { $who } n’y gagnait rien, et a
} { $action ->
    [counter] fait une contre-offre.
   *[refuse] refusé.
}
agreed-on = Accord entre { who } et { whom } sur { $list }.
failed-to-agree = Pas d’accord entre { who } et { whom } sur { $list }.

your-turn = À vous de jouer.
your-turn-in-jail = À vous de jouer. Vous êtes en prison.
rolls-next = { $who_is ->
    [you] Vous allez
   *[other] { $who } va
} lancer les dés, depuis la case { $name }.
waits-for = La partie attend { $who_is ->
    [you] votre paiement
   *[other] le paiement dû par { $who }
}.
ask-buy = Acheter { $square } pour { MONEY($amount) } ?
must-raise = Il vous faudrait trouver l’argent.
ask-bid = { $square } est aux enchères. Son prix affiché est de { MONEY($amount) }.
how-to-bid = Indiquez le maximum que vous paieriez. Le plus offrant ne paie que { MONEY($amount) } de plus que l’enchère suivante.
ask-want = { $who_is ->
    [you] Vous construisez
   *[other] { $who } construit
}. Combien de bâtiments voulez-vous ?
ask-bid-building = Un bâtiment est aux enchères.
houses-left = { $count ->
    [1] La banque n’a plus qu’une maison.
    [one] La banque n’a plus que { $count } maison.
   *[other] La banque n’a plus que { $count } maisons.
}
hotels-left = { $count ->
    [1] La banque n’a plus qu’un hôtel.
    [one] La banque n’a plus que { $count } hôtel.
   *[other] La banque n’a plus que { $count } hôtels.
}
shortage-rule = Si les joueurs en veulent davantage, la banque les met aux enchères. Votre réponse vaut pour tout ce tour.
ask-debt = Vous devez { MONEY($amount) } : il vous faut encore trouver { MONEY($more) }.
cannot-raise = Tout vendre et tout hypothéquer ne suffirait pas.
ask-jail = Vous êtes en prison. C’est le tour { $count } sur { $amount }.
ask-fine = Payer { MONEY($amount) }, ou tirer une carte ?
ask-bus = Vous avez fait le Bus. Avancez selon l’un des dés blancs, ou les deux.
ask-triple = Vous avez fait un triple. Allez sur la case de votre choix.
at-square = { $name } :
round-of = { $last ->
    [0] Manche { $round }
   *[other] Manche { $round } sur { $last }
}

fault = { $fault ->
    [not_yours] cette case n’est pas une propriété du joueur.
    [no_cash] il n’y a pas assez d’argent pour cela.
    [out_of_range] le montant est sous le minimum ou au-dessus du maximum permis.
    [no_set] il faut un groupe de couleur complet pour construire.
    [uneven] dans un groupe, on construit et on vend de façon uniforme.
    [full] ce terrain a déjà un hôtel.
    [no_supply] la banque n’a plus ce bâtiment à vendre.
    [no_building] il n’y a là aucun bâtiment à vendre.
    [built_on] on ne peut ni hypothéquer ni échanger une propriété tant que son groupe a des bâtiments.
    [mortgaged] une hypothèque l’empêche.
    [not_mortgaged] cette propriété n’est pas hypothéquée.
    [no_jail_card] il n’y a pas assez de cartes prison pour cela.
    [solvent] vendre et hypothéquer permet encore de payer la dette.
    [no_offers] les 12 offres de ce tour ont déjà été faites.
    [no_partner] le partenaire doit être un autre joueur encore en jeu et, pour une contre-offre, l’auteur de l’offre.
    [empty_deal] un échange doit comprendre au moins une propriété ou une carte prison.
    [not_theirs] chaque propriété doit figurer une seule fois, du côté de son propriétaire.
    [still_in_debt] un joueur endetté ne peut conclure qu’un échange qui lui permet de payer sa dette.
    [out_of_reach] ces dés ne mènent pas à cette case.
   *[not_now] ce n’est pas possible pour le moment (la décision attendue est « { $asked } »).
}
