"""A review as the terminal prints it: the chances by round, the dice, and the mistakes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from rich.cells import cell_len

from monocalc.cli.options import progress_bar
from monocalc.cli.text import WIDTH, columns, wrapped
from monocalc.engine.review.listing import Topic
from monocalc.engine.words.speech import Part
from monocalc.games.game import Game
from monocalc.games.review import Judged, Review, chances_by_round
from monocalc.messages import chance, listing, say, signed
from monocalc.rules.position_file import position_table

_ROWS, _LESSONS = 10, 3


class Report:
    """What a review says of one player."""

    def __init__(self, review: Review, verdicts: Sequence[Judged], ends: Sequence[float]) -> None:
        """`ends` are the player's chances at the start and at the end."""
        self.review, self.name = review, review.game.names[review.seat]
        self.decisions, (self.start, self.end) = len(verdicts), ends
        mistakes = (judged for judged in verdicts if judged.grade.is_mistake)
        self.mistakes = sorted(mistakes, key=lambda judged: -judged.grade.loss)
        self.loss = _loss(self.mistakes)
        by_rule = defaultdict(list)
        for judged in self.mistakes:
            by_rule[review.told(judged).rule].append(judged)
        self.lessons = dict(sorted(by_rule.items(), key=lambda pair: -_loss(pair[1]))[:_LESSONS])
        fine = (judged for judged in verdicts if judged.grade.is_fine)
        self.best = min(fine, key=lambda judged: judged.grade.loss, default=None)

    def json(self) -> dict[str, Any]:
        figures = {"luck": self.review.luck, "loss": self.loss, "decisions": self.decisions}
        return {
            "name": self.name,
            **figures,
            "lessons": [{"rule": rule, "loss": _loss(own)} for rule, own in self.lessons.items()],
            "best": self.best and self._json(self.best),
            "mistakes": list(map(self._json, self.mistakes)),
        }

    def text(self, most: int | None = None) -> str:
        """With its worst mistakes, or else all of them."""
        luck, counts = self.review.luck, {"mistakes": len(self.mistakes)}
        parts = {
            say("by-luck"): luck,
            say("by-mistakes", decisions=self.decisions, **counts): -self.loss,
            say("by-the-rest"): self.end - self.start - luck + self.loss,
        }
        lines = [wrapped(say("journey", who=self.name, start=self.start, end=self.end))]
        lines += columns([[f"  {part}", signed(100 * change)] for part, change in parts.items()])
        opening = "\n".join(self._next_time())
        return "\n\n".join([opening, "\n".join(lines), *map(self._text, self.mistakes[:most])])

    def _next_time(self) -> Iterator[str]:
        yield say("next-time" if self.lessons else "no-mistakes", who=self.name)
        for count, (rule, own) in enumerate(self.lessons.items(), 1):
            rounds = sorted({judged.grade.decision.round for judged in own})
            about = {"chance": _loss(own), "count": len(rounds), "list": listing(map(str, rounds))}
            yield wrapped(
                f"{say('rule-name', rule=rule)}. {say('rule-cost', **about)}", f"  {count}. "
            )
        if self.best:
            told, grade = self.review.told(self.best), self.best.grade
            about = {"round": grade.decision.round, "chance": -grade.loss}
            yield wrapped(
                say("best-decision", choice=told.joined(Part.PLAYED, Part.REASON), **about)
            )

    def _json(self, judged: Judged) -> dict[str, Any]:
        grade, told = judged.grade, self.review.told(judged)
        return {
            "round": grade.decision.round,
            "move": grade.decision.first,
            "topic": Topic(grade.decision.topic).name.lower(),
            "played": told.joined(Part.PLAYED),
            "better": told.joined(Part.VERDICT),
            "reason": told.joined(Part.REASON),
            "rule": told.rule,
            "loss": grade.loss,
            "margin": grade.margin,
            "position": position_table(self.review.position(judged)),
        }

    def _text(self, judged: Judged) -> str:
        grade, told = judged.grade, self.review.told(judged)
        when = say("mistake-at", round=grade.decision.round, move=grade.decision.first)
        cost = say("that-lowered", chance=grade.loss, margin=grade.margin)
        lines = [
            f"{say('played', choice=told.joined(Part.PLAYED))} {cost}",
            say("better", choice=told.joined(Part.VERDICT, Part.REASON, Part.RULE)),
        ]
        heading = wrapped(f"{when} {told.joined(Part.SITUATION)}")
        return "\n".join([heading, *(wrapped(line, "  ") for line in lines)])


def _loss(mistakes: Sequence[Judged]) -> float:
    return sum(judged.grade.loss for judged in mistakes)


def reports(game: Game, seats: Sequence[int]) -> tuple[list[list[float]], list[Report]]:
    """Everyone's chances by round, and the review of some players. It shows its progress."""
    chances, reviews = chances_by_round(game), [Review(game, seat) for seat in seats]
    with progress_bar(say("reviewing"), sum(len(each.decisions) for each in reviews)) as advance:
        return chances, [
            Report(each, list(each.verdicts(advance)), [chances[at][each.seat] for at in (0, -1)])
            for each in reviews
        ]


def chances_text(names: Sequence[str], chances: Sequence[Sequence[float]]) -> str:
    *rounds, last = chances
    shown = list(enumerate(rounds, 1))[:: ceil(len(rounds) / _ROWS) or 1]
    rows = [[str(at), *map(chance, row)] for at, row in [*shown, (say("at-the-end"), last)]]
    lines = columns([[say("column-round"), *names], *rows])
    if cell_len(lines[0]) > WIDTH:
        # Names cut short could look alike, so numbers stand for them.
        seats = [f"#{seat}" for seat in range(1, len(names) + 1)]
        lines = [*columns([[say("column-round"), *seats], *rows]), ""]
        lines += [wrapped(name, f"{seat}  ") for seat, name in zip(seats, names, strict=True)]
    return "\n".join([say("chances-by-round"), *lines])
