from monocalc.games.walk import walk
from monocalc.results.stored import Stored, inputs
from monocalc.rules.edition_file import load_edition

ROLLS = "1e9"


def walks(seed: int, real_decks: bool) -> Stored:
    """A long walk of the default edition with each of the two usual jail stays."""
    editions = {stay: load_edition().under(jail=stay) for stay in ("short", "long")}
    rolls = int(float(ROLLS))
    walked = {stay: walk(edition, rolls, seed, real_decks) for stay, edition in editions.items()}
    figures = {
        stay: {"rolls": rolls, "per_roll": run.per_roll, "error": run.error}
        for stay, run in walked.items()
    }
    command = f"monocalc walk --rolls {ROLLS} --seed {seed} --jail STAY"
    command += " --real-decks" * real_decks
    return Stored(figures, seed, command, inputs(editions.values()))
