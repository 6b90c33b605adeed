"""The review for callers in Python: a played game in, and what each decision cost out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.records import Study, Trials
from monocalc.engine.game.records import Answer, Event, State
from monocalc.engine.review import listing as records
from monocalc.engine.review.grading import MOST_TRIALS, Grade, pose_decision, weigh_decision
from monocalc.engine.review.listing import Decision, Topic, list_decisions
from monocalc.games.adviser import Estimate
from monocalc.games.game import Game
from monocalc.games.roster import VARIED, new_bot
from monocalc.games.setup import new_log, odds_of, sizes
from monocalc.runtime.host import run
from monocalc.runtime.records import as_array, blank, clone, copy_record, filled
from monocalc.runtime.threads import threads


@dataclass(frozen=True)
class Outcome:
    """One of the options of a decision."""

    answer: Answer  # its move, or its first; in haggling, that of the deal has the deal
    game: State  # that it leaves


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    game: State  # when the player was asked
    played: Outcome
    best: Outcome
    loss: Estimate  # in the player's chance of winning
    is_mistake: bool

    @property
    def topic(self) -> Topic:
        return Topic(self.decision.topic)


class Review:
    """One player's part in a game, as far as it has been played."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat, self._odds = game, seat, odds_of(game.edition)
        self._expert = new_bot(VARIED, game.edition)
        self._opening, events = game.opening(), game.events()
        self._log = new_log(1 << len(events).bit_length())
        as_array(self._log.events, Event)[: len(events)], self._log.count = events, len(events)
        room = 1 << (2 * int((events["seat"] == seat).sum())).bit_length()
        listed = blank(records.Review, **sizes(game.edition), decisions=room)
        listed.seat, listed.sheet.net = seat, self._expert.net
        copy_record(listed.game, self._opening)
        run(list_decisions, listed, game.board, self._odds, self._log)
        self.luck = -listed.bad_luck[seat]  # what the dice added to the player's chance
        self.decisions = [clone(d) for d in listed.decisions[: listed.count] if d.topic]

    def verdicts(self, advance: Callable[[int], None] = lambda _: None) -> Iterator[Verdict]:
        """On each decision that had a choice, in the order of the game."""
        with threads() as pool:
            for verdict in pool.map(self.verdict, self.decisions):
                advance(1)
                if verdict:
                    yield verdict

    def verdict(self, decision: Decision) -> Verdict | None:
        study, grade = self.posed(decision)
        return self.weighed(study, grade, range(MOST_TRIALS)) if study.count > 1 else None

    def posed(self, decision: Decision) -> tuple[Study, Grade]:
        lengths = sizes(self.game.edition)
        study, grade = (
            blank(Study, **lengths, players=self._opening.players),
            blank(Grade, **lengths),
        )
        study.expert, grade.decision = self._expert, decision
        copy_record(study.opening, self._opening)
        none = blank(Trials, trials=0)
        run(pose_decision, study, self.game.board, self._odds, grade, self._log, none)
        return study, grade

    def weighed(self, study: Study, grade: Grade, numbers: range) -> Verdict:
        """With as many of the trials of these numbers as it takes."""
        room = {"first": numbers.start, "count": len(numbers)}
        trials = filled(blank(Trials, trials=len(numbers)), room)
        run(weigh_decision, study, self.game.board, self._odds, grade, trials)
        played, best = (self._outcome(study, index) for index in (grade.played, grade.best))
        loss, decision = Estimate(grade.loss, grade.margin), clone(grade.decision)
        return Verdict(decision, clone(study.opening), played, best, loss, grade.is_mistake)

    def _outcome(self, study: Study, index: int) -> Outcome:
        run(carry_out, study, self.game.board, self._odds, index, 0)
        return Outcome(clone(study.options[index].answer), clone(study.game))
