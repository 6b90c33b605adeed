### Your rules and your box, in the browser.

your-box = Deine Ausgabe
our-rules = Unsere Regeln
tap-to-rename = Tippe auf ein Feld, um es umzubenennen.
new-name = Dein Name für { $square }
paste-list = Füge die Namen ein, einen pro Zeile, in der Reihenfolge des Spielplans
use-list = Namen übernehmen
list-used = { $count ->
    [one] 1 Feld wurde benannt.
   *[other] { $count } Felder wurden benannt. Prüfe sie auf dem Spielplan.
}
list-others = Keine Straßen sind: { $list }. Stimmt das nicht, gib auch die Preise oder die Farben an.
list-not-used = Die Liste wurde nicht übernommen.
list-fault = Zeile { $line }, { $given }: { $cause ->
    [price] Hier würde { $name } { $count } kosten. Eine Ausgabe muss die üblichen Preise haben oder überall dasselbe Vielfache davon. Lass die Preise weg, um nur die Namen zu übernehmen.
    [unnumbered] Anders als die übrigen Zeilen hat sie keine Nummer.
    [number] Ihre Nummer folgt nicht auf die vorige. Fehlt eine Zeile?
    [gap] Ihr Preis passt nicht an diese Stelle. Fehlt davor eine Zeile, oder ist sie zu viel?
   *[unreadable] Der Name fehlt, oder der Preis ist nicht lesbar.
}
list-length = Sie hat { $count ->
    [one] 1 Namen
   *[other] { $count } Namen
} und endet in Zeile { $line }. Gib alle { $all } Felder an, die { $most } Grundstücke oder die { $least } Straßen.
currency = Währung
sign-after = Hinter den Betrag schreiben
scale = Beträge
scale-key = { MONEY($amount) } Gehalt (×{ $count })
usual-box = Zurück zur üblichen Ausgabe
shared-box = Diese Regeln und diese Ausgabe stammen von jemand anderem. Deine sind unverändert.
may-clear-box = { may-clear } Mit „{ copy-link }“ sicherst du dir eine Kopie.
print-sheet = Blatt drucken
your-sheet = Chancen und Tipps für deine Ausgabe
chance-a-roll = Chance pro Wurf
set-cost = Kosten
rent-a-round = Miete pro Runde
payback = Bezahlt nach Runden
last-street = Wert der letzten Straße
rules-of-thumb = Faustregeln
about-sheet = Kosten und Miete gelten für die ganze Farbgruppe mit drei Häusern auf jeder Straße. Sie sind exakt, für drei Gegner, die { $stay ->
    [long] im Gefängnis bleiben
   *[short] sich aus dem Gefängnis freikaufen
}. Der Tauschwert der letzten Straße stammt aus simulierten Spielen nach den offiziellen Regeln.
