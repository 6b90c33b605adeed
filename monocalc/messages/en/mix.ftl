### A reader's own mix of house rules. Its page is in English on every site.

the-players = The players
who-trades = { $bot ->
    [holder] Nobody trades
   *[varied] Everybody trades
}
tick-a-rule = Tick a rule, and your browser plays it against the rulebook.
exact-figure = { $figure ->
    [odds] the odds of each square
    [rents] the average rents
    [payback] how soon a property pays for itself
   *[bank] what the bank pays
}
figures-kept = Our exact figures still hold for { $list }.
figures-moved = These rules change { $list }.
rulebook = Rulebook
your-mix = Your mix
typical-rounds = Typical length, in rounds
typical-minutes = In minutes, at 30 seconds a turn
never-end = Games that never end
first-gain = Gain from going first, in points
wins-with = First with { $name } wins
from-to = { $low } to { $high }
about-mix = Four bots have played { $count } games each way, on the same dice. The small figures are 95% intervals. The gain from going first is that player's share of the wins, less a quarter. A set's figure is how often the first player to complete it went on to win. This command plays the same games:
play-more = Play more games
