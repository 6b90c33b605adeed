### Your rules and your box, in the browser.

your-box = Your box
our-rules = Our rules
tap-to-rename = Tap a square to rename it.
new-name = Your name for { $square }
paste-list = Paste the names, one on each line, in the order of the board
use-list = Use these names
list-used = { $count ->
    [one] 1 square was named.
   *[other] { $count } squares were named. Check them on the board.
}
list-others = These are not streets: { $list }. If that is wrong, give the prices or the colours too.
list-not-used = The list was not used.
list-fault = Line { $line }, { $given }: { $cause ->
    [price] here { $name } would cost { $count }. A box must keep the usual prices, or one multiple of them all. To use just the names, leave out the prices.
    [unnumbered] it has no number, as the other lines do.
    [number] its number does not follow the one before. Is a line missing?
    [gap] its price does not fit here. Is a line missing before it, or is it one too many?
   *[unreadable] it has no name, or its price cannot be read.
}
list-length = It has { $count } names, and ends at line { $line }. Give all { $all } squares, or the { $most } properties, or the { $least } streets.
currency = Currency
sign-after = Write it after the amount
scale = Scale
scale-key = { MONEY($amount) } for passing Go (×{ $count })
usual-box = Back to the usual box
shared-box = These are somebody else's rules and box. Yours have not changed.
may-clear-box = { may-clear } To keep a copy, press { copy-link }.
print-sheet = Print the sheet
your-sheet = Odds and advice for your box
chance-a-roll = Chance on each roll
set-cost = Cost
rent-a-round = Rent a round
payback = Rounds to pay for itself
last-street = The last street is worth
rules-of-thumb = Rules of thumb
about-sheet = Cost and rent are for the whole set, with three houses on each street. They are exact, for three opponents who { $stay ->
    [long] stay in jail
   *[short] pay to leave jail
}. A last street's worth in a trade comes from simulated games by the rulebook.
