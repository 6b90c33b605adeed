### Why a link, a file or something typed in the browser cannot be used.

unknown = { $what ->
    [stay] Die Haftdauer
    [square] Das Feld
    [rule] Die Regel
    [player] Der Spieler
    [key] Der Schlüssel
    [deck] Der Stapel
    [card] Die Karte
    [holder] Der Besitzer
    [side] Die Seite
    [tap] Der Modus
   *[other] Die Angabe ({ $what })
} { $given } ist unbekannt.
choices-are = Zur Wahl stehen: { $list }.
nearest-choice = Meinst du { $given }?
ambiguous-number = { $given } ist mehrdeutig. Schreibe eine ganze Zahl ohne Punkt.
expected-whole = Erwartet wird eine ganze Zahl von { $least } bis { $most }, nicht { $given }.
expected-amount = Erwartet wird ein Betrag von { MONEY($least) } bis { MONEY($most) }, in Schritten von { MONEY($amount) }.
expected-seed = Erwartet wird eine ganze Zahl von 0 bis { $most } oder gar nichts.
expected-share = Erwartet wird ein Anteil von 0 bis 1, etwa 0.5 (mit Punkt), nicht { $given }.
expected-text = Erwartet wird Text in Anführungszeichen, nicht { $given }.
expected-length = Erwartet werden 1 bis { $most } Zeichen, nicht { $count }.
expected-truth = Erwartet wird true oder false, nicht { $given }.
control-character = Der Text enthält ein Steuerzeichen.
still-using = Es gilt weiter: { $given }.
no-such-square = Das Feld { $given } gibt es nicht. Die Nummern gehen von 0 bis { $most }.
which-square = { $given } passt zu mehreren Feldern: { $list }. Gib den vollen Namen oder die Nummer an.
nobody-can-own = Das Feld „{ $name }“ kann niemand besitzen.

speed-die-needs-two = Der Tempowürfel braucht zwei weiße Würfel, für den Bus und den Dreierpasch.
speed-die-sides = Mit dem Tempowürfel dürfen die weißen Würfel höchstens { $sides } Seiten haben.
speed-die-squares = Mit dem Tempowürfel darf ein Spielplan höchstens { $squares } Felder haben.
snake-eyes-needs-two = Für eine Prämie beim Einserpasch braucht man zwei Würfel.
too-many-dealt = Der Spielplan hat nur { $most } Grundstücke, also können nicht alle je { $count } bekommen.
dealt-too-dear = { $count } ausgeteilte Grundstücke können { MONEY($amount) } kosten, mehr als ein Spieler hat. Teile weniger aus oder mache sie kostenlos.
too-many-houses = { $square } hat zu viele Häuser: Nach diesen Regeln folgt auf { $most } das Hotel.
trapped-for-ever = Eine Figur kann in mehr als einem Teil des Spielplans für immer festsitzen. Auf lange Sicht hängen die Chancen also davon ab, wohin sie gerät. Ändere die Karten oder die Würfel so, dass sie wieder herauskommt.
deck-size = Der Stapel „{ $name }“ hat { $count } Karten, erlaubt sind 1 bis { $most }.
same-name = Zwei Spieler heißen { $given }. Benenne einen um.
needs-a-person = Mindestens ein Mensch muss mitspielen.
owned-twice = { $square } gehört zugleich { $who_is ->
    [you] dir
   *[other] { $who }
} und { whom }. Gib das Grundstück einem von beiden.
misplaced = { $cause ->
    [never_jailed] { $who_is ->
        [you] Du kannst
       *[other] { $who } kann
    } nicht im Gefängnis sein: Nach diesen Regeln kommt niemand dorthin.
    [sends_to_jail] { $who_is ->
        [you] Du kannst
       *[other] { $who } kann
    } nicht auf dem Feld „{ $square }“ stehen: Von dort geht es sofort ins Gefängnis.
    [cards_move_on] { $who_is ->
        [you] Du kannst
       *[other] { $who } kann
    } nicht auf dem Feld „{ $square }“ stehen: Dort schickt jede Karte die Figur weiter.
    [too_long] { $who_is ->
        [you] Du sitzt
       *[other] { $who } sitzt
    } länger im Gefängnis, als diese Regeln erlauben.
   *[has_tried] { $who_is ->
        [you] Du hast einen Pasch versucht, musst
       *[other] { $who } hat einen Pasch versucht, muss
    } also im Gefängnis sein.
} Setze die Figur neu.
no-cards-to-hold = { $who_is ->
    [you] Du kannst
   *[other] { $who } kann
} keine Freikarte haben: Nach diesen Regeln gibt es keine Karten.
pot-without-rule = Auf Frei Parken liegt Geld, aber die Hausregel free_parking_pot ist ausgeschaltet.
too-many = Die Spieler haben { $count } { $what ->
    [houses] Häuser
    [hotels] Hotels
   *[cards] Freikarten
}, aber im Spiel gibt es nur { $most }.
only-streets = { $built } kann nicht bebaut werden: Das geht nur bei Straßen.
needs-whole-set = { $built } kann nur mit der kompletten Farbgruppe bebaut sein, aber { $square } gehört nicht { $who_is ->
    [you] dir
   *[other] { $who }
}.
mortgaged-but-built = { $square } kann keine Hypothek tragen, solange { $built } bebaut ist.
uneven = Die Häuser sind ungleich verteilt: { $built } hat { $count } mehr als { $square }. In einer Farbgruppe darf der Unterschied höchstens ein Haus betragen.
too-few-buildings = Es gibt zu wenige Häuser oder Hotels, um { $square } weiter zu bebauen.
sell-first = { $square } ist bebaut. Verkaufe erst die Gebäude.
needs-an-owner = { $square } braucht erst einen Besitzer.
not-owned-yet = { $square } gehört noch niemandem und lässt sich deshalb nicht tauschen.
too-many-deeds = Ein Tausch kann bis zu { $most } Grundstücke umfassen, dieser hat { $count }.
against-the-rules = Das geht nicht: { $problem }

unknown-part = Der Link enthält einen unbekannten Teil: { $given }.
link-cut-short = Der Link ist abgeschnitten: Ein vollständiger endet mit v={ $count }.
other-link = Er hat das Format { $given }, und diese Website liest Format { $count }.
later-link = { other-link } Er stammt aus einer neueren Version und wird hier vielleicht falsch gelesen.
players-in-link = Ein Spiel hat { $least } bis { $most } Spieler, der Link nennt { $count }.
part-of-player = { $name }, { $part ->
    [deeds] Grundstücke
    [cards] Freikarten
    [name] Name
    [cash] Bargeld
    [token] Figur
    [tries] Paschversuche
   *[other] { $part }
}
expected-deed = Erwartet wird ein Grundstück wie 3, 3h2 oder 3m, nicht { $given }.
on-both-sides = { $square } steht auf beiden Seiten des Tauschs.
takes-two = Zu einem Tausch gehören zwei Spieler.
position-left-out = Der Spielstand im Link kann in keinem echten Spiel vorkommen und wurde deshalb weggelassen.
no-such-recording = Der Link führt zu einer Aufzeichnung, die es auf dieser Website nicht gibt.
bots-have-changed = Die Bots oder die Regeln haben sich geändert, seit der Link erstellt wurde. Die Startzahl { $seed } ergibt jetzt vielleicht ein anderes Spiel.
damaged-link = Er ist abgeschnitten oder beschädigt.

the-file = Die Datei
file-too-large = Sie ist größer als die erlaubten 1 MB.
not-a-text-file = Das ist keine Textdatei in einer bekannten Kodierung. Speichere sie als UTF-8.
not-toml = Erwartet wird eine TOML-Datei mit Zeilen wie schlüssel = wert, kein CSV, kein JSON und keine Tabelle. Das Format und ein Beispiel stehen im Handbuch auf der englischen Seite „Position files“.
needs-quotes = Zeile { $line }: { $given } muss in Anführungszeichen stehen: "{ $given }".
bad-toml = Kein gültiges TOML: { $cause }, in Zeile { $line } bei { $given }.
later-file = Sie hat das Format { $given }, und diese Website liest nur bis Format { $count }.
other-edition = Sie gehört zur Ausgabe { $given }, diese Website aber zu { $ours } ({ $name }).
players-in-file = Ein Spiel hat { $least } bis { $most } Spieler, jeden unter [[players]], nicht { $count }.
short-stay-only = rules: doubles_survive_jail geht nur mit dem kurzen Aufenthalt im Gefängnis.
pot-in-file = pot: Einen Topf gibt es nur mit free_parking_pot = true unter [rules].
key-missing = { $name }: Dieser Schlüssel fehlt.
dotted-name = Dieser Name enthält einen Punkt und muss deshalb in Anführungszeichen stehen: "{ $name }".
listed-twice = { $name } ist doppelt aufgeführt.
given-twice = { $given } ist doppelt angegeben.
expected-level = { $square }: Erwartet werden 0 bis 4 Häuser, "hotel" oder "mortgaged", nicht { $given }.
expected-table = Erwartet wird eine Tabelle, nicht { $given }.
damaged-game = Das ist kein gespeichertes Spiel, oder es ist beschädigt.
game-too-large = Die Datei ist zu groß für ein gespeichertes Spiel.
later-game = Das Spiel wurde mit einer neueren Version von monocalc gespeichert. Lade die Seite neu, um die neueste zu bekommen.
wrong-checksum = Das Spiel ist beschädigt oder wurde bearbeitet: Die Prüfsumme stimmt nicht.
other-board = Das Spiel lief auf einem anderen Spielplan, { $given }. Diese Website spielt mit „{ $name }“.

engine-failed = { $failure ->
    [unsupported] Diesem Browser fehlt WebAssembly, das der Rechenkern braucht. Schalte es ein oder nimm einen anderen Browser.
    [absent] Der Rechenkern konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
    [unusable] Dieser Browser konnte den Rechenkern nicht lesen. Lade die Seite neu; hilft das nicht, aktualisiere den Browser.
   *[trap] Der Rechenkern ist an { $seed ->
        [none] diesem Spielstand
       *[other] der Startzahl { $seed }
    } gescheitert ({ $cause }). Der Fehler liegt bei monocalc, nicht bei deiner Eingabe. Bitte melde ihn mit dem Link dieser Seite.
}
recordings-absent = Die aufgezeichneten Spiele konnten nicht geladen werden. Lade die Seite neu.
