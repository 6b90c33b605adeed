"""A review as text."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from monocalc.cli.advice.words import WIDTH, chance, columns, counted, points_within, wrapped
from monocalc.cli.review.mistakes import Mistake
from monocalc.cli.review.report import Report
from monocalc.tables.column import number

_ROWS = 10


def chances_text(names: Sequence[str], chances: Sequence[Sequence[float]]) -> str:
    *rounds, last = chances
    shown = list(enumerate(rounds, 1))[:: ceil(len(rounds) / _ROWS) or 1]
    rows = [[str(at), *map(_chance, row)] for at, row in [*shown, ("End", last)]]
    lines = columns([["Round", *names], *rows])
    if cell_len(lines[0]) > WIDTH:
        # Names cut short could look alike, so numbers stand for them.
        seats = [f"#{seat}" for seat in range(1, len(names) + 1)]
        lines = [*columns([["Round", *seats], *rows]), ""]
        lines += [wrapped(name, f"{seat}  ") for seat, name in zip(seats, names, strict=True)]
    return "\n".join(["Each player's estimated chance of winning", *lines])


def report_text(report: Report, most: int | None = None) -> str:
    """With its worst mistakes, or else all of them."""
    mistakes = (
        f"{counted(len(report.mistakes), 'mistake')} in {counted(report.decisions, 'decision')}"
    )
    parts = {
        "Luck of everyone's dice": report.luck,
        mistakes: -report.loss,
        "Everything else, such as cards and rivals' decisions": (
            report.end - report.start - report.luck + report.loss
        ),
    }
    journey = f"from a {_chance(report.start)} chance of winning to {_chance(report.end)}"
    lines = [
        wrapped(f"{report.name} went {journey}."),
        "Here is what changed it, in percentage points:",
    ]
    lines += columns([[f"  {part}", _points(change)] for part, change in parts.items()])
    return "\n\n".join(["\n".join(lines), *map(_mistake_text, report.mistakes[:most])])


def _mistake_text(mistake: Mistake) -> str:
    verdict = mistake.verdict
    parts = {
        "Played": mistake.choice(verdict.played),
        "Better": f"{mistake.choice(verdict.best)} {mistake.reason}".strip(),
    }
    heading = (
        f"Round {verdict.decision.round}, move {verdict.decision.first}: "
        f"this lowered the chance of winning by {points_within(verdict.loss, signed=False)} points."
    )
    return "\n".join(
        [wrapped(heading), *(wrapped(text, f"  {lead}  ") for lead, text in parts.items())]
    )


def _chance(share: float) -> str:
    return f"{share:.0%}" if share in (0, 1) else chance(share)


def _points(change: float) -> str:
    points = round(100 * change)
    return "+" * (points > 0) + number(points, 0)
