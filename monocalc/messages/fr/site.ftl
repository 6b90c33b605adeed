### What the build writes round a tool or the one-sheet guide.

language = En français
model-made = Page traduite par un modèle de langage.
needs-javascript = Cet outil a besoin de JavaScript. Il fonctionne dans cette page, sans serveur.
trained-elsewhere = Les chances de gagner sont moins précises ici. Elles viennent d’un robot entraîné sur une autre édition ({ $name }), et non pour ce plateau et ces règles.
edition-name = { $name ->
   *[other] édition française
}
set-name = { $key ->
    [brown] Marron
    [light_blue] Bleu clair
    [pink] Rose
    [orange] Orange
    [red] Rouge
    [yellow] Jaune
    [green] Vert
    [dark_blue] Bleu foncé
    [railroad] Gares
    [utility] Compagnies
   *[other] { $name }
}
railroad-word = { $name ->
    [station] gare
   *[other] { $name }
}
menu-title = { $key ->
    [home] Accueil
    [play] Jouer
    [a-game] Une partie
    [puzzles] Énigmes
    [winning] Gagner
    [how-to-play-better] Comment mieux jouer
    [which-set-is-best] Quel est le meilleur groupe ?
    [is-it-worth-buying] Faut-il acheter ?
    [what-should-i-bid] Jusqu’où enchérir ?
    [the-trading-guide] Le guide des échanges
    [houses-or-hotels] Maisons ou hôtels ?
    [when-the-houses-run-out] Quand les maisons manquent
    [should-i-stay-in-jail] Faut-il rester en prison ?
    [timed-games] Parties à durée limitée
    [whole-games] Parties
    [odds] Probabilités
    [money] Argent
    [tools] Outils
    [your-game] Votre partie
    [is-this-trade-fair] Cet échange est-il équitable ?
    [your-rules-and-box] Vos règles et votre boîte
    [from-here] À partir d’ici
    [rule-lab] Labo des règles
    [watch-the-bots] Regarder les robots
    [learn] Apprendre
    [data] Données
    [manual] Manuel
    [project] Projet
   *[other] { $name }
}
site-motto = les maths du Monopoly
choose-edition = { $name } : en choisir une autre
search-dialog = Recherche
to-dark = Passer en mode sombre
to-light = Passer en mode clair
not-loaded = Une partie de cette page n’a pas pu être chargée.
reload-page = Recharger la page

jail-switch = Ce que font les joueurs en prison
jail-switch-label = Prison
jail-switch-query = Prison : à quoi sert ce choix ?
jail-pay = Payer
jail-stay = Rester
jail-pay-title = Payer pour sortir de prison aussitôt
jail-stay-title = Rester en prison aussi longtemps que les règles le permettent
about-jail-switch = Ce que font les joueurs en prison change les cases où ils s’arrêtent. Ce choix modifie donc les probabilités et les loyers moyens sur tout le site.
about-jail-pay = ils paient pour sortir aussitôt. C’est le séjour court (« short stay » dans les tableaux).
about-jail-stay = ils tentent un double aussi longtemps que les règles le permettent. C’est le séjour long (« long stay »).
jail-question = Faut-il rester en prison ?

licence-link = Licence et citation
method-link = Méthode
corrections-link = Corrections
contribute-link = Contribuer
copyright = { $text ->
   *[other] Textes et données CC BY 4.0, code MIT. Monopoly est une marque de Hasbro. monocalc n’a aucun lien avec Hasbro.
}
