"""How a token moves: the dice, the jail, and what each square and each card does to it."""

from monocalc.engine.game.codes import (
    BANK,
    CORRECTED_RULES,
    LONGEST_RUN,
    NONE,
    SCALED_RULES,
    Action,
    Ask,
    Effect,
    Ground,
    Stage,
)
from monocalc.engine.game.decks import put_back, take
from monocalc.engine.game.deeds import buyers, rent_at, worth
from monocalc.engine.game.ledger import is_standing, note, owe, pay
from monocalc.engine.game.records import Board, State
from monocalc.engine.game.streams import below
from monocalc.rules.board import (
    BUS,
    MR_MONOPOLY,
    NOT_ROLLED,
    RAILROAD_CARD_FACTOR,
    SPEED_DIE,
    UTILITY_CARD_FACTOR,
)
from monocalc.rules.edition import GO
from monocalc.rules.position import MORTGAGED
from monocalc.rules.switches import DOUBLES_TO_JAIL
from monocalc.runtime.marks import kernel

_BUS_MOVES = 3
_ONWARD = (Effect.ADVANCE, Effect.NEAREST, Effect.NEXT, Effect.FORWARD)


@kernel
def throw_speed_die(game: State, board: Board) -> int:
    """It has random numbers of its own, so that the white dice fall as they would without it."""
    if not board.speed_die:
        return NOT_ROLLED
    return SPEED_DIE[below(game.hidden.speed_die_stream, len(SPEED_DIE))]


@kernel
def rolls_speed_die(game: State, board: Board) -> bool:
    """Not on the first lap, and not when trying for doubles."""
    return game.at[game.roller] != board.length and not game.first_lap >> game.roller & 1


@kernel
def choice_given(first: int, second: int, face: int) -> Ask:
    """The decision that these dice put to the roller, if any."""
    if face == BUS:
        return Ask.BUS
    return Ask.TRIPLE if first == second == face < BUS else Ask.NOTHING


@kernel
def moves_offered(game: State, board: Board) -> int:
    """How many the pending decision has: none, unless it is BUS or TRIPLE."""
    return _BUS_MOVES * (game.asked == Ask.BUS) + board.length * (game.asked == Ask.TRIPLE)


@kernel
def steps_of_move(game: State, move: int) -> int:
    """A Bus goes by one white die, the other, or both. Three of a kind goes up to a whole lap."""
    if game.asked == Ask.TRIPLE:
        return move + 1
    return game.dice if move == 2 else game.dice - game.first_die if move else game.first_die


@kernel
def steps_to(game: State, board: Board, square: int) -> int:
    """Of the longest move on offer that ends on a square; 0 if none does."""
    longest = 0
    for move in range(moves_offered(game, board)):
        steps = steps_of_move(game, move)
        if (game.at[game.roller] + steps) % board.length == square:
            longest = max(longest, steps)
    return longest


@kernel
def mr_monopolys_steps(game: State, board: Board) -> int:
    """To the next deed that the bank holds, or else to the next rent; 0 if there is neither."""
    to_rent = 0
    for steps in range(1, board.length):
        square = (game.at[game.roller] + steps) % board.length
        owner = game.owner[square]
        if board.group[square] >= 0 and owner == BANK:
            return steps
        if not to_rent and owner >= 0 and owner != game.roller and game.level[square] != MORTGAGED:
            to_rent = steps * (board.jail_rent_share > 0 or game.at[owner] != board.length)
    return to_rent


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
    game.dice, game.drawn = first + second, 0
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
    is_last_try = is_jailed and game.jail_tries[seat] + 1 >= board.most_jail_turns
    stays = is_third or (is_jailed and not is_double and not is_last_try)
    if is_jailed and not stays:
        leave_jail(game, board)
    if game.logging:
        waits = stays or choice != Ask.NOTHING
        to = game.at[seat] if waits else (game.at[seat] + game.dice) % board.length
        note(game, Action.ROLL, seat, to, first + second, face, first)
    if board.snake_eyes and first == second == 1:
        pay(game, seat, BANK, -board.snake_eyes, Action.SNAKE_EYES, NONE)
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
    return board.pay_before_last_try and game.jail_tries[game.roller] + 1 >= board.most_jail_turns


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
        if owner == BANK and buyers(game, board) >> seat & 1:
            game.asked, game.actor, game.square = Ask.BUY, seat, square
        elif owner != BANK and owner != seat and game.level[square] != MORTGAGED:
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
        game.pot = board.pot_start
    game.by_card = False


@kernel
def needs_fresh_roll(game: State, board: Board, square: int) -> bool:
    return game.by_card and board.utility_card_fresh_roll and board.kind[square] == Ground.UTILITY


@kernel
def charge(game: State, board: Board, square: int, rent: int, dice: int) -> int:
    """What a deed with this rent charges the token that has just arrived."""
    if board.kind[square] == Ground.UTILITY:
        is_special = board.utility_card_fresh_roll or game.version < CORRECTED_RULES
        scale = board.scale if game.version >= SCALED_RULES else 1
        return dice * (UTILITY_CARD_FACTOR * scale if game.by_card and is_special else rent)
    return rent * (RAILROAD_CARD_FACTOR if game.by_card else 1)


@kernel
def rent_for(game: State, board: Board, square: int, dice: int) -> int:
    """What the roller owes on arriving at a square, if a utility charges on these dice."""
    owner = game.owner[square]
    if owner < 0 or owner == game.roller or game.level[square] == MORTGAGED:
        return 0
    rent = charge(game, board, square, rent_at(game, board, square, game.level[square]), dice)
    return int(rent * board.jail_rent_share + 0.5) if game.at[owner] == board.length else rent


@kernel
def _rent_due(game: State, board: Board, square: int) -> int:
    dice = game.dice
    if needs_fresh_roll(game, board, square):
        first, second = throw(game, board)
        dice = game.fresh_roll or first + second
    return rent_for(game, board, square, dice)


@kernel
def draw(game: State, board: Board) -> None:
    game.stage, game.drawn = Stage.END, game.drawn + (not board.replace_cards)
    card = take(game, board, game.deck) if game.drawn <= LONGEST_RUN else NONE
    if card != NONE:
        play_card(game, board, card)


@kernel
def play_card(game: State, board: Board, card: int) -> None:
    game.stage = Stage.END
    if not board.replace_cards:
        if board.effect[card] == Effect.JAIL_FREE:
            game.keeper[card] = game.roller
            game.jail_cards[game.roller] += 1
        else:
            put_back(game, board, card)
    obey(game, board, card)


@kernel
def obey(game: State, board: Board, card: int) -> None:
    seat, effect, amount = game.roller, board.effect[card], board.card_amount[card]
    to = _destination(board, card, game.at[seat])
    note(game, Action.CARD, seat, to, 0, NONE, card)
    if effect in _ONWARD:
        game.by_card = effect == Effect.NEAREST
        move_forward(game, board, (to - game.at[seat]) % board.length)
    elif effect == Effect.BACK or effect == Effect.BACK_TO:
        game.at[seat], game.stage = to, Stage.LAND
    elif effect == Effect.JAIL:
        send_to_jail(game, board)
    elif effect == Effect.CASH and amount > 0:
        pay(game, seat, BANK, -amount, Action.CARD_CASH, NONE)
    elif effect == Effect.CASH:
        owe(game, seat, BANK, -amount, Action.CARD_CASH, NONE, False)
    elif effect == Effect.REPAIRS:
        owe(game, seat, BANK, _repairs(game, board, card), Action.CARD_CASH, NONE, False)
    elif effect == Effect.EACH_PLAYER:
        for step in range(game.players - 1, 0, -1):  # so that the next player settles first
            other = (seat + step) % game.players
            if is_standing(game, other):
                debtor, creditor = (other, seat) if amount > 0 else (seat, other)
                owe(game, debtor, creditor, abs(amount), Action.CARD_CASH, NONE, False)
    elif effect == Effect.FINE_OR_DRAW:
        game.asked, game.actor, game.amount = Ask.FINE, seat, amount
        game.deck = board.card_detail[card]


@kernel
def _destination(board: Board, card: int, square: int) -> int:
    """The square on which a card leaves the token that drew it on `square`."""
    effect, detail = board.effect[card], board.card_detail[card]
    if effect == Effect.ADVANCE or effect == Effect.BACK_TO:
        square = detail
    elif effect == Effect.BACK or effect == Effect.FORWARD:
        square = (square + (detail if effect == Effect.FORWARD else -detail)) % board.length
    elif effect == Effect.NEAREST or effect == Effect.NEXT:
        while board.kind[square] != detail:
            square = (square + 1) % board.length
    return square


@kernel
def _repairs(game: State, board: Board, card: int) -> int:
    cost = 0
    for index in range(board.deed_count):
        square = board.deeds[index]
        level = game.level[square]
        if game.owner[square] == game.roller and level > 0:
            is_hotel = level == game.hotel
            cost += board.card_detail[card] if is_hotel else level * board.card_amount[card]
    return cost
