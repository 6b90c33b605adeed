### What the build writes round a tool or the one-sheet guide.

language = Auf Deutsch
model-made = Von einem Sprachmodell übersetzt.
needs-javascript = Dieses Werkzeug braucht JavaScript. Es läuft direkt in dieser Seite, ohne Server.
trained-elsewhere = Die Gewinnchancen sind hier weniger genau. Sie stammen von einem Bot, der mit „{ $name }“ trainiert wurde, nicht für diesen Spielplan und diese Regeln.
edition-name = { $name ->
   *[other] Deutsche Ausgabe
}
set-name = { $key ->
    [brown] Braun
    [light_blue] Hellblau
    [pink] Pink
    [orange] Orange
    [red] Rot
    [yellow] Gelb
    [green] Grün
    [dark_blue] Dunkelblau
    [railroad] Bahnhöfe
    [utility] Werke
   *[other] { $name }
}
railroad-word = { $name ->
    [station] Bahnhof
    [railroad] Bahnhof
   *[other] { $name }
}
menu-title = { $key ->
    [home] Startseite
    [play] Spielen
    [a-game] Eine Partie
    [puzzles] Rätsel
    [winning] Gewinnen
    [how-to-play-better] So spielst du besser
    [which-set-is-best] Welche Farbe ist die beste?
    [is-it-worth-buying] Lohnt sich der Kauf?
    [what-should-i-bid] Wie viel soll ich bieten?
    [the-trading-guide] Der Tauschratgeber
    [houses-or-hotels] Häuser oder Hotels?
    [when-the-houses-run-out] Wenn die Häuser ausgehen
    [should-i-stay-in-jail] Im Gefängnis bleiben?
    [timed-games] Spiele auf Zeit
    [whole-games] Ganze Partien
    [odds] Chancen
    [money] Geld
    [tools] Werkzeuge
    [your-game] Dein Spiel
    [is-this-trade-fair] Ist dieser Tausch fair?
    [your-rules-and-box] Deine Regeln und Ausgabe
    [from-here] Von hier aus
    [rule-lab] Regellabor
    [watch-the-bots] Den Bots zusehen
    [learn] Lernen
    [data] Daten
    [manual] Handbuch
    [project] Projekt
    [luck-or-skill] Glück oder Können?
    [every-property] Alle Grundstücke
   *[other] { $name }
}
site-motto = die Mathematik von Monopoly
choose-edition = { $name }: eine andere wählen
search-dialog = Suche
to-dark = Dunkles Design
to-light = Helles Design
not-loaded = Ein Teil dieser Seite konnte nicht geladen werden.
reload-page = Seite neu laden

jail-switch = Was die Spieler im Gefängnis tun
jail-switch-label = In Haft
jail-switch-query = In Haft: Was macht dieser Schalter?
jail-pay = Zahlen
jail-stay = Bleiben
jail-pay-title = Zahlen und das Gefängnis sofort verlassen
jail-stay-title = So lange im Gefängnis bleiben, wie die Regeln erlauben
about-jail-switch = Was die Spieler im Gefängnis tun, beeinflusst, wo sie landen. Dieser Schalter ändert deshalb die Chancen und die durchschnittlichen Mieten auf der ganzen Website.
about-jail-pay = Sie kaufen sich sofort frei. In den englischen Tabellen heißt das „short stay“.
about-jail-stay = Sie versuchen einen Pasch, solange die Regeln es erlauben. Das heißt dort „long stay“.
jail-question = Soll ich im Gefängnis bleiben?

licence-link = Lizenz und Zitieren
method-link = Methode
corrections-link = Korrekturen
contribute-link = Mitmachen
copyright = { $text ->
   *[other] Text und Daten CC BY 4.0, Code MIT. Monopoly ist eine Marke von Hasbro. monocalc steht in keiner Verbindung zu Hasbro.
}
