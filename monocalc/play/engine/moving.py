"""The dice, the jail, and what a square does to the token that lands on it."""

from monocalc.game.cards import RAILROAD_CARD_FACTOR, UTILITY_CARD_FACTOR
from monocalc.game.dice import BUS, MR_MONOPOLY, NOT_ROLLED
from monocalc.game.edition import GO
from monocalc.game.holdings import MORTGAGED
from monocalc.game.rules import DOUBLES_TO_JAIL, MOST_JAIL_TURNS
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import BANK, CORRECTED_RULES, NONE, Action, Ask, Ground, Stage
from monocalc.play.engine.deeds import rent_at, worth
from monocalc.play.engine.ledger import note, owe, pay
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.speed_die import choice_given, mr_monopolys_steps, rolls_speed_die
from monocalc.play.engine.streams import below


@kernel
def throw(game: State, board: Board) -> tuple[int, int]:
    """The white dice. With only one, the second is 0."""
    first = below(game.hidden.dice_stream, board.sides) + 1
    return first, below(game.hidden.dice_stream, board.sides) + 1 if board.dice == 2 else 0


@kernel
def ways_to_throw(board: Board, total: int, is_double: int) -> tuple[int, int]:
    """Of the white dice: in how many ways they fall so, and the first die of one of those."""
    if board.dice == 1:
        return 1 - is_double, total
    doubles = 1 - total % 2
    ways = doubles if is_double else min(total - 1, 2 * board.sides + 1 - total) - doubles
    return ways, (total - 1 + is_double) // 2


@kernel
def roll(game: State, board: Board, first: int, second: int, face: int) -> None:
    """Find out whether these dice move the token. `face` is the Speed Die's."""
    seat, choice = game.roller, Ask.NOTHING
    game.rolls += 1
    game.dice = first + second
    if face and rolls_speed_die(game, board):
        choice, game.goes_on = choice_given(first, second, face), face == MR_MONOPOLY
        game.first_die, game.dice = first, game.dice + face * (face < BUS)
    else:
        face = NOT_ROLLED
    is_double = first == second and choice != Ask.TRIPLE
    game.rolls_again, game.stage = is_double, Stage.MOVE
    game.doubles += is_double
    is_jailed = game.at[seat] == board.length
    is_third = board.three_doubles and game.doubles == DOUBLES_TO_JAIL
    is_last_try = is_jailed and game.jail_tries[seat] + 1 == MOST_JAIL_TURNS
    stays = is_third or (is_jailed and not is_double and not is_last_try)
    if is_jailed and not stays:
        leave_jail(game, board)
    if game.logging:
        waits = stays or choice != Ask.NOTHING
        to = game.at[seat] if waits else (game.at[seat] + game.dice) % board.length
        note(game, Action.ROLL, seat, to, first + second, face, first)
    if stays:
        end_the_turn(game)
        if is_jailed:
            game.jail_tries[seat] += 1
        elif board.jail != NONE:
            send_to_jail(game, board)
    elif is_jailed and not is_double:
        owe(game, seat, BANK, board.jail_fine, Action.JAIL_FINE, NONE, False)
    elif is_jailed:
        game.rolls_again = board.jail_doubles_roll_again
    elif choice != Ask.NOTHING:
        game.asked, game.actor, game.stage = choice, seat, Stage.END


@kernel
def end_the_turn(game: State) -> None:
    game.rolls_again, game.goes_on, game.stage = False, False, Stage.END


@kernel
def go_on(game: State, board: Board) -> None:
    """Mr. Monopoly's move."""
    steps, game.goes_on = mr_monopolys_steps(game, board), False
    if steps:
        to = (game.at[game.roller] + steps) % board.length
        note(game, Action.MR_MONOPOLY, game.roller, to, 0, NONE, 0)
        move_forward(game, board, steps)


@kernel
def must_leave_jail(game: State, board: Board) -> bool:
    """Whether the roller may not try for doubles again."""
    return board.pay_before_last_try and game.jail_tries[game.roller] + 1 == MOST_JAIL_TURNS


@kernel
def leave_jail(game: State, board: Board) -> None:
    game.at[game.roller], game.jail_tries[game.roller] = board.jail, 0


@kernel
def pay_out_of_jail(game: State, board: Board) -> None:
    leave_jail(game, board)
    owe(game, game.roller, BANK, board.jail_fine, Action.JAIL_FINE, NONE, False)


@kernel
def send_to_jail(game: State, board: Board) -> None:
    game.at[game.roller] = board.length
    end_the_turn(game)
    note(game, Action.JAILED, game.roller, board.length, 0, NONE, 0)


@kernel
def move_forward(game: State, board: Board, steps: int) -> None:
    seat = game.roller
    to, salaries = game.at[seat] + steps, 0
    while to >= board.length:
        to, salaries = to - board.length, salaries + 1
    game.at[seat], game.stage = to, Stage.LAND
    if salaries:
        game.first_lap &= ~(1 << seat)
        salaries += to == GO and board.double_salary_on_go
        pay(game, seat, BANK, -salaries * board.salary, Action.SALARY, NONE)


@kernel
def land(game: State, board: Board) -> None:
    seat = game.roller
    square = game.at[seat]
    kind, owner = board.kind[square], game.owner[square]
    game.stage = Stage.END
    if board.group[square] != NONE:
        if owner == BANK:
            game.asked, game.actor, game.square = Ask.BUY, seat, square
        elif owner != seat and game.level[square] != MORTGAGED:
            owe(game, seat, owner, _rent_due(game, board, square), Action.RENT, square, False)
    elif kind == Ground.CARD and board.cards:
        game.deck, game.stage = board.deck[square], Stage.DRAW
    elif kind == Ground.TAX:
        tax = board.amount[square]
        if board.percent[square]:
            tax = min(tax, (worth(game, board, seat) * board.percent[square] + 50) // 100)
        owe(game, seat, BANK, tax, Action.TAX, square, False)
    elif kind == Ground.GO_TO_JAIL and board.go_to_jail:
        send_to_jail(game, board)
    elif kind == Ground.FREE and game.pot:
        pay(game, seat, BANK, -game.pot, Action.POT, square)
        game.pot = 0
    game.by_card = False


@kernel
def needs_fresh_roll(game: State, board: Board, square: int) -> bool:
    return game.by_card and board.utility_card_fresh_roll and board.kind[square] == Ground.UTILITY


@kernel
def charge(game: State, board: Board, square: int, rent: int, dice: int) -> int:
    """What a deed with this rent charges the token that has just arrived."""
    if board.kind[square] == Ground.UTILITY:
        is_special = board.utility_card_fresh_roll or game.version < CORRECTED_RULES
        return dice * (UTILITY_CARD_FACTOR if game.by_card and is_special else rent)
    return rent * (RAILROAD_CARD_FACTOR if game.by_card else 1)


@kernel
def _rent_due(game: State, board: Board, square: int) -> int:
    dice = game.dice
    if needs_fresh_roll(game, board, square):
        first, second = throw(game, board)
        dice = first + second
    rent = charge(game, board, square, rent_at(game, board, square, game.level[square]), dice)
    if game.at[game.owner[square]] == board.length:
        rent = int(rent * board.jail_rent_share + 0.5)
    return rent
