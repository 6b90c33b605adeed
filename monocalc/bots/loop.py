"""The compiled loop that seats bots and plays whole games."""

from monocalc.bots.dispatch import consult
from monocalc.bots.seats import Model
from monocalc.play.compiling import entry, kernel
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import MOST_EVENTS, Board, Game
from monocalc.play.engine.streams import FIRST_SEAT, seed_stream
from monocalc.play.structs import Array, copy_record


@kernel
def seat_bots(game: Game, lineup: Array, seats: Array, seed: int, number: int) -> None:
    """Fill the seats for one game. Each bot of the lineup moves one seat on with every game."""
    for bot in range(game.players):
        place = (bot + number) % game.players
        copy_record(seats[place], lineup[bot])
        seed_stream(seats[place].stream, seed, number, FIRST_SEAT + place)
        game.attends[place] = lineup[bot].attends


@entry
def play_on(game: Game, board: Board, seats: Array, model: Model, log: Array) -> int:
    """Play to the end, to an illegal answer, to a decision for Python, or until the log is full.

    Gives how many events it put in the log.
    """
    logged = game.fault = 0
    while game.asked != Ask.OVER and not (game.logging and logged + MOST_EVENTS > len(log)):
        if game.asked == Ask.NOTHING:
            step(game, board)
        elif game.outside[game.actor] >> game.asked & 1:
            break
        else:
            seat = seats[game.actor]
            consult(game, board, seat, model)
            act(game, board, seat.answer)
            if game.fault:
                break
        for event in range(game.event_count):
            copy_record(log[logged + event], game.events[event])
        logged += game.event_count
    return logged


@entry
def play_games(
    opening: Game,
    game: Game,
    board: Board,
    lineup: Array,
    model: Model,
    seed: int,
    outcomes: Array,
    log: Array,
) -> int:
    """Play the games whose numbers are in `outcomes`, and fill in the rest of each.

    Gives how many it finished. If that is not all, `game` is where `play_on` stopped.
    """
    seats, logged = lineup.copy(), 0
    for index in range(len(outcomes)):
        outcome = outcomes[index]
        copy_record(game, opening)
        begin(game, board, seed, outcome.number)
        seat_bots(game, lineup, seats, seed, outcome.number)
        outcome.events = play_on(game, board, seats, model, log[logged:])
        if game.asked != Ask.OVER:
            return index
        outcome.winner, outcome.rounds, outcome.turns = game.winner, game.rounds, game.turns
        logged += outcome.events
    return len(outcomes)
