"""The same games played two ways: with a rule and without it, or by other bots."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np

from monocalc.engine.game.codes import NONE
from monocalc.games.adviser import usual_trials
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.simulation import Conditions, Results, batches_of, conditions_of, run_games
from monocalc.intervals import estimate, paired_medians, paired_shares, unpaired_shares

_WORTH_A_WORD = 0.05  # of the games
_MOST_CHECKED, _FEWEST_CHECKED = 100, 10  # games: fewer on a large board, where experts are slow


@dataclass(frozen=True)
class Difference:
    """`low` and `high` are the ends of the 95% interval of the `change`."""

    figure: str
    unit: str  # "share" of games, or "rounds"
    before: float
    after: float
    change: float
    low: float
    high: float

    def cells(self) -> list[str]:
        if self.unit == "share":
            levels = [f"{self.before:.1%}", f"{self.after:.1%}"]
            change, low, high = (f"{100 * x:+.1f}" for x in (self.change, self.low, self.high))
        else:
            levels = [f"{self.before:.0f}", f"{self.after:.0f}"]
            change, low, high = (f"{x:+.0f}" for x in (self.change, self.low, self.high))
        is_clear = self.low > 0 or self.high < 0
        return [self.figure, *levels, change, f"{low} to {high}" + " *" * is_clear]


@dataclass(frozen=True)
class Comparison(Conditions):
    games: int
    seed: int
    rule: str
    differences: tuple[Difference, ...]

    def __str__(self) -> str:
        rows = [["", "Without", "With", "Change", "95% interval"]]
        rows += [difference.cells() for difference in self.differences]
        width = max(len(row[0]) for row in rows)
        lines = [f"{name:<{width}}  {a:>7}  {b:>7}  {c:>7}  {span}" for name, a, b, c, span in rows]
        title = (
            f"{self.games:,} games without and with {self.rule}, on the dice of seed {self.seed}"
        )
        note = "A change in a share is in percentage points. * marks one that is beyond luck."
        return "\n".join([title, "", *lines, "", note])


def compare(
    lineups: tuple[Lineup, Lineup],
    rule: str,
    games: int,
    jobs: int,
    executor: Executor | None = None,
    advance: Callable[[int], None] = lambda _: None,
) -> Comparison:
    """The lineups differ only in their rules."""
    terms = lineups[0].terms()
    seats, bots, lengths = (Counter[tuple[int, int]]() for _ in range(3))  # of pairs of games
    groups = lineups[0].position.edition.groups.values()
    sets = np.zeros((2, 2, len(groups)), int)
    for pair in zip(*(batches_of(each, games, jobs, executor) for each in lineups), strict=True):
        outcomes = np.stack([batch.outcomes for batch in pair], axis=1)
        winner, has_ended = outcomes["winner"], outcomes["winner"] != NONE
        bot = np.where(has_ended, terms.bot_in(winner, outcomes["number"]), NONE)
        rounds = outcomes["rounds"] * has_ended
        for counts, found in ((seats, winner), (bots, bot), (lengths, rounds)):
            counts.update(map(tuple, found.tolist()))
        sets += [batch.sets for batch in pair]
        advance(len(outcomes))

    def shares(name: str, counts: Counter[tuple[int, int]], among: list[int]) -> Difference:
        table = np.zeros((2, 2), int)
        for (before, after), count in counts.items():
            table[int(before in among), int(after in among)] += count
        return Difference(name, "share", *paired_shares(table))

    def differences() -> Iterator[Difference]:
        if medians := paired_medians(lengths):
            yield Difference("Median rounds, of games that ended", "rounds", *medians)
        yield shares("Games with no winner", seats, [NONE])
        for seat, player in enumerate(terms.position.players):
            yield shares(f"Wins of {player.name}", seats, [seat])
        for name in dict.fromkeys(terms.bots) if len(set(terms.bots)) > 1 else ():
            alike = [index for index, other in enumerate(terms.bots) if other == name]
            yield shares(f"Wins of {name}" + f" (×{len(alike)})" * (len(alike) > 1), bots, alike)
        for group, (before, after) in zip(groups, sets.transpose(2, 0, 1).tolist(), strict=True):
            if before[0] and after[0]:
                name = f"Wins of the first to complete {group.name}"
                yield Difference(name, "share", *unpaired_shares(before[::-1], after[::-1]))

    conditions, changed = map(conditions_of, lineups)
    conditions["models"] += tuple(m for m in changed["models"] if m not in conditions["models"])
    conditions["notice"] = conditions["notice"] or changed["notice"]
    return Comparison(games, terms.seed, rule, tuple(differences()), **conditions)


def about_stalls(lineup: Lineup, results: Results, jobs: int) -> str:
    """If many games stalled: whether experts stall on the same terms. Otherwise nothing."""
    stalled, least, _ = estimate(results.capped, results.games)
    names = [entrant.name for entrant in lineup.entrants]
    if least < _WORTH_A_WORD:
        return ""
    said = f"{stalled:.0%} of the games stalled."
    if set(names) <= {"expert", "master"}:
        return f"{said} These bots trade well, so look for the cause in the board or the rules."
    remedy = f"--bots {','.join(['expert'] * len(names))}"
    games = min(_MOST_CHECKED, usual_trials(lineup.position.edition, len(names)) // 2)
    if games < _FEWEST_CHECKED:
        return f"{said} The bots may be the cause. To find out, try {remedy}"
    experts = run_games(replace(lineup, entrants=[Entrant("expert")] * len(names)), games, jobs)
    checked = f"experts finished {games - experts.capped} of {games} games here"
    if experts.capped / games < least / 2:
        return f"{said} The bots are the cause: {checked}. To judge the board, use {remedy}"
    return f"{said} Even {checked}, so look for the cause in the board or the rules."
