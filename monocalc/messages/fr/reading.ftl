### Why a link, a file or something typed in the browser cannot be used.

unknown = { $what ->
    [stay] séjour en prison inconnu
    [square] case inconnue
    [rule] règle inconnue
    [player] joueur inconnu
    [key] clé inconnue
    [tap] action inconnue
    [table] table inconnue
    [deck] paquet inconnu
    [card] carte inconnue
    [holder] propriétaire inconnu
    [side] côté inconnu
   *[other] valeur inconnue ({ $what })
} { $given }.
choices-are = Les choix possibles sont : { $list }.
nearest-choice = Vouliez-vous dire { $given } ?
ambiguous-number = { $given } est ambigu. Écrivez un nombre entier, sans point.
expected-whole = il faut un nombre entier de { $least } à { $most }, et non { $given }.
expected-amount = il faut un montant de { MONEY($least) } à { MONEY($most) }, par pas de { MONEY($amount) }.
expected-seed = il faut un nombre entier de 0 à { $most }, ou rien.
expected-share = il faut une proportion de 0 à 1, comme 0.5, et non { $given }.
expected-text = il faut un texte entre guillemets, et non { $given }.
expected-length = il faut de 1 à { $most } caractères, et non { $count }.
expected-truth = il faut true ou false, et non { $given }.
control-character = le texte contient un caractère de contrôle.
still-using = La valeur reste { $given }.
no-such-square = case inconnue { $given }. Les cases vont de 0 à { $most }.
which-square = { $given } peut désigner plusieurs cases : { $list }. Donnez son nom complet ou son numéro.
nobody-can-own = Personne ne peut posséder la case { $name }.

speed-die-needs-two = Le dé rapide demande deux dés blancs, pour son Bus et ses triples.
speed-die-sides = Avec le dé rapide, les dés blancs ont au plus { $sides } faces.
speed-die-squares = Avec le dé rapide, un plateau a au plus { $squares } cases.
snake-eyes-needs-two = Une prime pour le double 1 demande deux dés.
too-many-dealt = Le plateau n’a que { $most } propriétés : impossible d’en distribuer { $count } à chaque joueur.
dealt-too-dear = Les propriétés distribuées ({ $count }) peuvent coûter { MONEY($amount) }, soit plus que ce que possède un joueur. Distribuez-en moins, ou rendez-les gratuites.
too-many-houses = Il y a trop de maisons sur { $square } : avec ces règles, l’hôtel vient après { $most }.
trapped-for-ever = Un pion peut rester piégé pour toujours dans plusieurs zones du plateau : les probabilités à long terme dépendent donc de celle où il aboutit. Changez les cartes ou les dés pour qu’il puisse en sortir.
deck-size = Le paquet { $name } a { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}, alors qu’il en faut de 1 à { $most }.
same-name = Deux joueurs s’appellent { $given }. Renommez l’un des deux.
needs-a-person = L’un des joueurs doit être un humain.
owned-twice = { $square } a deux propriétaires, { who } et { whom }. Choisissez l’un des deux.
misplaced = { $cause ->
    [never_jailed] { $who_is ->
        [you] Vous ne pouvez
       *[other] { $who } ne peut
    } pas être en prison : avec ces règles, rien n’y envoie un pion.
    [sends_to_jail] { $who_is ->
        [you] Vous ne pouvez
       *[other] { $who } ne peut
    } pas être sur la case { $square } : elle envoie le pion droit en prison.
    [cards_move_on] { $who_is ->
        [you] Vous ne pouvez
       *[other] { $who } ne peut
    } pas être sur la case { $square } : toutes ses cartes déplacent le pion.
    [too_long] { $who_is ->
        [you] Vous êtes
       *[other] { $who } est
    } en prison depuis plus longtemps que ces règles ne le permettent.
   *[has_tried] { $who_is ->
        [you] Vous avez tenté un double, et devez
       *[other] { $who } a tenté un double, et doit
    } donc être en prison.
} Replacez le pion.
no-cards-to-hold = { $who_is ->
    [you] Vous ne pouvez
   *[other] { $who } ne peut
} pas avoir de carte prison : ces règles se jouent sans cartes.
pot-without-rule = Il y a de l’argent sur le Parc gratuit, mais la règle maison free_parking_pot est désactivée.
too-many = Les joueurs ont { $count } { $what ->
    [houses] maisons
    [hotels] hôtels
   *[cards] cartes prison
}, mais le jeu n’en compte que { $most }.
only-streets = { $built } ne peut pas avoir de bâtiments : seuls les terrains le peuvent.
needs-whole-set = Pour des bâtiments sur { $built }, il faut tout le groupe, mais { $who_is ->
    [you] vous ne possédez
   *[other] { $who } ne possède
} pas { $square }.
mortgaged-but-built = Impossible d’hypothéquer { $square } tant qu’il y a des bâtiments sur { $built }.
uneven = Les maisons sont mal réparties : il y en a { $count } de plus sur { $built } que sur { $square }. Dans un groupe, l’écart entre terrains est d’une maison au plus.
too-few-buildings = Le jeu n’a pas assez de maisons ou d’hôtels pour construire davantage sur { $square }.
sell-first = Il y a des bâtiments sur { $square }. Vendez-les d’abord.
needs-an-owner = Il faut d’abord un propriétaire pour { $square }.
not-owned-yet = Personne ne possède encore { $square } : impossible de l’échanger.
too-many-deeds = Un échange peut compter jusqu’à { $most } propriétés, et celui-ci en a { $count }.
against-the-rules = C’est impossible : { $problem }

unknown-part = Le lien contient un élément inconnu, { $given }.
link-cut-short = Le lien a été tronqué : un lien complet se termine par v={ $count }.
other-link = Son format est { $given }, et ce site lit le format { $count }.
later-link = { other-link } Il vient d’une version plus récente, et risque d’être mal lu ici.
players-in-link = Une partie se joue de { $least } à { $most } joueurs, et le lien en compte { $count }.
part-of-player = { $name }, { $part ->
    [deeds] propriétés
    [cards] cartes prison
    [name] nom
    [cash] argent
    [token] pion
    [tries] tentatives de double
   *[other] { $part }
}
expected-deed = il faut une propriété, comme 3, 3h2 ou 3m, et non { $given }.
on-both-sides = { $square } figure des deux côtés de l’échange.
takes-two = un échange se fait entre deux joueurs.
position-left-out = La position du lien est impossible dans une vraie partie : elle a été ignorée.
no-such-recording = Le lien mène à un enregistrement que ce site n’a pas.
bots-have-changed = Les robots ou les règles ont changé depuis la création du lien : la graine { $seed } peut maintenant donner une autre partie.
damaged-link = il a été tronqué, ou il est endommagé.

the-file = Le fichier
file-too-large = il dépasse la limite de 1 Mo.
not-a-text-file = ce n’est pas un fichier texte dans un encodage connu. Enregistrez-le en UTF-8.
not-toml = il faut un fichier TOML, avec des lignes du type clé = valeur, et non du CSV, du JSON ou une feuille de calcul. La page « Position files » du manuel donne le format et un exemple.
needs-quotes = ligne { $line } : pour écrire { $given }, mettez-le entre guillemets droits : "{ $given }".
bad-toml = TOML non valide : { $cause }, à la ligne { $line }, dans { $given }.
later-file = son format est { $given }, et ce site lit jusqu’au format { $count }.
other-edition = il est fait pour l’édition { $given }, et ce site pour { $ours } ({ $name }).
players-in-file = une partie se joue de { $least } à { $most } joueurs, chacun sous [[players]], et non à { $count }.
short-stay-only = rules : doubles_survive_jail n’admet que le séjour court en prison.
pot-in-file = pot : il n’y a de cagnotte qu’avec free_parking_pot = true sous [rules].
key-missing = { $name } : cette clé manque.
dotted-name = ce nom contient un point, mettez-le donc entre guillemets droits : "{ $name }".
listed-twice = { $name } figure deux fois dans la liste.
given-twice = { $given } figure deux fois.
expected-level = { $square } : il faut de 0 à 4 maisons, "hotel" ou "mortgaged", et non { $given }.
expected-table = il faut une table, et non { $given }.
damaged-game = ce n’est pas une partie enregistrée, ou il est endommagé.
game-too-large = il est trop gros pour être une partie enregistrée.
later-game = il a été enregistré par une version plus récente de monocalc. Rechargez la page pour obtenir la dernière.
wrong-checksum = il est endommagé ou a été modifié : il ne correspond pas à sa somme de contrôle.
other-board = la partie a été jouée sur un autre plateau, { $given }, et ce site utilise le sien ({ $name }).

engine-failed = { $failure ->
    [unsupported] Ce navigateur n’a pas WebAssembly, dont le moteur a besoin. Activez-le, ou changez de navigateur.
    [absent] Le moteur n’a pas pu être téléchargé. Vérifiez votre connexion, et rechargez la page.
    [unusable] Ce navigateur n’a pas pu lire le moteur. Rechargez la page ; si cela ne suffit pas, mettez le navigateur à jour.
   *[trap] Le moteur a échoué sur { $seed ->
        [none] cette position
       *[other] la graine { $seed }
    } ({ $cause }). L’erreur vient de monocalc, pas de votre saisie. Merci de la signaler, avec le lien de cette page.
}
recordings-absent = Les parties enregistrées n’ont pas pu être téléchargées. Rechargez la page.
