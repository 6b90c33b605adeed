### The game and the puzzles in the browser.

start = Commencer
players-are = À la table : { $list }.
bot-level = { $level ->
    [person] humain
    [beginner] débutant
    [casual] amateur
    [strong] fort
    [varied] variable
    [expert] expert
    [master] maître
   *[other] { $level }
}
how-hard = Difficulté
table = { $table ->
    [easy] Facile
    [hard] Difficile
   *[normal] Normal
}
your-rivals = Vos adversaires
manner = { $manner ->
    [hard] négocie durement
    [easy] négocie de bonne grâce
    [touchy] se vexe vite
    [patient] écoute les offres avec patience
    [careful] garde de l’argent en réserve
    [bold] construit avec audace
    [keen] enchérit haut
   *[thrifty] enchérit bas
}, et aime le groupe { $name }.
options = Options
start-from = Point de départ
the-beginning = Le début
who-plays = Qui joue { $name }
personality-of = Personnalité : { $name }
plain = neutre
likes = aime { $name }
about-seed = Graine (le même nombre donne les mêmes dés)
speed-and-coach = Vitesse et coach
speed = Vitesse
speed-key = { $speed ->
    [Slow] Lente
    [Normal] Normale
    [Fast] Rapide
    [Instant] Immédiate
   *[other] { $speed }
}
setting = { $name ->
    [warns] M’avertir avant une grosse erreur
   *[stopsToBuild] S’arrêter dès que je peux construire
}

kept-game = { $list } : graine { $seed }, { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
unreadable-game = Une partie que cette page ne sait pas lire
game-not-opened = Cette partie n’a pas pu être ouverte.
kept-not-opened = La partie enregistrée n’a pas pu être ouverte. Elle est conservée sous « { earlier-games } ».
game-link-not-read = Ce lien n’a pas pu être lu.
could-not-go-back = La partie n’a pas pu revenir en arrière.
could-not-save = Ce navigateur n’a pas pu enregistrer la partie.
storage-full = Son stockage est plein ou désactivé. Vous pouvez continuer à jouer, mais appuyez sur « { save-file } » avant de partir.
cannot-play-as = Cette page ne sait pas faire jouer { $list }.
stand-in = Le robot le plus proche joue à la place.
link-is-copied = Le lien est copié.
link-replays = Il rejoue cette partie, jusqu’au point où elle en est.
in-another-tab = Cette partie a été poursuivie dans un autre onglet.
continue-here = Continuer ici
back-to-the-game = Retour à la partie
play-on = Continuer la partie
dice-fixed-by = Les dés de cette partie sont fixés par la graine { $seed }.

round-and-pot = { round-of }{ $amount ->
    [0] { "" }
   *[other] , cagnotte { MONEY($amount) }
}
face-bus = Bus
face-mr = M.
what-has-happened = Ce qui s’est passé
now-playing = C’est à { who } de jouer.
bots-finishing = Les robots terminent la partie…
shared-game = Cette partie a été partagée par quelqu’un.
skip-to-the-end = Aller à la fin
you-are-out = Vous êtes hors jeu.
see-the-result = Voir le résultat
watch-the-rest = Regarder la suite
home = Accueil
pause-to-build = Pause : construire, échanger
game-stopped = La partie s’est arrêtée.
try-again = Réessayer
your-decision = Votre décision
roll = Lancer
continue = Continuer
build = Construire
properties = Propriétés
your-properties = Vos propriétés
deed-key = { $action ->
    [hotel] Hôtel
    [sell] Vendre
    [mortgage] Hypothéquer
    [lift] Lever
   *[build] Maison
} { $sum }
buy = Acheter
auction-it = Aux enchères
leave-it = Laisser
your-top-bid = Votre enchère maximale
bid = Enchérir
pass = Passer
where-to-build = Où construire
buildings-wanted = Bâtiments voulus
answer-key = Répondre
raise-for-me = Réunir pour moi
go-bankrupt = Faire faillite
try-for-doubles = Tenter un double
pay = Payer { MONEY($amount) }
use-jail-card = Utiliser la carte
draw = Tirer
tap-a-square = Touchez une case, ou choisissez-la dans la liste.
square-to-move-to = Case où aller
move = Y aller
not-for-sale = Pas à vendre
or-price = ou
your-price = Votre prix
what-do-you-want = Demander le prix
bid-beyond-cash = C’est { MONEY($amount) } de plus que votre liquide. Vous devrez peut-être hypothéquer ou vendre.
trade = Échanger
counter = Contre-offre
empty-offer = Touchez les propriétés à échanger, sur le plateau ou ci-dessous.
trade-with = Échanger avec
you-pay = Vous payez
you-are-paid = On vous paie
cash-in-offer = Argent dans l’offre
you-get = Vous recevez
you-give = Vous donnez
make-the-offer = Proposer
cancel = Annuler

hint = Conseil
set-it-up = Préparer l’offre
coach-checking = Le coach vérifie votre coup…
are-you-sure = Vraiment ? Cela { $topic ->
    [bid] pourrait réduire
    [offer] pourrait réduire
   *[other] réduit
} les chances de gagner de { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
play-it-anyway = Jouer quand même
review = Bilan
review-of = Bilan pour
review-unfinished = Le bilan n’a pas pu être terminé.
decisions-reviewed = Décisions examinées
winner = { $who_is ->
    [you] Vous avez
   *[other] { $who } a
} gagné !
a-draw = Partie nulle
play-again = Rejouer
see-the-review = Voir le bilan
practise = S’entraîner
show = Voir
rule-lost = { $count ->
    [one] { $count } erreur a coûté
   *[other] { $count } erreurs ont coûté
} { POINTS($chance) } points.
your-progress = Vos progrès
lost-by-game = Voici les points que vos erreurs ont coûtés à chaque partie, la plus récente à droite.
trend = { $count ->
    [one] La dernière partie a coûté { POINTS($lately) }, et la précédente { POINTS($before) }.
   *[other] Les { $count } dernières parties ont coûté { POINTS($lately) } chacune, et les { $count } précédentes { POINTS($before) }.
}
rule-times = « { rule-name } » ({ $count })
most-broken = Les règles que vous oubliez le plus souvent : { $list }.
stays-here = Ces données restent dans votre navigateur, et ne sont envoyées nulle part.
game-so-far = La partie jusqu’ici
points = points
in-round = Manche { $round }. { $choice }
round-and-cost = Manche { $round } ({ CHANGE($chance) })
missed-deal = Un bon échange manqué
mistake-in-round = Manche { $round } : { $topic ->
    [missed] un échange manqué
    [fine] la meilleure décision
   *[other] une erreur
}
play-on-from-here = Reprendre d’ici

puzzle = Énigme
puzzle-at = Énigme { $count }, manche { $round }
tap-for-rents = Touchez une propriété pour voir ses loyers.
which-is-better = Quel est le meilleur choix ?
right = Bonne réponse.
wrong = Pas cette fois. { better }
puzzle-lead = Le meilleur choix vaut { POINTS($chance) } { MARGIN($margin, digits: 1) } points de chances de gagner.
timed-puzzle = { rounds-to-go }, et le joueur le plus riche gagne.
daily-puzzle = Énigme du jour
daily-at = Énigme du jour, manche { $round }
no-such-puzzle = Ce lien ne correspond à aucune de nos énigmes.
another-is-shown = En voici une autre.
next-puzzle = Énigme suivante
skip = Passer
topic = Thème
all-puzzles = Toutes les énigmes
puzzle-score = Énigmes tentées : { $count } sur { $most }. Réussies du premier coup : { $right }.
