"""The runs of whole games behind a table: stored for the standard game, or else played now."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from typing import Any

from monocalc.results import stored
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.position import Position
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.registry import Option, is_standard

Run = Mapping[str, Any]
Case = tuple[str, int, Mapping[str, Any]]  # the bot in every seat, the players, and house rules
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

USUAL_GAMES, MOST_GAMES, SEED = 1_000, 1_000_000, 0
HOUSE_RULES = {  # each with its name, and its value when it is on
    "free_parking_pot": ("Free Parking pot", True),
    "double_salary_on_go": ("Double salary on Go", True),
    "auctions": ("No auctions", False),
    "jail_rent_share": ("No rent in jail", 0),
}
_ALL_TOGETHER = {rule: value for rule, (_, value) in HOUSE_RULES.items()}
VARIANTS = [*({rule: value} for rule, value in _ALL_TOGETHER.items()), _ALL_TOGETHER]

# A caller that can show progress sets this to its bar.
progress = ContextVar[Progress]("progress", default=lambda *_: nullcontext(lambda _: None))

GAMES_TO_PLAY = Option(
    "games",
    "N",
    f"Games to play for each case.  [default: {USUAL_GAMES:,}, or the standard game's stored runs]",
    read=lambda _, given: None if given is None else values.whole(given, 1, MOST_GAMES),
    default=lambda edition: None if is_standard(edition) else USUAL_GAMES,
    say=lambda _, games: f"{games:,} games for each case",
)


def runs_of(
    edition: Edition, cases: Sequence[Case], games: int | None, with_sets: bool = False
) -> list[Run]:
    """One for each case. With no `games`, those of them that are stored."""
    if games is None:
        found = stored.load("whole-games").figures
        return [r for case in cases for r in found if (r["bot"], r["players"], r["rules"]) == case]
    with progress.get()("Playing", games * len(cases)) as advance:
        return [play_run(edition, case, games, SEED, with_sets, advance) for case in cases]


def play_run(
    edition: Edition,
    case: Case,
    games: int,
    seed: int,
    with_sets: bool,
    advance: Callable[[int], None] = lambda _: None,
) -> Run:
    # Imported late, so that an exact table does not wait for the bots to load.
    from monocalc.games.lineup import Entrant, Lineup
    from monocalc.games.simulation import tallied

    bot, players, rules = case
    played = edition.under(**rules)
    lineup = Lineup(Position.opening(played, players), [Entrant.named(bot)] * players, seed)
    words = ["monocalc", "simulate", "--bots", ",".join([bot] * players), "--games", str(games)]
    words += ["--seed", str(seed), *Assumptions(played, by_stay=False).flags(is_for_games=True)]
    about = {"bot": bot, "players": players, "rules": rules, "games": games, "seed": seed}
    return {**about, "command": shlex.join(words), **tallied(lineup, games, with_sets, advance)}
