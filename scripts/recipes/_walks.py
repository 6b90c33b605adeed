from monocalc.game.files.edition_file import load_edition
from monocalc.play.stored import Stored, inputs
from monocalc.play.walk import version
from monocalc.play.walk.run import walk

ROLLS = "1e9"


def walks(seed: int, real_decks: bool) -> Stored:
    """A long walk of the default edition with each of the two usual jail stays."""
    editions = {stay: load_edition().under(jail=stay) for stay in ("short", "long")}
    rolls = int(float(ROLLS))
    figures = {
        stay: {"rolls": rolls, **walk(edition, rolls, seed, real_decks)._asdict()}
        for stay, edition in editions.items()
    }
    command = f"monocalc walk --rolls {ROLLS} --seed {seed} --jail STAY"
    command += " --real-decks" * real_decks
    return Stored(figures, seed, command, inputs(editions.values(), [version]))
