### The game and the puzzles in the browser.

## Before a game.

start = Start
players-are = The players are { $list }.
bot-level = { $level }
how-hard = How hard
table = { $table ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
}
your-rivals = Your rivals
manner = { $manner ->
    [hard] drives a hard bargain
    [easy] is easy to deal with
    [touchy] is quick to take offence
    [patient] is patient with offers
    [careful] keeps cash in hand
    [bold] builds boldly
    [keen] bids high
   *[thrifty] bids low
}, and likes { $name }.
options = Options
start-from = Start from
the-beginning = The beginning
who-plays = Who plays { $name }
personality-of = Personality of { $name }
plain = plain
likes = likes { $name }
about-seed = Seed (the same number gives the same dice)
speed-and-coach = Speed and coach
speed = Speed
speed-key = { $speed }
setting = { $name ->
    [warns] Warn me before a blunder
   *[stopsToBuild] Stop whenever I could build
}

## Keeping it.

kept-game = { $list }: seed { $seed }, { $count ->
    [one] 1 move
   *[other] { $count } moves
}
unreadable-game = A game that this page cannot read
game-not-opened = That game could not be opened.
kept-not-opened = The saved game could not be opened. It is kept, under { earlier-games }.
game-link-not-read = This link could not be read.
could-not-go-back = The game could not go back.
could-not-save = This browser could not save the game.
storage-full = Its storage is full or switched off. You can keep playing, but press { save-file } before you leave.
cannot-play-as = This page cannot play as { $list }.
stand-in = The most similar bot plays instead.
link-is-copied = The link is copied.
link-replays = It replays this game, as far as it has gone.
in-another-tab = This game has been continued in another tab.
continue-here = Continue here
back-to-the-game = Back to the game
play-on = Play on
dice-fixed-by = This game's dice are fixed by seed { $seed }.

## At the table.

round-and-pot = { round-of }{ $amount ->
    [0] { "" }
   *[other] , pot { MONEY($amount) }
}
face-bus = Bus
face-mr = Mr.
what-has-happened = What has happened
now-playing = Now playing: { who }.
bots-finishing = The bots are finishing the game…
shared-game = This is a game that somebody shared.
skip-to-the-end = Skip to the end
you-are-out = You are out of the game.
see-the-result = See the result
watch-the-rest = Watch the rest
home = Home
pause-to-build = Pause to build or trade
game-stopped = The game has stopped.
try-again = Try again
your-decision = Your decision
roll = Roll
continue = Continue
build = Build
properties = Properties
your-properties = Your properties
deed-key = { $action ->
    [hotel] Hotel
    [sell] Sell
    [mortgage] Mortgage
    [lift] Pay off
   *[build] House
} { $sum }
buy = Buy
auction-it = Auction it
leave-it = Leave it
your-top-bid = Your top bid
bid = Bid
pass = Pass
where-to-build = Where to build
buildings-wanted = Buildings wanted
answer-key = Answer
raise-for-me = Raise it for me
go-bankrupt = Go bankrupt
try-for-doubles = Try for doubles
pay = Pay { MONEY($amount) }
use-jail-card = Use your jail card
draw = Draw
tap-a-square = Tap a square, or pick it from the list.
square-to-move-to = Square to move to
move = Move
not-for-sale = Not for sale
or-price = or
your-price = Your price
what-do-you-want = Ask the price
bid-beyond-cash = That is { MONEY($amount) } more than your cash. You may have to mortgage or sell.
trade = Trade
counter = Counter
empty-offer = Tap the properties to trade, on the board or below.
trade-with = Trade with
you-pay = You pay
you-are-paid = You are paid
cash-in-offer = Cash in the offer
you-get = You get
you-give = You give
make-the-offer = Make the offer
cancel = Cancel

## The coach.

hint = Hint
set-it-up = Set it up
coach-checking = The coach is checking your move…
are-you-sure = Are you sure? That { $topic ->
    [bid] could lower
    [offer] could lower
   *[other] lowers
} the chance of winning by { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
play-it-anyway = Play it anyway
review = Review
review-of = Review of
review-unfinished = The review could not be finished.
decisions-reviewed = Decisions reviewed
winner = { $who } won!
a-draw = A draw
play-again = Play again
see-the-review = See the review
practise = Practise it
show = Show
rule-lost = { $count ->
    [one] One mistake
   *[other] { $count } mistakes
} cost { POINTS($chance) } points.
your-progress = Your progress
lost-by-game = These are the points that your mistakes cost in each game, with the latest on the right.
trend = { $count ->
    [one] The last game cost { POINTS($lately) }, and the one before { POINTS($before) }.
   *[other] The last { $count } games cost { POINTS($lately) } each, and the { $count } before them { POINTS($before) }.
}
rule-times = “{ rule-name }” ({ $count })
most-broken = The rules that you break most often are { $list }.
stays-here = This stays in your browser, and is not uploaded.
game-so-far = The game so far
points = points
in-round = Round { $round }. { $choice }
round-and-cost = Round { $round } ({ CHANGE($chance) })
missed-deal = Missed a good deal
mistake-in-round = Round { $round }: { $topic ->
    [missed] a missed deal
    [fine] the best decision
   *[other] a mistake
}
play-on-from-here = Play on from here

## Puzzles.

puzzle = Puzzle
puzzle-at = Puzzle { $count }, round { $round }
tap-for-rents = Tap a property to see its rents.
which-is-better = Which is better?
right = Right.
wrong = Not this time. { better }
puzzle-lead = The better choice is worth { POINTS($chance) } { MARGIN($margin, digits: 1) } points in the chance of winning.
timed-puzzle = { rounds-to-go }, and the richest player wins.
daily-puzzle = Today's puzzle
daily-at = Today's puzzle, round { $round }
no-such-puzzle = This link names no puzzle that we have.
another-is-shown = Another one is shown.
next-puzzle = Next puzzle
skip = Skip
topic = Topic
all-puzzles = All puzzles
puzzle-score = You have tried { $count } of the { $most } puzzles, and got { $right } right first time.
