"""What the network knows of each player.

Money is counted in `odds.unit`, the average price of a deed. No feature is the cash alone, so
that mortgaging, which can be undone, hardly moves the chances.
"""

from monocalc.bots.valuation.records import INPUTS

# Each with the sign of its weights: more of it can only help (1), only hurt (-1), or either (0).
FEATURES = {
    "loose_rent": 1,  # of deeds outside complete colour sets, mortgaged or not
    "built_rent": 1,  # of complete colour sets as they stand
    "traffic": 1,  # how often those are landed on: a rare large rent may never be paid
    "pieces": 0,  # shares of incomplete colour sets, by their strength
    "open_sets": 0,  # those that no rival has a deed of
    "near_sets": 0,  # those that lack one deed, which a rival holds
    "shared_sets": 0,  # those in which one rival has deeds too
    "promise": 1,  # the rent to expect with no trades, once all is sold and built
    "best_swap": 0,  # two sets that are split with the same rival
    "rivals_promise": -1,  # the largest of a rival
    "lead": 1,  # in promise over the best rival, as a share of both
    "unowned": 0,
    "rivals": 0,
    "turn_order": 0,
    "reluctance": 0,  # of the table to part with deeds
    "complete_sets": 0,  # anyone's, as a share of all
    "spare": 1,  # cash, and mortgages outside complete colour sets
    "clear_cash": 1,  # cash after lifting every mortgage
    "raisable": 1,  # cash after selling and mortgaging everything
    "reach": 1,  # the rent of complete sets after building with the spare
    "reach_soon": 1,  # and with a little more
    "reach_later": 1,  # and with much more
    "rent_coming": 1,  # the reach, weighted by where the rivals' tokens stand
    "rent_ahead": -1,  # the rivals' reach, weighted by where this player's token stands
    "rivals_reach": -1,
    "best_rival": -1,  # the largest reach_soon of a rival
    "rivals_spare": -1,
    "runway": 1,  # how long the spare would pay the rivals' reach
}
(
    LOOSE_RENT,
    BUILT_RENT,
    TRAFFIC,
    PIECES,
    OPEN_SETS,
    NEAR_SETS,
    SHARED_SETS,
    PROMISE,
    BEST_SWAP,
    RIVALS_PROMISE,
    LEAD,
    UNOWNED,
    RIVALS,
    TURN_ORDER,
    RELUCTANCE,
    COMPLETE_SETS,
    SPARE,
    CLEAR_CASH,
    RAISABLE,
    REACH,
    REACH_SOON,
    REACH_LATER,
    RENT_COMING,
    RENT_AHEAD,
    RIVALS_REACH,
    BEST_RIVAL,
    RIVALS_SPARE,
    RUNWAY,
) = range(INPUTS)

FIRST_GOAL = 3  # houses on every set before any gets more
RENT_SCALE, CASH_SCALE, RUNWAY_SCALE = 4.0, 0.25, 0.05  # bring each to about 1
