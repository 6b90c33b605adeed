"""What lies ahead of each player of a game: income a round, the rents of the next turn, and jail.

Incomes are long-run averages for a round in which each player has one turn and nothing is built.
"""

from monocalc.engine.game.codes import Ask
from monocalc.engine.game.deeds import level_range, raisable, rent_at, usual_rent
from monocalc.engine.game.ledger import is_standing, players_left
from monocalc.engine.game.records import Board, BySeat, State
from monocalc.engine.odds.traffic import Traffic, play_turn
from monocalc.engine.valuation.records import Earnings, Odds
from monocalc.rules.position import MORTGAGED
from monocalc.rules.switches import MOST_JAIL_TURNS
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, copy_record


class Lookout(Record):
    """Room in which to play one player's next turn."""

    game: State
    traffic: Traffic


class Prospect(Record):
    rent_in: float
    rent_out: float
    from_bank: float  # repairs included; the cards that pay between players cancel out
    net: float
    means: int  # cash, and all that selling and mortgaging would raise
    # The chance that next turn's rents come to more than the cash, and to more than the means.
    risk: float
    ruin: float


class Outlook(Record):
    stays: int  # from the host: the seats that will try for doubles, if they are in jail
    prospects: BySeat[Prospect]
    lookout: Lookout


@entry
def look_ahead(game: State, board: Board, odds: Odds, outlook: Outlook) -> None:
    own = odds.own_stay
    for seat in range(game.players):
        found, stays = outlook.prospects[seat], outlook.stays >> seat & 1 > 0
        found.rent_in, found.from_bank = rent_per_round(game, board, odds, seat), own.wage
        found.rent_out = _rivals_rent(game, board, own, seat) * _share_collected(board, own)
        for square in range(board.length):
            level = max(game.level[square], 0) * (game.owner[square] == seat)
            is_hotel = level == game.hotel
            found.from_bank -= own.hotel_repairs if is_hotel else level * own.house_repairs
        found.net = found.rent_in - found.rent_out + found.from_bank
        found.means = raisable(game, board, seat)
        found.risk = rent_risk(game, board, outlook.lookout, seat, game.cash[seat], stays)
        found.ruin = rent_risk(game, board, outlook.lookout, seat, found.means, stays)


@kernel
def deed_rent(game: State, board: Board, earnings: Earnings, square: int, level: int) -> float:
    """What a deed at some level is owed in one rival's turn."""
    rent = earnings.rents[square] * rent_at(game, board, square, level)
    return 0.0 if level == MORTGAGED else rent + earnings.flat_rent[square]


@kernel
def _rent_of(game: State, board: Board, earnings: Earnings, seat: int) -> float:
    total = 0.0
    for square in range(board.length):
        if game.owner[square] == seat:
            total += deed_rent(game, board, earnings, square, game.level[square])
    return total


@kernel
def _rivals_rent(game: State, board: Board, earnings: Earnings, seat: int) -> float:
    total = 0.0
    for rival in range(game.players):
        total += _rent_of(game, board, earnings, rival) * (rival != seat)
    return total


@kernel
def _share_collected(board: Board, earnings: Earnings) -> float:
    """Of the rents that are owed, if an owner in jail collects less."""
    return 1 - earnings.jailed * (1 - board.jail_rent_share)


@kernel
def rent_per_round(game: State, board: Board, odds: Odds, seat: int) -> float:
    each = _rent_of(game, board, odds.own_stay, seat) * _share_collected(board, odds.own_stay)
    return each * (players_left(game) - 1)


@kernel
def gain_from_staying(game: State, board: Board, odds: Odds, seat: int) -> float:
    """What always staying in jail gains a turn, over always paying. Unsold deeds do not count."""
    short, long = odds.short_stay, odds.long_stay
    saved = _rivals_rent(game, board, short, seat) - _rivals_rent(game, board, long, seat)
    own = _rent_of(game, board, odds.own_stay, seat) * (players_left(game) - 1)
    forgone = own * (_share_collected(board, short) - _share_collected(board, long))
    return saved - (short.wage - long.wage) - forgone


@kernel
def set_out(game: State, board: Board, lookout: Lookout, seat: int, tries: int) -> None:
    """Make ready to follow a player's token, who tries for doubles so often before paying."""
    own, traffic = lookout.game, lookout.traffic
    copy_record(own, game)
    own.roller, own.asked, own.debt_count, own.logging = seat, Ask.NOTHING, 0, False
    own.goes_on = own.by_card = False
    traffic.tries, traffic.first_lap = tries, game.first_lap
    traffic.keeps_doubles = board.doubles_survive_jail and board.three_doubles and not tries


@kernel
def rent_risk(
    game: State, board: Board, lookout: Lookout, seat: int, limit: int, stays: bool
) -> float:
    """The chance that the rents of a player's next turn come to more than a limit.

    A fresh roll counts as an average one. After a Bus or three of a kind the player moves to where
    the rent is least, so this is the danger that cannot be dodged.
    """
    traffic, places, total = lookout.traffic, board.length + 1, 0.0
    if not is_standing(game, seat):
        return 0.0
    set_out(game, board, lookout, seat, MOST_JAIL_TURNS * stays)
    for square in range(board.length * board.speed_die):
        is_rivals = game.owner[square] >= 0 and game.owner[square] != seat
        rent = usual_rent(game, board, square, game.level[square]) if is_rivals else 0
        for place in range(places):
            traffic.worth[place * places + square] = -rent
    traffic.has_limit, traffic.limit = True, max(limit, 0)
    traffic.rolling[game.at[seat] + game.jail_tries[seat] * stays] = 1.0
    play_turn(lookout.game, board, traffic)
    for place in range(places):
        total += traffic.caught[place].chance
    return min(total, 1.0)


@kernel
def risk_of_a_sale(game: State, board: Board, lookout: Lookout, seat: int, stays: bool) -> float:
    """The chance that next turn's rents come to more than cash and mortgages can pay."""
    funds = game.cash[seat]
    for square in range(board.length):
        if game.owner[square] == seat and game.level[square] == 0:
            funds += board.loan[square] * (level_range(game, board, board.group[square])[1] == 0)
    return rent_risk(game, board, lookout, seat, funds, stays)


@kernel
def chance_of_reaching(game: State, board: Board, lookout: Lookout, seat: int, group: int) -> float:
    """That a player lands on a set in their next turn. One who is in jail stays there."""
    traffic, total = lookout.traffic, 0.0
    set_out(game, board, lookout, seat, MOST_JAIL_TURNS)
    for square in range(board.length):
        traffic.is_target[square] = board.group[square] == group
    traffic.has_limit, traffic.rolling[game.at[seat] + game.jail_tries[seat]] = False, 1.0
    play_turn(lookout.game, board, traffic)
    for square in range(board.length):
        total, traffic.is_target[square] = total + traffic.caught[square].chance, False
    return total * is_standing(game, seat)
