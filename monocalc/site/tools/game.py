"""What the game and the puzzles need in the browser. `tools/play/saved.js` has its type."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any

from monocalc.games.lineup import PERSON, STAND_IN, Entrant
from monocalc.games.moves import FAULTS
from monocalc.games.roster import EXPERT, LEVELS, VARIED, YARDSTICKS, is_master, personality
from monocalc.games.setup import all_cards
from monocalc.results import stored
from monocalc.rules.captions import caption
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import edition_table
from monocalc.rules.switches import Rules
from monocalc.site.tools.engine import bot_data
from monocalc.site.tools.money import rents_data

_PERSONALITIES, _SEEDS_TRIED = 5, 40


def game_data(edition: Edition) -> dict[str, Any]:
    kinds = _personalities(edition)
    names = [
        *YARDSTICKS,
        *LEVELS,
        VARIED,
        *(f"{level}:{seed}" for level in LEVELS for seed in kinds),
    ]
    entrants = [Entrant.person(), *map(Entrant.named, names)]
    return {
        "editionFile": edition_table(edition),
        "usualRules": vars(Rules()),
        "bots": {entrant.name: _seated(entrant) for entrant in entrants},
        "levels": list(LEVELS),
        "personalities": kinds,
        "faults": {f.name.lower(): words.format(asked="another") for f, words in FAULTS.items()},
        "captions": captions(edition),
        "rents": rents_data(edition),
    }


def captions(edition: Edition) -> list[str]:
    return [caption(edition, card) for card in all_cards(edition)]


def puzzles() -> list[dict[str, Any]]:
    """The topics take turns, and within each the plainest puzzle comes first."""
    by_topic = defaultdict(list)
    for puzzle in sorted(stored.load("puzzles").figures["puzzles"], key=lambda p: -p["loss"]):
        by_topic[puzzle["topic"]].append(puzzle)
    return [puzzle for turn in zip_longest(*by_topic.values()) for puzzle in turn if puzzle]


def _seated(entrant: Entrant) -> dict[str, Any]:
    bot = bot_data(STAND_IN if entrant.name == PERSON else entrant.name)
    own = {"attends": entrant.bot().attends, "outside": entrant.outside}
    return {**bot, **own, "isMaster": is_master(entrant.name)}


def _personalities(edition: Edition) -> dict[int, str]:
    """A few seeds, each named after the set that it likes best."""
    seeds: dict[str, int] = {}
    for seed in range(1, _SEEDS_TRIED if edition.colours else 1):
        likings = zip(personality(EXPERT, seed)["taste"], edition.colours, strict=False)
        seeds.setdefault(max(likings, key=lambda liking: liking[0])[1].name, seed)
    return {seed: f"likes {name}" for name, seed in list(seeds.items())[:_PERSONALITIES]}
