"""The adviser's chances against the wins at varied tables, and whether its margins hold."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, repeat
from random import Random

import numpy as np

from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.loop import play_on, seat_bots
from monocalc.engine.game.codes import NONE, Action, Ask, Stage
from monocalc.engine.game.deals import close_deal
from monocalc.engine.game.machine import answer_and_proceed, begin
from monocalc.games import series
from monocalc.games.adviser import Adviser
from monocalc.games.models import FOR_SPEED_DIE, SHIPPED
from monocalc.games.roster import VARIED, new_bot, table_of
from monocalc.games.setup import board_of, new_game, new_log, odds_of
from monocalc.games.trades import Trade
from monocalc.intervals import Z95
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from monocalc.runtime.host import run as run_entry
from monocalc.runtime.records import Array, clone
from monocalc.runtime.threads import cores
from recipes._bots import measured
from recipes._positions import EDITION, untraded_positions, varied_positions
from recipes._rollouts import played_out

SEED, POSITIONS, ROLLOUTS = 2_700, 40, 1_600
DEAL_ROLLOUTS = 500  # which Python must steer
HOARDERS, HOARDERS_ROLLOUTS = ("hoarder", "hoarder", "never-seller"), 200  # their games are long
Case = tuple[Position, Trade | None]


def run() -> Stored:
    rows = []
    with ThreadPoolExecutor(cores()) as workers:
        for kind, found in kinds(SEED).items():
            cases = list(islice(found, POSITIONS))
            play = _among_hoarders if "hoarders" in kind else truth
            truths = list(workers.map(play, cases, range(SEED, SEED + POSITIONS)))
            rows += [[kind, *scored(cases, truths, trials)] for trials in (0, None)]
    figures = {"positions": POSITIONS, "rollouts": ROLLOUTS, "rows": rows}
    command, models = "scripts/regenerate advice-errors", [SHIPPED, FOR_SPEED_DIE]
    return measured(figures, SEED, command, models=models)


def kinds(seed: int) -> dict[str, Iterator[Case]]:
    timed = (
        replace(position, edition=EDITION.under(rounds=1 + number % 5))
        for number, position in enumerate(varied_positions(4, seed + 1))
    )
    plain = {
        "Four, in mid-game": varied_positions(4, seed),
        "Four who have not traded": untraded_positions(seed),
        "Two": varied_positions(2, seed),
        "Six": varied_positions(6, seed),
        "Four, with the Speed Die": varied_positions(4, seed, EDITION.under(speed_die=True)),
        "Four, in the last five rounds of a timed game": timed,
    }
    return {
        **{kind: zip(positions, repeat(None)) for kind, positions in plain.items()},
        "Four, after a deal": _deals(seed + 2),
        "One against three hoarders": zip(varied_positions(4, seed + 3), repeat(None)),
    }


def _deals(seed: int) -> Iterator[Case]:
    """The first player's best deal, at up to $150 from the model's price if both have the cash."""
    random = Random(seed)
    for position in untraded_positions(seed):
        for offer in Adviser(position, trials=0).offers(0)[0][:1]:
            trade = replace(offer.trade, pay=offer.trade.pay + random.randint(-150, 150))
            if -position.players[trade.partner].cash <= trade.pay <= position.players[0].cash:
                yield position, trade


def truth(case: Case, seed: int) -> Array:
    """Each player's wins."""
    position, trade = case
    if trade:
        return after_obeying(position, trade, DEAL_ROLLOUTS, seed)
    return played_out(position, ROLLOUTS, seed) * ROLLOUTS


def after_obeying(position: Position, trade: Trade, games: int, seed: int) -> Array:
    """Plain games in which both sides may build at once, and then wait for their own turns."""
    opening, wins = new_game(position), np.zeros(len(position.players), int)
    close_deal(opening, board := board_of(EDITION), trade.offer())
    odds, log, table = (
        odds_of(EDITION),
        new_log(0),
        table_of([new_bot(VARIED)] * len(wins), EDITION),
    )
    for number in range(games):
        game, bots = clone(opening), clone(table)
        run_entry(begin, game, board, seed, number)
        run_entry(seat_bots, game, table, bots, seed, number)
        waiting = {trade.proposer, trade.partner}
        while game.asked != Ask.OVER:
            for seat, bot in enumerate(bots.each):
                bot.outside = (seat in waiting) * (1 << Ask.MANAGE | 1 << Ask.REPLY)
            run_entry(play_on, game, board, odds, bots, log)
            if game.turns and game.stage == Stage.START and game.actor == game.roller:
                waiting.discard(game.actor)
            if game.asked in (Ask.MANAGE, Ask.REPLY) and game.actor in waiting:
                answer, game.offers_left[game.actor] = bots.each[game.actor].answer, 0
                run_entry(consult, game, board, odds, bots)
                if game.asked == Ask.REPLY or game.turns:
                    answer.action = Action.REFUSE if game.asked == Ask.REPLY else Action.PASS
                run_entry(answer_and_proceed, game, board, answer, log)
        wins[game.winner] += game.winner != NONE
    return wins


def _among_hoarders(case: Case, seed: int) -> Array:
    """The same, where the first player's rivals hate to trade."""
    bots, opening = [new_bot(name) for name in (VARIED, *HOARDERS)], new_game(case[0])
    numbers = range(0, len(bots) * HOARDERS_ROLLOUTS, len(bots))  # in which no bot changes seats
    games = (series.play(EDITION, opening, bots, seed, range(n, n + 1)) for n in numbers)
    winners = np.concatenate([game.outcomes["winner"] for game in games])
    return np.bincount(winners[winners != NONE], minlength=len(bots))


def scored(cases: Sequence[Case], truths: Sequence[Array], trials: int | None) -> list[float]:
    """The trials, the error with its interval, the median margin, and how often margins hold.

    A result has luck of its own, which is taken out of the error and added to the margin.
    """
    squares, margins, held = [], [], []
    for (position, trade), wins in zip(cases, truths, strict=True):
        adviser = Adviser(position, trials=trials)
        if wins.sum() > 1:  # games that never end count for nobody
            chance, margin = np.transpose(adviser.judge(trade).after if trade else adviser.chances)
            won = wins / wins.sum()
            gap, luck = won - chance, won * (1 - won) / (wins.sum() - 1)
            squares.append(np.mean(gap**2 - luck))
            margins += list(margin)
            held += list(gap**2 <= margin**2 + Z95**2 * luck)
    spread = Z95 * np.std(squares, ddof=1) / np.sqrt(len(squares))
    errors = np.sqrt(np.maximum(np.mean(squares) + np.array([0, -spread, spread]), 0))
    return [adviser.trials, *errors, float(np.median(margins)), float(np.mean(held))]
