"""Figures that others have published, each beside the model that reproduces it."""

from typing import Any, NamedTuple

from monocalc.markov.model import Model, solve
from monocalc.markov.ranking import by_square
from monocalc.rules.edition import IN_JAIL
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued

JAIL = "Jail, with visitors"
ILLINOIS, GO = "Illinois Avenue", "Go"


class Source(NamedTuple):
    name: str
    assumption: str
    model: dict[str, Any]  # keywords of `solve`
    printed: dict[str, str]


_COLLINS = {"edition": "us-classic", "convention": "collins"}
SOURCES = [
    Source(
        "Stewart, April 1996",
        "No cards and no jail",
        {"cards": False, "go_to_jail": False, "three_doubles": False},
        dict.fromkeys((JAIL, ILLINOIS, GO), "1/40"),
    ),
    Source(
        "Stewart, October 1996",
        "No three-doubles rule (second hand)",
        {"three_doubles": False},
        {JAIL: "5.89%", ILLINOIS: "3.18%", GO: "3.11%"},
    ),
    Source(
        "Bilisoly",
        "No three-doubles rule (second hand)",
        {"three_doubles": False},
        {JAIL: "0.05896", ILLINOIS: "0.03188", GO: "0.03114"},
    ),
    Source(
        "Project Euler",
        "The count of doubles survives jail (inferred)",
        {"convention": "euler"},
        {JAIL: "6.24%", ILLINOIS: "3.18%", GO: "3.09%"},
    ),
    Source(
        "Butler, short stay",
        "The rulebook",
        {},
        {JAIL: "0.06219515", ILLINOIS: "0.03185766", GO: "0.03096123"},
    ),
    Source(
        "Butler, long stay",
        "The rulebook",
        {"jail": "long"},
        {JAIL: "0.11527746", ILLINOIS: "0.02995492", GO: "0.02918262"},
    ),
    Source(
        "Collins, short stay",
        "The rulebook",
        _COLLINS,
        {IN_JAIL: "3.9499%", ILLINOIS: "3.1858%", GO: "3.0961%"},
    ),
    Source(
        "Collins, long stay",
        "Two tries, and doubles out of jail roll again",
        {**_COLLINS, "jail": "long"},
        {IN_JAIL: "9.4569%", ILLINOIS: "2.9929%", GO: "2.9143%"},
    ),
]


@catalogued("sources", "Published odds beside ours", by_stay=False, standard=True)
def sources(_: Model) -> Contents:
    """The chance that a roll ends on a square, as others have published it. We took each figure
    from someone else's copy or report, not from its author's own page.
    """
    rulebook = {jail: solve(jail=jail) for jail in ("short", "long")}
    rows = []
    for name, assumption, rules, printed in SOURCES:
        theirs = solve(**rules)
        models = theirs, rulebook[theirs.edition.rules.jail]
        for figure, value in printed.items():
            rows.append((name, figure, value, *(_odds(m, figure) for m in models), assumption))
    columns = [
        Column("source", "Source"),
        Column("figure", "Square"),
        Column("published", "Published", unit="chance per roll, written as its author wrote it"),
        Column(
            "their_rules", "Ours, their rules", "probability", "per roll, with their assumptions", 4
        ),
        Column("rulebook", "Ours, rulebook", "probability", "per roll, by the official rules", 4),
        Column("assumption", "What they assume"),
    ]
    return Contents(columns, rows)


def _odds(model: Model, figure: str) -> float:
    if figure == JAIL:
        return float(by_square(model, model.landing.array)[model.edition.jail])
    return model.landing[figure]
