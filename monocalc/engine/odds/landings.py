"""Where a token lands: in the long run, and in the next turns from a given place."""

from monocalc.engine.bots.answering import steer
from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import BANK, NONE, VERSION, Stage
from monocalc.engine.game.moving import leave_jail, roll
from monocalc.engine.game.records import Board, ByGroup, ByPlace, State
from monocalc.engine.odds.outlook import Lookout, set_out
from monocalc.engine.odds.traffic import play_average_turn, play_starts, play_turn
from monocalc.engine.valuation.records import Odds
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, copy_record

TRIPLE = 2  # each die of a supposed three of a kind: a utility charges on the middle one


class Landings(Record):
    """The columns of the table `landing`."""

    per_roll: ByPlace[float]
    per_turn: ByPlace[float]
    turn_end: ByPlace[float]
    stops: ByPlace[float]
    traps: int  # with more than one, the long run depends on where the token ends up
    lookout: Lookout


class Reach(Record):
    """The chance of at least one landing."""

    # From the host.
    turns: int  # 0 for the next roll alone
    is_steered: bool  # the player takes the Speed Die's best move, and not any
    is_picked: ByGroup[bool]
    # From `find_reach`.
    of_place: ByPlace[float]
    of_set: ByGroup[float]
    of_picked: float
    lookout: Lookout


@kernel
def clear_the_board(game: State, board: Board) -> None:
    """Make a blank record a game in which one player is alone, and nothing is owned."""
    game.players, game.version, game.hotel = 1, VERSION, board.houses_before_hotel + 1
    for square in range(board.length):
        game.owner[square] = BANK


@entry
def find_landings(board: Board, found: Landings) -> None:
    game, traffic, rolls = found.lookout.game, found.lookout.traffic, 0.0
    clear_the_board(game, board)
    set_out(game, board, found.lookout, 0, board.stay)
    play_starts(game, board, traffic, 0)
    found.traps = play_average_turn(game, board, traffic)
    for place in range(board.length + 1):
        found.per_turn[place] = max(traffic.landed[place] - traffic.passed[place], 0.0)
        rolls += found.per_turn[place]
    for place in range(board.length + 1):
        found.per_roll[place] = found.per_turn[place] / rolls
        found.stops[place] = traffic.landed[place] / rolls
    for start in range(traffic.starts):
        found.turn_end[min(start, board.length)] += traffic.ended[start]


@entry
def find_reach(game: State, board: Board, odds: Odds, bots: Bots, reach: Reach) -> None:
    """For the roller's token."""
    lookout, is_target = reach.lookout, reach.lookout.traffic.is_target
    if reach.is_steered:
        _weigh_moves(game, board, odds, bots, lookout)
    set_out(game, board, lookout, game.roller, board.stay)
    lookout.traffic.is_one_roll, lookout.traffic.first_lap = reach.turns == 0, 0
    for place in range(board.length + 1):
        is_target[place] = True
        reach.of_place[place] = _at_least_once(game, board, reach)
        is_target[place] = False
    for group in range(board.groups):
        for square in range(board.length):
            is_target[square] = board.group[square] == group
        reach.of_set[group] = _at_least_once(game, board, reach)
    for square in range(board.length):
        is_target[square] = board.group[square] != NONE and reach.is_picked[board.group[square]]
    reach.of_picked = _at_least_once(game, board, reach)


@kernel
def _at_least_once(game: State, board: Board, reach: Reach) -> float:
    traffic, total, seat = reach.lookout.traffic, 0.0, game.roller
    traffic.rolling[game.at[seat] + game.jail_tries[seat] * (traffic.tries > 0)] = 1.0
    for turn in range(max(reach.turns, 1)):
        for start in range(traffic.starts if turn else 0):
            traffic.rolling[start] = traffic.ended[start]
        play_turn(reach.lookout.game, board, traffic)
        for place in range(board.length + 1):
            total += traffic.caught[place].chance
    return min(total, 1.0)


@kernel
def _weigh_moves(game: State, board: Board, odds: Odds, bots: Bots, lookout: Lookout) -> None:
    """What the roller's bot makes of a move from each place to each square."""
    places = board.length + 1
    for place in range(board.length + (board.jail != NONE)):
        copy_record(lookout.game, game)
        lookout.game.at[game.roller] = place
        pose_throw(lookout.game, board, game.roller, TRIPLE, TRIPLE, TRIPLE)
        steer(lookout.game, board, odds, bots)
        for square in range(board.length):
            lookout.traffic.worth[place * places + square] = bots.square_worth[square]


@kernel
def pose_throw(game: State, board: Board, seat: int, first: int, second: int, face: int) -> None:
    """Let a player of a position throw these dice. One who is in jail has just left it."""
    game.roller, game.stage, game.first_lap = seat, Stage.ROLL, game.first_lap & ~(1 << seat)
    if game.at[seat] == board.length:
        leave_jail(game, board)
    roll(game, board, first, second, face)
