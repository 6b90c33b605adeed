### Why a link, a file or something typed in the browser cannot be used.
### $given is what was written. A message that starts in lower case follows a colon.

## Values.

unknown = unknown { $what ->
    [stay] jail stay
   *[other] { $what }
} { $given }.
choices-are = The choices are: { $list }.
nearest-choice = Did you mean { $given }?
ambiguous-number = { $given } is ambiguous. Write it as a whole number, with no full stop.
expected-whole = expected a whole number from { $least } to { $most }, not { $given }.
expected-amount = expected an amount from { MONEY($least) } to { MONEY($most) }, in steps of { MONEY($amount) }.
expected-seed = expected a whole number from 0 to { $most }, or nothing.
expected-share = expected a share from 0 to 1, such as 0.5, not { $given }.
expected-text = expected text in quotes, not { $given }.
expected-length = expected 1 to { $most } characters, not { $count }.
expected-truth = expected true or false, not { $given }.
control-character = it holds a control character.
still-using = Still using { $given }.
no-such-square = unknown square { $given }. They run from 0 to { $most }.
which-square = { $given } could be any of { $list }. Give its full name or its number.
nobody-can-own = Nobody can own { $name }.

## Rules, and positions that could not arise. $built is a property with buildings.

speed-die-needs-two = The Speed Die needs two white dice, for its Bus and its three of a kind.
speed-die-sides = With the Speed Die, the white dice have a limit of { $sides } sides.
speed-die-squares = With the Speed Die, a board has a limit of { $squares } squares.
snake-eyes-needs-two = A prize for two ones needs two dice.
too-many-dealt = The board has only { $most } properties, so the players cannot be dealt { $count } each.
dealt-too-dear = { $count } dealt properties can cost { MONEY($amount) }, which is more than a player has. Deal fewer, or make them free.
too-many-houses = { $square } has too many houses: under these rules a hotel follows { $most }.
trapped-for-ever = A token can be trapped for ever in more than one part of the board, so the long-run odds depend on where it ends up. Change the cards or the dice so that it can get out.
deck-size = { $name } has { $count } cards, and a deck takes 1 to { $most }.
same-name = Two players are named { $given }. Rename one.
needs-a-person = One of the players must be a person.
owned-twice = { $square } is owned twice, by { who } and by { whom }. Give it to one of them.
misplaced = { $cause ->
    [never_jailed] { $who } cannot be In Jail: under these rules nothing sends a token there.
    [sends_to_jail] { $who } cannot be on { $square }: it sends a token straight to jail.
    [cards_move_on] { $who } cannot be on { $square }: every card there moves a token on.
    [too_long] { $who } has been in jail for longer than these rules allow.
   *[has_tried] { $who } has tried for doubles, so must be In Jail.
} Place the token again.
no-cards-to-hold = { $who } cannot hold a jail card: these rules have no cards.
pot-without-rule = There is money on Free Parking, but the house rule free_parking_pot is off.
too-many = The players have { $count } { $what ->
    [houses] houses
    [hotels] hotels
   *[cards] jail cards
}, but the game has only { $most }.
only-streets = { $built } cannot have buildings: only streets can.
needs-whole-set = Buildings on { $built } need the whole set, but { $who } does not own { $square }.
mortgaged-but-built = { $square } cannot be mortgaged while { $built } has buildings.
uneven = The houses are uneven: { $built } has { $count } more than { $square }. Streets of one set may differ by one house at most.
too-few-buildings = The game has too few houses or hotels to build more on { $square }.
sell-first = { $square } has buildings. Sell them first.
needs-an-owner = { $square } needs an owner first.
not-owned-yet = Nobody owns { $square } yet, so it cannot be traded.
too-many-deeds = A trade can have up to { $most } properties, and this one has { $count }.
against-the-rules = That cannot be done: { $problem }

## Links.

unknown-part = The link has an unknown part, { $given }.
link-cut-short = The link was cut short: a whole one ends with v={ $count }.
other-link = Its format is { $given }, and this site reads { $count }.
later-link = { other-link } A later release made it, so it may be misread here.
players-in-link = A game takes { $least } to { $most } players, and the link has { $count }.
part-of-player = { $name }, { $part ->
    [deeds] properties
    [cards] jail cards
   *[other] { $part }
}
expected-deed = expected a property such as 3, 3h2 or 3m, not { $given }.
on-both-sides = { $square } is on both sides of the trade.
takes-two = a trade takes two players.
position-left-out = The position in the link could not happen in a real game, so it was left out.
no-such-recording = The link is to a recording that this site does not have.
bots-have-changed = The bots or the rules have changed since the link was made, so seed { $seed } may now give a different game.
damaged-link = it was cut short, or it is damaged.

## Files.

the-file = The file
file-too-large = it is larger than the limit of 1 MB.
not-a-text-file = not a text file in a known encoding. Save it as UTF-8.
not-toml = expected a TOML file, with lines such as key = value, and not CSV, JSON or a spreadsheet. The manual's page “Position files” has the format and an example.
needs-quotes = line { $line }: to write { $given }, put it in quotes: "{ $given }".
bad-toml = not valid TOML: { $cause }, at line { $line } in { $given }.
later-file = its format is { $given }, and this site reads up to { $count }.
other-edition = it is for the edition { $given }, and this site is for { $ours }, the { $name }.
players-in-file = a game takes { $least } to { $most } players, each under [[players]], not { $count }.
short-stay-only = rules: doubles_survive_jail takes only the short jail stay.
pot-in-file = pot: there is a pot only with free_parking_pot = true under [rules].
key-missing = { $name }: this key is missing.
dotted-name = this name has a full stop, so put it in quotes: "{ $name }".
listed-twice = { $name } is listed twice.
given-twice = { $given } is given twice.
expected-level = { $square }: expected 0 to 4 houses, "hotel" or "mortgaged", not { $given }.
expected-table = expected a table, not { $given }.
damaged-game = it is not a saved game, or it is damaged.
game-too-large = it is too large to be a saved game.
later-game = a later release of monocalc saved it. Reload the page to get the latest.
wrong-checksum = it is damaged or was edited: it does not match its checksum.
other-board = it was played on another board, { $given }, and this site plays the { $name }.

## The engine.

engine-failed = { $failure ->
    [unsupported] This browser has no WebAssembly, which the engine needs. Switch it on, or use another browser.
    [absent] The engine could not be downloaded. Check your connection, and reload the page.
    [unusable] This browser could not read the engine. Reload the page; if that fails, update the browser.
   *[trap] The engine failed on { $seed ->
        [none] this position
       *[other] seed { $seed }
    } ({ $cause }). This is a fault in monocalc, not in your input. Please report it with this page's link.
}
recordings-absent = The recorded games could not be downloaded. Reload the page.
