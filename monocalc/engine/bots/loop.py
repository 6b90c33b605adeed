"""The compiled loop that seats bots and plays whole games."""

from typing import Annotated

from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.beliefs import sit_down
from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import ANSWERS, NONE, Action, Ask, Fault
from monocalc.engine.game.deals import add_deed, start_deal
from monocalc.engine.game.ledger import has_room, keep_events
from monocalc.engine.game.machine import act, begin, step
from monocalc.engine.game.records import Answer, Board, ByGroup, Log, State
from monocalc.engine.game.streams import FIRST_SEAT, seed_stream
from monocalc.engine.valuation.records import Odds
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, Vector, copy_record

EVERYTHING = -1  # as a bot's `outside`


class GameResult(Record):
    number: int
    winner: int
    rounds: int
    turns: int
    events: int


class SetTally(Record):
    """Of games that ended: those in which a set had a `first_owner`, and those that they won."""

    completed: ByGroup[int]
    won: ByGroup[int]


class Series(Record):
    """Games that go on from one moment, each with the dice of its own number."""

    opening: State
    lineup: Bots
    seed: int
    first: int
    count: int
    has_move: bool
    move: Answer  # if there is one: what the player who is asked at the opening answers
    outcomes: Annotated[Vector[GameResult], "games"]
    tally: SetTally


@entry
def seat_bots(game: State, lineup: Bots, bots: Bots, seed: int, number: int) -> None:
    """Fill the seats for one game. Each bot of the lineup moves one seat on with every game."""
    for index in range(game.players):
        seat = (index + number) % game.players
        copy_record(bots.each[seat], lineup.each[index])
        seed_stream(bots.each[seat].stream, seed, number, FIRST_SEAT + seat)
        sit_down(bots.each[seat])
        game.attends[seat] = lineup.each[index].attends


@kernel
def advance(game: State, board: Board, odds: Odds, bots: Bots) -> None:
    """One step of the engine, or one answer by a bot."""
    if game.asked == Ask.NOTHING:
        step(game, board)
    else:
        consult(game, board, odds, bots)
        act(game, board, bots.each[game.actor].answer)


@entry
def play_on(game: State, board: Board, odds: Odds, bots: Bots, log: Log) -> None:
    """Play to the end, an illegal answer, a decision for the host, or a full log."""
    game.fault = Fault.NONE
    while game.asked != Ask.OVER and has_room(game, log):
        if game.asked == Ask.NOTHING:
            step(game, board)
        elif bots.each[game.actor].outside >> game.asked & 1:
            break
        else:
            consult(game, board, odds, bots)
            act(game, board, bots.each[game.actor].answer)
            if game.fault != Fault.NONE:
                break
        keep_events(game, log)


@entry
def play_series(series: Series, game: State, board: Board, odds: Odds, bots: Bots, log: Log) -> int:
    """Fill in the outcomes, and give how many. If not all, `game` is where `play_on` stopped."""
    for index in range(series.count):
        outcome, logged = series.outcomes[index], log.count
        outcome.number = series.first + index
        copy_record(game, series.opening)
        begin(game, board, series.seed, outcome.number)
        seat_bots(game, series.lineup, bots, series.seed, outcome.number)
        if series.has_move:
            # Those who bid before this player do so again first.
            bots.each[series.opening.actor].outside = EVERYTHING
            play_on(game, board, odds, bots, log)
            bots.each[game.actor].outside = 0
            act(game, board, series.move)
        play_on(game, board, odds, bots, log)
        if game.asked != Ask.OVER:
            return index
        outcome.winner, outcome.rounds, outcome.turns = game.winner, game.rounds, game.turns
        outcome.events = log.count - logged
        tally_sets(game, board, series.tally)
    return series.count


@entry
def tally_sets(game: State, board: Board, tally: SetTally) -> None:
    for group in range(board.groups if game.winner != NONE else 0):
        tally.completed[group] += game.first_owner[group] != NONE
        tally.won[group] += game.first_owner[group] == game.winner


@entry
def follow(game: State, board: Board, odds: Odds, bots: Bots, log: Log, made: Answer) -> None:
    """Make the moves in a log, and let the bots think about each, to give them its memories."""
    for index in range(log.count):
        if log.events[index].action in ANSWERS:
            while game.asked == Ask.NOTHING:
                step(game, board)
            read_answer(log, index, game.actor, made)
            consult(game, board, odds, bots)
            bot = bots.each[game.actor]
            is_its_own = made.action == Action.OFFER and made.deal.cash == bot.answer.deal.cash
            if bot.answer.action == Action.OFFER and not is_its_own:
                bot.mind.pending = 0  # the offer that it had in mind was not made
            act(game, board, made)


@kernel
def read_answer(log: Log, index: int, seat: int, answer: Answer) -> None:
    """The move that one of a log's events tells of."""
    event, deal = log.events[index], answer.deal
    answer.action, answer.square, answer.amount = event.action, event.square, event.amount
    start_deal(deal, seat, event.other)
    deal.cash, deal.jail_cards = event.amount, event.detail
    for later in range(index + 1, log.count):
        if log.events[later].action not in (Action.GIVES, Action.GETS):
            break
        add_deed(deal, log.events[later].square)
