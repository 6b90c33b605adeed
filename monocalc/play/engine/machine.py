"""The state machine that every player drives: compiled bots, Python bots and people.

A game is one record, and `game.asked` says what it waits for:

    begin(game, board, seed, number)
    while game.asked != Ask.OVER:
        if game.asked == Ask.NOTHING:
            step(game, board)  # the engine's own move: a roll, a card, a payment
        else:
            act(game, board, answer)  # from the seat `game.actor`; see `Ask` for the choices

An illegal answer changes nothing but `game.fault`. With `game.logging` set, each call
leaves what it did in `game.events`.

**Managing.** Between any two turns, each seat that attends (`game.attends`) is asked to MANAGE
until it passes, the next roller last. The same happens while another player's debt is pending,
and to whoever has just made a deal.

**Debts.** Whatever is charged becomes a debt, which is settled as soon as the cash is there. A
player may buy, bid and agree to deals up to all that they can raise: the price is then a *chosen*
debt, met by selling and mortgaging alone.

**Deals.** An OFFER puts REPLY to the partner. A COUNTER refuses it and puts REPLY back to the
proposer. `game.reply[seat]` keeps the answer to a seat's latest offer.
"""

from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiling import entry, kernel
from monocalc.play.engine.auctions import auction_deed, request_building, take_bid, take_want
from monocalc.play.engine.buildings import sell_building
from monocalc.play.engine.codes import (
    AFTER_NEWS,
    AFTER_OWN_TURN,
    BANK,
    BEFORE_OWN_TURN,
    BETWEEN_OTHER_TURNS,
    FOR_SALE,
    MOST_OFFERS,
    NONE,
    Action,
    Ask,
    Fault,
    Stage,
)
from monocalc.play.engine.deals import close_deal, note_offer
from monocalc.play.engine.debts import collect, go_bankrupt
from monocalc.play.engine.decks import pass_jail_cards, shuffle
from monocalc.play.engine.deeds import lift_cost
from monocalc.play.engine.drawing import draw
from monocalc.play.engine.ledger import note, owe, pay
from monocalc.play.engine.legality import fault
from monocalc.play.engine.moving import land, leave_jail, move_forward, roll
from monocalc.play.engine.records import Answer, Board, Game
from monocalc.play.engine.seating import first_of
from monocalc.play.engine.streams import CARDS, DICE, seed_stream
from monocalc.play.structs import copy_record


@entry
def begin(game: Game, board: Board, seed: int, number: int) -> None:
    """Seed the dice and shuffle the decks. On a copy of a game, this gives it another future."""
    seed_stream(game.dice_stream, seed, number, DICE)
    seed_stream(game.card_stream, seed, number, CARDS)
    shuffle(game, board)


@entry
def step(game: Game, board: Board) -> None:
    """Do the next thing that takes no decision, or find the next decision."""
    game.event_count = 0
    if game.debt_count:
        collect(game, board)
    elif game.for_sale:
        _auction_estate(game, board)
    elif game.waiting:
        game.asked = Ask.MANAGE
        game.actor = game.floor = first_of(game, game.waiting, game.floor)
    else:
        _play_turn(game, board)


@kernel
def _play_turn(game: Game, board: Board) -> None:
    """Go through the stages of a turn until something needs settling or deciding."""
    if game.stage == Stage.END:
        _end_turn(game, board)
    if game.stage == Stage.OPEN:
        _open_turn(game)
    if game.stage == Stage.START and not game.waiting:
        game.turns += 1
        game.doubles, game.stage = 0, Stage.ROLL
        if game.at[game.roller] == board.length:
            game.asked, game.actor = Ask.JAIL, game.roller
            return
    if game.stage == Stage.ROLL:
        roll(game, board)
    if game.stage == Stage.MOVE and not game.debt_count:
        move_forward(game, board, game.dice)
    if game.stage == Stage.LAND:
        land(game, board)
    if game.stage == Stage.DRAW:
        draw(game, board)


@kernel
def _end_turn(game: Game, board: Board) -> None:
    if game.rolls_again:
        game.stage = Stage.ROLL
        return
    following = first_of(game, game.standing, game.roller + 1)
    if following <= game.roller:
        if game.rounds == board.most_rounds:
            game.asked = Ask.OVER
            note(game, Action.CAPPED, NONE, NONE, 0, NONE, 0)
            return
        game.rounds += 1
    game.last_roller, game.roller, game.stage = game.roller, following, Stage.OPEN


@kernel
def _open_turn(game: Game) -> None:
    game.offers_left[game.roller] = MOST_OFFERS
    for seat in range(game.players):
        occasion = BETWEEN_OTHER_TURNS
        if seat == game.roller:
            occasion = BEFORE_OWN_TURN
        elif seat == game.last_roller:
            occasion = AFTER_OWN_TURN
        occasion |= AFTER_NEWS * (game.has_news >> seat & 1)
        game.waiting |= (game.attends[seat] & occasion > 0) << seat
    game.waiting &= game.standing
    game.floor, game.stage = game.roller + 1, Stage.START


@kernel
def _auction_estate(game: Game, board: Board) -> None:
    square = 0
    while game.owner[square] != FOR_SALE:
        square += 1
    game.owner[square] = BANK
    game.for_sale -= 1
    auction_deed(game, square)


@entry
def act(game: Game, board: Board, answer: Answer) -> None:
    """Apply the actor's answer to the pending decision."""
    game.fault = fault(game, board, answer)
    if game.fault != Fault.NONE:
        return
    asked, seat, action = game.asked, game.actor, answer.action
    game.asked, game.event_count = Ask.NOTHING, 0
    if action == Action.OFFER or action == Action.COUNTER:
        _offer(game, answer)
        return
    is_bid = action == Action.BID
    square = game.square if asked == Ask.BUY or asked == Ask.BID else NONE
    if Action.BUILD <= action <= Action.LIFT or (asked == Ask.BID_BUILDING and is_bid):
        square = answer.square
    amount = answer.amount if is_bid or action == Action.WANT else 0
    note(game, action, seat, square, amount, game.deal.proposer if asked == Ask.REPLY else NONE, 0)
    if asked == Ask.MANAGE and action == Action.PASS:
        game.waiting &= ~(1 << seat)
        game.has_news &= ~(1 << seat)
    elif asked == Ask.MANAGE or asked == Ask.DEBT:
        _manage(game, board, action, square)
    elif asked == Ask.BID or asked == Ask.BID_BUILDING:
        take_bid(game, board, asked, square, amount)
    elif asked == Ask.WANT:
        take_want(game, board, amount)
    else:
        _choose(game, board, asked, action)


@kernel
def _offer(game: Game, answer: Answer) -> None:
    seat, deal = game.actor, answer.deal
    if answer.action == Action.OFFER:
        game.opener = seat
    else:
        game.reply[deal.partner] = Action.COUNTER
    if seat == game.opener:
        game.offers_left[seat] -= 1
    note_offer(game, answer.action, deal)
    copy_record(game.deal, deal)
    game.asked, game.actor = Ask.REPLY, deal.partner


@kernel
def _manage(game: Game, board: Board, action: int, square: int) -> None:
    seat = game.actor
    if action == Action.BUILD:
        request_building(game, board, square)
    elif action == Action.SELL:
        sell_building(game, board, square)
    elif action == Action.MORTGAGE:
        game.level[square] = MORTGAGED
        game.mortgages[seat] += 1
        pay(game, seat, BANK, -board.loan[square], Action.LOAN, square)
    elif action == Action.LIFT:
        game.level[square] = 0
        game.mortgages[seat] -= 1
        pay(game, seat, BANK, lift_cost(board, square), Action.REPAYMENT, square)
    else:
        go_bankrupt(game, board)


@kernel
def _choose(game: Game, board: Board, asked: int, action: int) -> None:
    """The decisions that are a plain choice."""
    seat = game.actor
    if asked == Ask.REPLY:
        game.reply[game.deal.proposer] = action
        if action == Action.ACCEPT:
            close_deal(game, board, game.deal)
            game.waiting |= 1 << seat | 1 << game.deal.proposer
            game.has_news = game.standing
    elif action == Action.BUY:
        owe(game, seat, BANK, board.price[game.square], Action.PURCHASE, game.square, True)
    elif asked == Ask.BUY and board.auctions:
        auction_deed(game, game.square)
    elif action == Action.DRAW:
        game.stage = Stage.DRAW
    elif asked == Ask.FINE:
        owe(game, seat, BANK, game.amount, Action.CARD_CASH, NONE, False)
    elif action == Action.PAY:
        leave_jail(game, board)
        owe(game, seat, BANK, board.jail_fine, Action.JAIL_FINE, NONE, False)
    elif action == Action.USE_CARD:
        leave_jail(game, board)
        pass_jail_cards(game, board, seat, BANK, 1)
