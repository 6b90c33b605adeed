"""The compiled loop that seats bots and plays whole games."""

from monocalc.bots.dispatch import consult
from monocalc.bots.seats import Model
from monocalc.play.compiling import entry, kernel
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import Array, Board, Game, copy_record
from monocalc.play.engine.streams import FIRST_SEAT, seed_stream


@kernel
def seat_bots(game: Game, lineup: Array, seats: Array, seed: int, number: int) -> None:
    """Fill the seats for one game. Each bot of the lineup moves one seat on with every game."""
    for bot in range(game.players):
        place = (bot + number) % game.players
        copy_record(seats[place], lineup[bot])
        seed_stream(seats[place].stream, seed, number, FIRST_SEAT + place)
        game.attends[place] = lineup[bot].attends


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

    Gives how many it finished. It stops short at a game whose events would overflow the log, or
    in which a bot answers illegally: then that outcome has the `fault`, and `game` the position.
    """
    seats, logged = lineup.copy(), 0
    for index in range(len(outcomes)):
        outcome, first = outcomes[index], logged
        copy_record(game, opening)
        begin(game, board, seed, outcome.number)
        seat_bots(game, lineup, seats, seed, outcome.number)
        while game.asked != Ask.OVER:
            if game.asked == Ask.NOTHING:
                step(game, board)
            else:
                seat = seats[game.actor]
                consult(game, board, seat, model)
                outcome.fault = act(game, board, seat.answer)
            if outcome.fault or logged + game.event_count > len(log):
                return index
            for event in range(game.event_count):
                copy_record(log[logged + event], game.events[event])
            logged += game.event_count
        outcome.winner, outcome.rounds, outcome.turns = game.winner, game.rounds, game.turns
        outcome.events = logged - first
    return len(outcomes)
