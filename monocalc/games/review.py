"""The review for callers in Python: a played game in, and what each decision cost out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from monocalc.engine.adviser.records import Study
from monocalc.engine.review.grading import MOST_TRIALS, Grade
from monocalc.engine.review.listing import Decision, Listing, list_decisions
from monocalc.engine.words.verdicts import Verdict, judge_decision
from monocalc.games.adviser import new_study, new_trials
from monocalc.games.game import Game
from monocalc.games.roster import VARIED, new_bot
from monocalc.games.saving import retrace
from monocalc.games.setup import odds_of, position_of, sizes
from monocalc.games.speech import Told, Written, phrases_in, tell
from monocalc.games.trades import Valuer
from monocalc.rules.position import Position
from monocalc.runtime.host import run
from monocalc.runtime.records import blank, clone, copy_record, filled
from monocalc.runtime.threads import threads


@dataclass(frozen=True)
class Judged:
    """One decision. Only a mistake or a fine one has words."""

    grade: Grade
    study: Study
    phrases: list[Written]


class Review:
    """One player's part in a game, as far as it has been played."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat, self._odds = game, seat, odds_of(game.edition)
        self._expert = new_bot(VARIED, game.edition)
        self._opening, self._log = game.opening(), game.log()
        room = 1 << (2 * int((game.events()["seat"] == seat).sum())).bit_length()
        listed = blank(Listing, **sizes(game.edition), decisions=room)
        listed.seat, listed.sheet.net = seat, self._expert.net
        copy_record(listed.game, self._opening)
        run(list_decisions, listed, game.board, self._odds, self._log)
        self.luck = -listed.bad_luck[seat]  # what the dice added to the player's chance
        self.decisions = [clone(d) for d in listed.decisions[: listed.count] if d.topic]

    def verdicts(self, advance: Callable[[int], None] = lambda _: None) -> Iterator[Judged]:
        """On each decision that had a choice, in the order of the game."""
        with threads() as pool:
            for judged in pool.map(self.verdict, self.decisions):
                advance(1)
                if judged:
                    yield judged

    def verdict(
        self, decision: Decision, numbers: range = range(MOST_TRIALS), **settings: int
    ) -> Judged | None:
        """With as many of the trials of these numbers as it takes. `Grade` has the settings."""
        edition = self.game.edition
        study = new_study(edition, self._opening.players, self._expert)
        copy_record(study.opening, self._opening)
        verdict = blank(Verdict, **sizes(edition))
        filled(verdict.grade, {"decision": decision, **settings})
        verdict.speech.room, trials = len(verdict.speech.phrases), new_trials(numbers)
        run(judge_decision, study, self.game.board, self._odds, self._log, trials, verdict)
        judged = Judged(clone(verdict.grade), study, phrases_in(verdict.speech))
        return judged if verdict.has_choice else None

    def told(self, judged: Judged) -> Told:
        return tell(self.game.edition, self.game.names, judged.phrases)

    def position(self, judged: Judged) -> Position:
        """When the player was asked."""
        return position_of(judged.study.opening, self.game.edition, self.game.names)


def chances_by_round(game: Game) -> list[list[float]]:
    """The model's chances by seat: at the first decision of each round, and then as it stands."""

    def chances(game: Game) -> list[float]:
        if game.winner is not None:
            return [float(seat == game.winner) for seat in range(len(game.names))]
        found = Valuer(position := game.position()).chances
        by_name = {player.name: found[seat] for seat, player in enumerate(position.players)}
        return [float(by_name.get(name, 0)) for name in game.names]

    again = Game.on_terms(game.terms, game.number)
    rounds: list[list[float]] = []
    for _ in retrace(again, game.rows()):
        if again.state.rounds > len(rounds):
            rounds += [chances(again)] * (again.state.rounds - len(rounds))
    return [*rounds, chances(game)]
