### Your rules and your box, in the browser.

your-box = Votre boîte
our-rules = Nos règles
tap-to-rename = Touchez une case pour la renommer.
new-name = Votre nom pour { $square }
paste-list = Collez les noms, un par ligne, dans l’ordre du plateau
use-list = Utiliser ces noms
list-used = { $count ->
    [one] { $count } case a été nommée.
   *[other] { $count } cases ont été nommées. Vérifiez-les sur le plateau.
}
list-others = Ne sont pas des terrains : { $list }. Si c’est faux, donnez aussi les prix ou les couleurs.
list-not-used = La liste n’a pas été utilisée.
list-fault = Ligne { $line }, { $given } : { $cause ->
    [price] ici, { $name } coûterait { $count }. Une boîte doit garder les prix habituels, ou les multiplier tous par un même nombre. Pour n’utiliser que les noms, retirez les prix.
    [unnumbered] elle n’a pas de numéro, contrairement aux autres lignes.
    [number] son numéro ne suit pas le précédent. Manque-t-il une ligne ?
    [gap] son prix ne convient pas ici. Manque-t-il une ligne avant, ou est-elle de trop ?
   *[unreadable] elle n’a pas de nom, ou son prix est illisible.
}
list-length = Elle compte { $count ->
    [one] { $count } nom
   *[other] { $count } noms
}, et se termine à la ligne { $line }. Donnez les { $all } cases, ou les { $most } propriétés, ou les { $least } terrains.
currency = Monnaie
sign-after = L’écrire après le montant
scale = Échelle
scale-key = Salaire { MONEY($amount) } (×{ $count })
usual-box = Revenir à la boîte habituelle
shared-box = Ce sont les règles et la boîte de quelqu’un d’autre. Les vôtres n’ont pas changé.
may-clear-box = { may-clear } Pour garder une copie, appuyez sur « { copy-link } ».
print-sheet = Imprimer la fiche
your-sheet = Probabilités et conseils pour votre boîte
chance-a-roll = Probabilité par lancer
set-cost = Coût
rent-a-round = Loyer par manche
payback = Manches pour l’amortir
last-street = Valeur du dernier terrain
rules-of-thumb = Règles d’or
about-sheet = Le coût et le loyer valent pour le groupe entier, avec trois maisons par terrain. Ils sont exacts, pour trois adversaires qui { $stay ->
    [long] restent en prison
   *[short] paient pour sortir de prison
}. La valeur du dernier terrain dans un échange vient de parties simulées selon les règles officielles.
