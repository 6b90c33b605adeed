"""The state machine that every player drives: compiled bots, Python bots and people.

A game is one record, and `game.asked` says what it waits for:

    open_game(game, board)
    begin(game, board, seed, number)
    while game.asked != Ask.OVER:
        if game.asked == Ask.NOTHING:
            step(game, board)  # the engine's own move: a roll, a card, a payment
        else:
            act(game, board, answer)  # from the seat `game.actor`; see `Ask` for the choices

An illegal answer changes nothing but `game.fault`. With `game.logging` set, each call
leaves what it did in `game.hidden.events`.

**Managing.** Between any two turns, each seat that attends (`game.attends`) is asked to MANAGE
until it passes, the next roller last. The same happens while another player's debt is pending,
and to whoever has just made a deal.

**Debts.** Whatever is charged becomes a debt, which is settled as soon as the cash is there. A
player may buy, bid and agree to deals up to all that they can raise: the price is then a *chosen*
debt, met by selling and mortgaging alone.

**Deals.** An OFFER puts REPLY to the partner. A COUNTER refuses it and puts REPLY back to the
proposer. `game.reply[seat]` keeps the answer to a seat's latest offer.
"""

from monocalc.engine.game.auctions import (
    auction_deed,
    go_round,
    request_building,
    take_bid,
    take_want,
)
from monocalc.engine.game.codes import (
    AFTER_NEWS,
    AFTER_OWN_TURN,
    ALWAYS,
    BANK,
    BEFORE_OWN_TURN,
    BETWEEN_OTHER_TURNS,
    FOR_SALE,
    MOST_OFFERS,
    NONE,
    ON_A_DEED,
    Action,
    Ask,
    Effect,
    Fault,
    Stage,
)
from monocalc.engine.game.deals import close_deal, note_offer
from monocalc.engine.game.decks import pass_jail_cards, shuffle
from monocalc.engine.game.deeds import (
    hand_over,
    lift_cost,
    note_set,
    sell_building,
    set_level,
    set_mortgage,
    update_set,
)
from monocalc.engine.game.endings import call_time, collect, go_bankrupt, place_in_round
from monocalc.engine.game.ledger import first_of, has_room, keep_events, note, owe, pay
from monocalc.engine.game.legality import fault
from monocalc.engine.game.moving import (
    draw,
    go_on,
    land,
    leave_jail,
    move_forward,
    pay_out_of_jail,
    roll,
    steps_to,
    throw,
    throw_speed_die,
)
from monocalc.engine.game.records import Answer, Board, Log, State
from monocalc.engine.game.streams import CARDS, DICE, THIRD_DIE, below, seed_stream
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import copy_record


@entry
def open_game(game: State, board: Board) -> None:
    """Complete a game whose players and deeds a host has set. Every seat attends always."""
    game.rounds, game.has_news, game.is_polite = 1, game.standing, board.polite
    game.winner = game.last_roller = NONE
    game.houses, game.hotels = board.houses, board.hotels
    game.hotel, game.pot = board.houses_before_hotel + 1, max(game.pot, board.pot_start)
    game.fewest = game.players - board.ends_at_bankruptcy if board.ends_at_bankruptcy else 1
    game.stage = Stage.DEAL if board.dealt and not _owned(game, board) else Stage.OPEN
    for group in range(board.groups):
        game.set_owner[group] = game.first_owner[group] = NONE
        update_set(game, board, group)
    for square in range(board.length):
        level, game.level[square] = game.level[square], 0
        set_level(game, square, min(max(level, 0), game.hotel))
        game.interest_paid[square] = NONE
        if level == MORTGAGED:
            set_mortgage(game, square, True)
    for card in range(board.first_card[board.decks]):
        game.keeper[card] = BANK
    for seat in range(game.players):
        game.attends[seat], game.offers_left[seat], kept = ALWAYS, MOST_OFFERS, 0
        for card in range(board.first_card[board.decks]):
            is_free = board.effect[card] == Effect.JAIL_FREE and game.keeper[card] == BANK
            if is_free and kept < game.jail_cards[seat]:
                game.keeper[card], kept = seat, kept + 1


@entry
def begin(game: State, board: Board, seed: int, number: int) -> None:
    """Draw all that is hidden: seed the dice, shuffle the decks, and ask for sealed bids again."""
    seed_stream(game.hidden.dice_stream, seed, number, DICE)
    seed_stream(game.hidden.speed_die_stream, seed, number, THIRD_DIE)
    seed_stream(game.hidden.card_stream, seed, number, CARDS)
    shuffle(game, board)
    if game.asked == Ask.BID or game.asked == Ask.BID_BUILDING:
        go_round(game, game.asked, game.invited, game.first_bidder)


@entry
def answer_and_proceed(game: State, board: Board, answer: Answer, log: Log) -> None:
    """Apply an answer, if one is awaited, and play on to the next decision or a full log."""
    log.count = 0
    if game.asked != Ask.NOTHING:
        act(game, board, answer)
        keep_events(game, log)
    while game.asked == Ask.NOTHING and has_room(game, log):
        step(game, board)
        keep_events(game, log)


@kernel
def step(game: State, board: Board) -> None:
    """Do the next thing that takes no decision, or find the next decision."""
    game.hidden.event_count = 0
    if game.debt_count:
        collect(game, board)
    elif game.for_sale:
        _auction_estate(game, board)
    else:
        if not game.waiting:
            _play_turn(game, board)
        if game.waiting:
            game.asked = Ask.MANAGE
            game.actor = game.floor = first_of(game, game.waiting, game.floor)


@kernel
def _play_turn(game: State, board: Board) -> None:
    """Go through the stages of a turn until something needs settling or deciding."""
    if game.stage == Stage.END and game.goes_on:
        go_on(game, board)
    elif game.stage == Stage.END:
        end_turn(game, board)
    elif game.stage == Stage.DEAL:
        _deal_a_deed(game, board)
    if game.stage == Stage.OPEN:
        _open_turn(game)
    if game.stage == Stage.START and not game.waiting:
        game.turns += 1
        game.doubles, game.stage = 0, Stage.ROLL
        if game.at[game.roller] == board.length:
            game.asked, game.actor = Ask.JAIL, game.roller
            return
    if game.stage == Stage.ROLL:
        first, second = throw(game, board)
        roll(game, board, first, second, throw_speed_die(game, board))
    if game.stage == Stage.MOVE and not game.debt_count:
        move_forward(game, board, game.dice)
    if game.stage == Stage.LAND:
        land(game, board)
    if game.stage == Stage.DRAW:
        draw(game, board)


@kernel
def _owned(game: State, board: Board) -> int:
    count = 0
    for index in range(board.deed_count):
        count += game.owner[board.deeds[index]] != BANK
    return count


@kernel
def _deal_a_deed(game: State, board: Board) -> None:
    dealt, square = _owned(game, board), NONE
    if dealt >= min(board.dealt * game.players, board.deed_count):
        game.stage = Stage.OPEN
        return
    while square == NONE or game.owner[square] != BANK:
        square = board.deeds[below(game.hidden.card_stream, board.deed_count)]
    seat = (game.roller + dealt) % game.players
    price = 0 if board.dealt_free else min(board.price[square], game.cash[seat])
    pay(game, seat, BANK, price, Action.DEALT, square)
    hand_over(game, board, square, seat)
    note_set(game, board, square)


@kernel
def end_turn(game: State, board: Board) -> None:
    if game.rolls_again:
        game.stage = Stage.ROLL
        return
    following = first_of(game, game.standing, game.roller + 1)
    if place_in_round(game, following) <= place_in_round(game, game.roller):
        if game.rounds == game.last_round:
            call_time(game, board)
            return
        if game.rounds == game.most_rounds:
            game.asked = Ask.OVER
            note(game, Action.CAPPED, NONE, NONE, 0, NONE, 0)
            return
        game.rounds += 1
    game.last_roller, game.roller, game.stage = game.roller, following, Stage.OPEN


@kernel
def _open_turn(game: State) -> None:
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
def _auction_estate(game: State, board: Board) -> None:
    square = 0
    while game.owner[square] != FOR_SALE:
        square += 1
    game.owner[square] = BANK
    game.for_sale -= 1
    auction_deed(game, board, square)


@kernel
def act(game: State, board: Board, answer: Answer) -> None:
    """Apply the actor's answer to the pending decision."""
    game.hidden.event_count, game.fault = 0, Fault.NONE
    if game.asked == Ask.MANAGE and answer.action == Action.PASS:  # most answers, so kept short
        note(game, Action.PASS, game.actor, NONE, 0, NONE, 0)
        game.waiting &= ~(1 << game.actor)
        game.has_news &= ~(1 << game.actor)
        game.asked = Ask.NOTHING
        return
    game.fault = fault(game, board, answer)
    if game.fault == Fault.NONE:
        _apply(game, board, answer)


@kernel
def _apply(game: State, board: Board, answer: Answer) -> None:
    asked, seat, action = game.asked, game.actor, answer.action
    if action == Action.MOVE:
        note(game, action, seat, answer.square, 0, NONE, 0)
        move_forward(game, board, steps_to(game, board, answer.square))
        game.asked = Ask.NOTHING
        return
    game.asked = Ask.NOTHING
    if action == Action.OFFER or action == Action.COUNTER:
        _offer(game, answer)
        return
    is_bid = action == Action.BID
    square = game.square if asked == Ask.BUY or asked == Ask.BID else NONE
    if action in ON_A_DEED or (asked == Ask.BID_BUILDING and is_bid):
        square = answer.square
    amount = answer.amount if is_bid or action == Action.WANT else 0
    note(game, action, seat, square, amount, game.deal.proposer if asked == Ask.REPLY else NONE, 0)
    if asked == Ask.MANAGE or asked == Ask.DEBT:
        _manage(game, board, action, square)
    elif asked == Ask.BID or asked == Ask.BID_BUILDING:
        take_bid(game, board, asked, square, amount)
    elif asked == Ask.WANT:
        take_want(game, board, amount)
    else:
        _choose(game, board, asked, action)


@kernel
def _offer(game: State, answer: Answer) -> None:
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
def _manage(game: State, board: Board, action: Action, square: int) -> None:
    seat = game.actor
    if action == Action.BUILD:
        request_building(game, board, square)
    elif action == Action.SELL:
        sell_building(game, board, square)
    elif action == Action.MORTGAGE:
        set_mortgage(game, square, True)
        pay(game, seat, BANK, -board.loan[square], Action.LOAN, square)
    elif action == Action.LIFT:
        pay(game, seat, BANK, lift_cost(game, board, square), Action.REPAYMENT, square)
        set_mortgage(game, square, False)
    else:
        go_bankrupt(game, board)


@kernel
def _choose(game: State, board: Board, asked: Ask, action: Action) -> None:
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
        auction_deed(game, board, game.square)
    elif action == Action.DRAW:
        game.stage = Stage.DRAW
    elif asked == Ask.FINE:
        owe(game, seat, BANK, game.amount, Action.CARD_CASH, NONE, False)
    elif action == Action.PAY:
        pay_out_of_jail(game, board)
    elif action == Action.USE_CARD:
        leave_jail(game, board)
        pass_jail_cards(game, board, seat, BANK, 1)
