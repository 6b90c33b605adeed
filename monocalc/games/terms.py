"""The terms of a run of games: all that, with the players' answers, decides what happens."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from monocalc.engine.game.codes import VERSION
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, edition_from, edition_table, load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Position, unnamed
from monocalc.rules.position_file import position_from, position_table
from monocalc.rules.values import LARGEST_SEED


@dataclass(frozen=True)
class Terms:
    position: Position
    seed: int
    bots: tuple[str, ...]  # as they sit in game 0; each moves one seat on with every game
    attends: tuple[int, ...]  # when each is asked to manage
    version: int = VERSION  # of the rules

    def bot_in(self, seat: Any, number: Any) -> Any:
        """Which of `bots` has a seat in a game. It takes arrays too."""
        return (seat - number) % len(self.bots)

    def anonymous(self) -> "Terms":
        """Without the players' names, or the folder of a bot's model file."""
        bots = tuple(re.sub(r"@.*[/\\]", "@", bot) for bot in self.bots)
        players = (replace(p, name=unnamed(seat)) for seat, p in enumerate(self.position.players))
        return replace(self, bots=bots, position=replace(self.position, players=tuple(players)))

    def written(self) -> dict[str, Any]:
        """For JSON. It holds the whole edition, so that it needs no other file."""
        return {
            "seed": self.seed,
            "bots": self.bots,
            "attends": self.attends,
            "rules_version": self.version,
            "position": position_table(self.position),
            "edition": edition_table(self.position.edition),
        }

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> "Terms":
        position = position_from(written["position"], _edition(written["edition"]))
        bots, attends = tuple(map(str, written["bots"])), tuple(map(int, written["attends"]))
        seed, version = int(written["seed"]), int(written.get("rules_version", 1))
        if not 1 <= version <= VERSION:
            raise InputError("it was played under the rules of a later release. Upgrade monocalc.")
        if not (len(bots) == len(attends) == len(position.players) and 0 <= seed <= LARGEST_SEED):
            raise ValueError("these are not the terms of a game")
        return cls(position, seed, bots, attends, version)


def _edition(written: Mapping[str, Any]) -> Edition:
    """As the built-in edition that it equals, if there is one, so that it has that name."""
    edition = edition_from(written)
    known = (replace(load_edition(name), rules=edition.rules) for name in BUILT_IN)
    return next((other for other in known if replace(other, notes=()) == edition), edition)
