"""The walk under the chain's own assumptions."""

from monocalc.results.stored import Stored
from recipes._walks import walks


def run() -> Stored:
    return walks(seed=1, real_decks=False)
