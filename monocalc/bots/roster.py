"""The compiled bots by name."""

from monocalc.bots.seats import MODEL, SEAT, Brain, Model, Seat
from monocalc.bots.yardsticks.set_trader import set_values
from monocalc.game import values
from monocalc.game.edition import Edition
from monocalc.play.engine.codes import AFTER_NEWS, AFTER_OWN_TURN
from monocalc.play.engine.records import blank

NAMES = ("holder", "list-price", "set-trader")


def bot_name(given: str) -> str:
    """The proper spelling of a compiled bot's name."""
    return values.choice(given, NAMES, "bot")


def new_seat(name: str) -> Seat:
    """The seat in which the bot of this proper name starts each game."""
    seat = blank(SEAT)
    seat.brain, seat.attends = Brain[values.key(name).upper()], AFTER_OWN_TURN | AFTER_NEWS
    return seat


def new_model(edition: Edition) -> Model:
    """What the bots know of an edition."""
    model, known = blank(MODEL), set_values(edition)
    model.set_value[: len(known)] = known
    return model
