### The tools in the browser.

undo = Annuler
copy-link = Copier le lien
link-copied = Lien copié
would-not-copy = Ce navigateur n’a pas voulu copier le lien. Le voici :
link-part-not-read = Une partie de ce lien n’a pas pu être lue.
link-partly-read = { link-part-not-read } Le reste est affiché.
link-not-read = { link-part-not-read } Un exemple est affiché.
no-answer-here = Cette page ne parvient pas à calculer sa réponse.
fewer = Moins : { $label }
more = Plus : { $label }
may-clear = Ce navigateur peut effacer ce qu’il a retenu après une semaine sans visite.
may-clear-game = { may-clear } Pour garder une copie, appuyez sur « { save-file } ».
may-clear-score = { may-clear } Votre score repartirait alors de zéro.
save-file = Enregistrer
open-file = Ouvrir un fichier
open = Ouvrir
file-not-opened = { $name } n’a pas été ouvert. Votre partie n’a pas changé.
new-game = Nouvelle partie
earlier-games = Parties précédentes
keeps-earlier-games = Ce navigateur garde vos { $count } dernières parties.
your-game = Votre partie
open-in-your-game = Ouvrir dans Votre partie
speed-die = Dé rapide
seed = Graine
square = Case
in-jail = En prison
unnamed = Joueur { $count }
name-of-player = Nom du joueur { $count }
add-a-player = Ajouter un joueur
remove = Retirer { $name }
owned-by = propriétaire : { $name }
token-of = pion : { $name }
picked = dans la sélection
tag = { $amount ->
    [-1] pas à vendre
   *[other] prix demandé : { MONEY($amount) }
}
tag-mark = { $amount ->
    [-1] ✕
   *[other] ¤
}
worth = fortune { MONEY($amount) }{ $count ->
    [0] { "" }
   *[other] { " " }+carte
}
out = Faillite
held-by = { $who_is ->
    [you] Vous appartient
   *[other] Appartient à { $who }
}{ $count ->
    [0] { "" }
   *[other] , { level }
}.
for-sale-at = À vendre pour { MONEY($amount) }.
rough-answer = Première estimation. Calcul en cours…
coach-thinking = Simulation de chaque choix…
other-choices = Marges et autres choix
do-this = Appliquer
take-it-back = Reprendre le coup
accept = Accepter
refuse = Refuser
close = Fermer
who-pays = Qui paie
jail-cards-from = Cartes prison données par { who }

house-rule = { $rule ->
    [free_parking_pot] Taxes et amendes vont au Parc gratuit
    [pot_start] La banque met { MONEY($amount) } sur le Parc gratuit
    [double_salary_on_go] Salaire doublé en s’arrêtant sur la case Départ
    [jail_rent_share] En prison, on ne touche pas de loyer
    [buy_on_first_lap] Pas d’achat au premier tour de plateau
    [snake_eyes] Le double 1 rapporte { MONEY($amount) }
    [auctions] Pas d’enchères
    [speed_die] { speed-die }
    [dealt] Propriétés distribuées à chaque joueur
    [dealt_free] Elles sont gratuites
    [houses_before_hotel] Maisons avant un hôtel
    [most_jail_turns] Tours en prison, au maximum
    [ends_at_bankruptcy] Faillites avant que le plus riche gagne (0 : jouer jusqu’au bout)
   *[short] La partie courte
}
rule-in-words = { $rule ->
    [free_parking_pot] { $count ->
        [0] ni taxes ni amendes sur le Parc gratuit
       *[1] taxes et amendes sur le Parc gratuit
    }
    [pot_start] { MONEY($count) } de la banque sur le Parc gratuit
    [double_salary_on_go] { $count ->
        [0] salaire habituel sur la case Départ
       *[1] salaire doublé sur la case Départ
    }
    [jail_rent_share] { $count ->
        [0] pas de loyer en prison
       *[other] { CHANCE($count) } du loyer en prison
    }
    [buy_on_first_lap] { $count ->
        [0] pas d’achat au premier tour de plateau
       *[1] achats dès le début
    }
    [snake_eyes] { MONEY($count) } pour un double 1
    [auctions] { $count ->
        [0] pas d’enchères
       *[1] enchères
    }
    [speed_die] { $count ->
        [0] pas de dé rapide
       *[1] dé rapide
    }
    [rounds] { $count ->
        [0] pas de limite de durée
        [one] { $count } manche à jouer
       *[other] { $count } manches à jouer
    }
    [dealt] { $count ->
        [one] { $count } propriété distribuée à chaque joueur
       *[other] { $count } propriétés distribuées à chaque joueur
    }
    [dealt_free] { $count ->
        [0] propriétés distribuées payantes
       *[1] propriétés distribuées gratuites
    }
    [houses_before_hotel] { $count ->
        [one] un hôtel après { $count } maison
       *[other] un hôtel après { $count } maisons
    }
    [most_jail_turns] { $count ->
        [one] { $count } tour en prison au maximum
       *[other] { $count } tours en prison au maximum
    }
    [ends_at_bankruptcy] { $count ->
        [0] partie jouée jusqu’au bout
        [one] victoire du plus riche à la prochaine faillite
       *[other] victoire du plus riche après { $count } faillites
    }
    [short] partie courte
   *[other] { $rule } = { $given }
}
our-rules-are = Nos règles s’appliquent : { $list }.
own-rules = Cette partie a ses propres règles : { $list }.
less-accurate = Les chances de gagner sont moins précises ici, car les robots ont appris les règles habituelles.
the-sum = Le montant
parts-of-short = La partie courte, règle par règle
rounds = Manches
end-after = Finir après ce nombre de manches (le plus riche gagne)
keep-as-ours = En faire nos règles

span = { $turns ->
    [0] au prochain lancer
    [1] au prochain tour
   *[other] d’ici { $turns } tours
}
span-key = { $turns ->
    [0] 1 lancer
    [1] 1 tour
   *[other] { $turns } tours
}
how-far = Jusqu’où prévoir
likeliest-is = Depuis la case { $square }, la plus probable { span } est
tied-with = { $count ->
    [one] à égalité avec { $count } autre case
   *[other] à égalité avec { $count } autres cases
}
likeliest-squares = Cases les plus probables
chance-in-span = Probabilité { span }
anywhere-on-a-set = Tomber sur un groupe
any-of-sets = La probabilité de tomber sur au moins un des groupes { $list } { span } est de { $figure }
tap-sets = Touchez deux groupes ou plus pour voir la probabilité de tomber sur au moins l’un d’eux.
column-set = Groupe
odds-if-paying = Ces probabilités valent pour un joueur qui paie pour sortir de prison. S’il tente un double, choisissez « Rester » en haut de la page.
failed-tries = Tentatives de double ratées
use-your-game = Utiliser la partie saisie dans Votre partie
speed-die-alone = M. Monopoly emmène le pion à la propriété suivante, et les deux arrêts comptent. Après le Bus ou un triple, le joueur choisit son déplacement au hasard.
speed-die-in-a-game = Le déplacement de M. Monopoly dépend de qui possède quoi dans votre partie, et les deux arrêts comptent. Après le Bus ou un triple, le joueur choisit le déplacement qui semble le meilleur.

standard-rules = Règles officielles
lab-example = Ceci est un exemple, avec des dés à { $sides } faces. Appuyez sur « { standard-rules } » pour partir du vrai jeu.
no-odds = Impossible de calculer les probabilités avec ces règles.
most-visited = La case la plus visitée est
most-visited-but-jail = Hors prison, la case la plus visitée est
of-rolls = des lancers s’y terminent ({ $figure } avec les règles officielles)
less-often = Moins souvent
more-often = Plus souvent
same-odds = Ces probabilités sont les mêmes qu’avec les règles officielles, à deux décimales près.
biggest-change = Le plus grand écart est pour la case { $square } : de { $before } à { $after } des lancers.
every-square = Toutes les cases
about-every-square = Le tableau donne la probabilité qu’un lancer se termine sur chaque case. « Officiel » désigne le jeu d’origine ({ $name }), pour un joueur qui { $stay ->
    [long] reste en
   *[short] paie pour sortir de
} prison. L’écart est en points de pourcentage.
standard = Officiel
yours = Vous
change = Écart
download-csv = Télécharger le CSV
download-edition = Télécharger l’édition
modified = { $name }, modifiée
lab-value = { $value ->
    [is_1] Un
    [is_2] Deux
    [stay_short] Payer
    [stay_1] 1 essai
    [stay_2] 2 essais
    [stay_long] Rester
    [is_false] Non
   *[is_true] Oui
}
sides = Faces par dé
number-of-dice = Nombre de dés
speed-die-in-lab = Les probabilités ne comptent que la case où le lancer se termine. M. Monopoly emmène le pion à la propriété suivante. Après le Bus ou un triple, le joueur choisit son déplacement au hasard.
third-double-jails = Le troisième double mène en prison
third-double-ends = Le troisième double met fin au tour
go-to-jail-square = Case Allez en prison
cards = Cartes
cards-that-stay = Cartes qui ne déplacent pas le pion
card-in-deck = { $card }, dans le paquet { $name }
deck-holds = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}, dont { $moving } { $moving ->
    [one] peut
   *[other] peuvent
} vous déplacer
add-card-to = Ajouter une carte au paquet { $name }
add-a-card = Ajouter une carte…

clear = Effacer
typical-game = Partie type
typical-rival = { $count ->
    [1] Rival
    [2] Joueur 3
   *[3] Joueur 4
}
trade-example = Un exemple. « { clear } » pour saisir le vôtre.
tap-the-deeds = Touchez les propriétés qui changent de mains.
what-a-tap-picks = Ce que vous choisissez sur le plateau
tap-to-give = Vous donnez…
tap-to-get = Vous recevez…
first-side = Premier joueur
second-side = Second joueur
trades-with = Entre{ $first }et{ $second }
the-trade = L’échange
sum-from = { $sum }payés par{ $payer }
cash-in-trade = Argent dans l’échange
trade-impossible = Cet échange est impossible.
trade-was-made = Vous avez conclu un échange dans votre partie. En conclure un autre ici le remplace.
why = Pourquoi
fair-price = Quel est le juste prix ?
this-offer = Cette offre
try-the-middle = Essayer le prix du milieu : { payment-from }
rest-of-the-game = Le reste de la partie
who-owns-the-rest = Qui possède le reste du groupe { $set_kind ->
    [street] { $set }
   *[other] des { $set }
} ?
rest-of = Reste du groupe { $name }
holder = { $holder ->
    [you] Vous
    [rival] Rival
   *[others] Autres
}
each-players-cash = Argent de chaque joueur
everyones-chance = Les chances de gagner de chacun
edit-this-game = Modifier cette partie
make-the-trade = Conclure l’échange

what-a-tap-does = Effet d’un appui sur le plateau
tap-mode = { $mode ->
    [turn] Tour
    [build] +Maison
    [sell] −Maison
    [mortgage] Hypoth.
    [token] Pion
   *[own] Titres
}
tap-hint = { $mode ->
    [turn] Touchez la case où { $who_is ->
        [you] votre pion s’est arrêté
       *[other] { $who } vient d’arriver
    }.
    [build] Touchez un terrain pour ajouter une maison.{ $count ->
        [0] { "" }
       *[other] { " " }Après la dernière vient un hôtel.
    }
    [sell] Touchez un terrain pour retirer une maison.
    [mortgage] Touchez une propriété pour l’hypothéquer, ou pour lever son hypothèque.
    [token] Touchez une case pour y placer { $who_is ->
        [you] votre pion
       *[other] { $who }
    }.
   *[own] Touchez chaque propriété qui { $who_is ->
        [you] vous appartient
       *[other] appartient à { $who }
    }.
}
game-example = Ceci est un exemple. Appuyez sur « { new-game } » pour saisir la vôtre.
not-your-own = Cette partie n’est pas la vôtre. La vôtre reste enregistrée, et ce que vous changez ici ne la modifie pas.
not-kept = Cette partie n’est pas enregistrée comme la vôtre : elle ne sera plus là la prochaine fois.
make-it-mine = Adopter
earlier-game = Partie précédente
last-game = Dernière partie
cannot-start = La partie ne peut pas commencer.
could-not-happen = C’est impossible dans une vraie partie. Corrigez pour obtenir des conseils.
file-partly-read = { $name } n’a pas pu être lu en entier. Le reste est affiché.
judge-a-trade = Juger un échange
play-on-against-bots = Continuer contre des robots
players-and-cash = Joueurs et argent
cash-of = Argent : { $name }
whose-turn = À qui le tour
whose-turn-and-cards = À qui le tour, et cartes prison
who-rolls = Prochain à jouer
jail-cards-of = Cartes de sortie de prison : { $name }
tries-of = Tentatives de double ratées : { $name }
ways-to-play = Règles maison
the-pot = Cagnotte du Parc gratuit
moves-cash = Maisons et hypothèques modifient l’argent
yet-to-pass-go = { $name } : pas encore de passage par la case Départ
starter = Premier joueur de chaque manche
who-is-winning = Qui est en tête
ruin-next-turn = Ruine au prochain tour
about-standings = { about-margins } Une manche, c’est un tour pour chaque joueur. La ruine, c’est devoir en un tour plus de loyer qu’on ne peut réunir en vendant et en hypothéquant tout.
plan = Plan
plan-for = Plan pour { who }
task = Touchez vos propriétés sur le plateau. Ajoutez leurs maisons avec « +Maison ».
task-from-example = Appuyez sur « { new-game } », puis touchez vos propriétés sur le plateau. Ajoutez leurs maisons avec « +Maison ».
then-budget = Saisissez ensuite votre budget ici.
then-sum = Saisissez ensuite ici la somme qu’il vous faut.
advice-for = Conseils pour
this-turn = À ce tour
if-bus = Si vous faites le Bus et
white-die = Dé blanc { $count }
if-triple = Si vous faites un triple
odds-of-each-square = Probabilité de chaque case
most-to-bid = Enchère maximale
at-auction = Propriété aux enchères
pick-a-property = Choisir une propriété
judge-it = Évaluer
risk-next-turn = Risque au prochain tour, depuis la case { $square }
more-than-cash = Risque de devoir plus de loyer que le liquide disponible ({ MONEY($amount) })
more-than-means = Risque de devoir plus de loyer qu’on ne peut réunir en vendant et en hypothéquant ({ MONEY($amount) })
average-round = En moyenne par manche, { $who_is ->
    [you] vous toucheriez { MONEY($rent_in) } de loyers, en paieriez { MONEY($rent_out) }
   *[other] { $who } toucherait { MONEY($rent_in) } de loyers, en paierait { MONEY($rent_out) }
}, et { $way ->
    [pay] { $who_is ->
        [you] verseriez
       *[other] verserait
    } { MONEY($amount) } à
   *[receive] { $who_is ->
        [you] recevriez
       *[other] recevrait
    } { MONEY($amount) } de
} la banque.
best-houses = Meilleures maisons pour
budget = Budget pour les maisons
build-these = Les construire
beyond-advice = Ce plan rapporte le plus de loyers. Pour avoir les meilleures chances de gagner, mieux vaut construire moins, ou ailleurs.
cheapest-way = Réunir au moindre coût
sum-to-raise = Somme à réunir
raise-it = La réunir
most-to-raise = On peut réunir au plus { MONEY($amount) }, en vendant tous les bâtiments et en hypothéquant toutes les propriétés.

answer-first = Répondez d’abord à la question sous le plateau, ou appuyez sur « { undo } ».
game-is-over = La partie est finie. Vainqueur : { $name }. Pour continuer, appuyez sur « { undo } ».
last-try = C’était le dernier essai pour faire un double. Touchez la case où mènent les dés.
or-still-in-jail = Sans double : « { $square } ».
cannot-reach = Aucun lancer ne { $who_is ->
    [you] vous mène
   *[other] mène { $who }
} à la case { $square }. Pour une carte, touchez la case où elle a été tirée.
which-card = Quelle carte a été tirée ?
which-roll = Combien ont fait les dés pour le loyer ?
how-out-of-jail = Comment le pion est-il sorti de prison ?
who-won = Qui a remporté { $square } ?
price-paid = Prix payé
nobody = Personne
for-the-seat = Pour { who } :{ " " }
auction-key = Aux enchères
told-key = { $action ->
    [buy] Acheter
    [pay] A payé { MONEY($amount) }
    [use_card] A utilisé une carte prison
    [try] A fait un double
    [draw] A tiré une carte
    [sell] Vendre un bâtiment sur { $square } (+{ $sum })
    [mortgage] Hypothéquer { $square } (+{ $sum })
    [give_up] Faire faillite
   *[pass] Laisser
}
rolls-again = C’était un double : { $who_is ->
    [you] vous rejouez
   *[other] { $who } rejoue
}

step = Étape
steps = Étapes
step-of = Étape { $step } sur { $last }, manche { $round }
step-back = ← Retour
step-on = Suite →
previous-deal = Échange préc.
next-deal = Échange suiv.
a-deal = un échange
a-mistake = une erreur
deal = Un échange
haggling = Négociation
about-to-begin = La partie va commencer.
chances-in-round = Manche { $round } : chances de gagner
game = Partie
recorded-game = Partie enregistrée { $count }
live-game = Partie en direct
play = Lire
pause = Pause
last-step-shown = La dernière étape est affichée.
no-such-step = Cette partie n’a pas d’étape { $step }.
