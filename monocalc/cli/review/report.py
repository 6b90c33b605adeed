"""What a review says of one player: the dice, and the mistakes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from monocalc.cli.progress import progress_bar
from monocalc.cli.review.mistakes import Mistake
from monocalc.games.game import Game
from monocalc.games.review import Review, Verdict
from monocalc.games.saving import retrace
from monocalc.games.trades import Valuer


def chances_by_round(game: Game) -> list[list[float]]:
    """The model's chances by seat: at the first decision of each round, and then as it stands."""
    names = [player.name for player in game.terms.position.players]

    def chances(game: Game) -> list[float]:
        if game.winner is not None:
            return [float(seat == game.winner) for seat in range(len(names))]
        found = Valuer(position := game.position()).chances
        by_name = {player.name: found[seat] for seat, player in enumerate(position.players)}
        return [float(by_name.get(name, 0)) for name in names]

    again = Game.on_terms(game.terms, game.number)
    rounds: list[list[float]] = []
    for _ in retrace(again, game.rows()):
        if again.state.rounds > len(rounds):
            rounds += [chances(again)] * (again.state.rounds - len(rounds))
    return [*rounds, chances(game)]


@dataclass(frozen=True)
class Report:
    name: str
    start: float  # the player's chance of winning
    end: float
    luck: float
    decisions: int
    mistakes: list[Mistake]  # the costliest first

    @classmethod
    def of(cls, review: Review, verdicts: Iterable[Verdict], chances: list[list[float]]) -> Self:
        game, seat = review.game, review.seat
        names = [player.name for player in game.terms.position.players]
        verdicts = sorted(verdicts, key=lambda found: -found.loss.value)
        mistakes = [Mistake(game.edition, names, found) for found in verdicts if found.is_mistake]
        ends = chances[0][seat], chances[-1][seat]
        return cls(names[seat], *ends, review.luck, len(verdicts), mistakes)

    @property
    def loss(self) -> float:
        return sum(mistake.verdict.loss.value for mistake in self.mistakes)

    def written(self) -> dict[str, Any]:
        figures = {key: getattr(self, key) for key in ("name", "luck", "loss", "decisions")}
        return {**figures, "mistakes": [mistake.written() for mistake in self.mistakes]}


def reports(game: Game, seats: Sequence[int]) -> tuple[list[list[float]], list[Report]]:
    """Everyone's chances by round, and the review of some players. It shows its progress."""
    chances, reviews = chances_by_round(game), [Review(game, seat) for seat in seats]
    with progress_bar("Reviewing", sum(len(review.decisions) for review in reviews)) as advance:
        return chances, [Report.of(review, review.verdicts(advance), chances) for review in reviews]
