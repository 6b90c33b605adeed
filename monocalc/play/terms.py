"""The terms of a run of games: all that, with the players' answers, decides what happens."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from monocalc.game.files.edition_file import edition_from
from monocalc.game.files.edition_writer import edition_table
from monocalc.game.files.position_file import position_from, position_table
from monocalc.game.position import Position, unnamed


@dataclass(frozen=True)
class Terms:
    position: Position
    seed: int
    bots: tuple[str, ...]  # as they sit in game 0; each moves one seat on with every game
    attends: tuple[int, ...]  # when each is asked to manage

    def bot_in(self, seat: Any, number: Any) -> Any:
        """Which of `bots` has a seat in a game. It takes arrays too."""
        return (seat - number) % len(self.bots)

    def anonymous(self) -> "Terms":
        players = (replace(p, name=unnamed(seat)) for seat, p in enumerate(self.position.players))
        return replace(self, position=replace(self.position, players=tuple(players)))

    def written(self) -> dict[str, Any]:
        """For JSON. It holds the whole edition, so that it needs no other file."""
        return {
            "seed": self.seed,
            "bots": self.bots,
            "attends": self.attends,
            "position": position_table(self.position),
            "edition": edition_table(self.position.edition),
        }

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> "Terms":
        position = position_from(written["position"], edition_from(written["edition"]))
        bots, attends = tuple(map(str, written["bots"])), tuple(map(int, written["attends"]))
        if not len(bots) == len(attends) == len(position.players):
            raise ValueError("the bots do not match the players")
        return cls(position, int(written["seed"]), bots, attends)
