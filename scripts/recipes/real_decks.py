"""The walk with decks that cycle and jail cards that are held."""

from monocalc.results.stored import Stored
from recipes._walks import walks


def run() -> Stored:
    return walks(seed=2, real_decks=True)
