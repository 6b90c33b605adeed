"""Whether games that never end are the doing of the bots or of the board."""

from dataclasses import replace

from monocalc.bots.adviser.studies import usual_trials
from monocalc.bots.lineup import Entrant, Lineup
from monocalc.bots.results import Results
from monocalc.bots.running import run_games
from monocalc.play.intervals import estimate

_WORTH_A_WORD = 0.05  # of the games
_MOST_CHECKED, _FEWEST_CHECKED = 100, 10  # games: fewer on a large board, where experts are slow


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
