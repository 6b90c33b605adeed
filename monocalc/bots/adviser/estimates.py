"""From the model and the trials to chances, each with its margin.

The model's answer counts as a few trials. So with no trials it stands alone, under a wide margin,
and with many it hardly matters.
"""

import math

from monocalc.bots.adviser.options import guess, layouts
from monocalc.bots.adviser.records import Correction, Option, Study, Trials
from monocalc.bots.adviser.trials import place_of_trial
from monocalc.bots.valuation.records import Odds
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.records import Board
from monocalc.play.intervals import Z95

VERSION = 2  # raised whenever the adviser would answer differently: stored results then go stale

MODEL_TRIALS = 5
SLOPE_TRIALS = 40  # the model is better at what cash changes than at who is ahead
# The variance of each of the model's trials: of a chance, as a share of the variance of a win or
# a loss, and of a gain, as a share of that. `scripts/regenerate advice-errors` checks the margins.
MODEL_VARIANCE, GAIN_SHARE = 0.3, 0.25
LEAST_VARIANCE = 0.002
WHOLE_GAME = 120  # rounds; few games between experts last longer
# A trial that is cut short keeps some of the model's error, as if there were at most this many.
MOST_SHORT_TRIALS = 150
# So does a line over prices, since a few dollars can change which deal the experts make next.
MOST_LINE_TRIALS = 40


@kernel
def _place(option: Option, price: int) -> float:
    """Of a price among an option's, from -1 to 1. Beyond them its correction stays level."""
    if option.low == option.high:
        return 0.0
    return min(max(2 * (price - option.low) / (option.high - option.low) - 1, -1.0), 1.0)


@kernel
def _guess_on_average(study: Study, board: Board, odds: Odds, option: Option, price: int) -> None:
    for seat in range(study.opening.players):
        study.guess[seat] = 0.0
    for layout in range(layouts(study)):
        guess(study, board, odds, option, price, layout)
        for seat in range(study.opening.players):
            study.guess[seat] += study.bots.sheet.chance[seat] / layouts(study)


@kernel
def _residual(study: Study, trials: Trials, trial: int, index: int, seat: int) -> float:
    line = study.corrections[index][seat]
    return trials.surprises[trial][index][seat] - line.level - line.slope * place_of_trial(trial)


@kernel
def fit_corrections(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """Least squares, with the model's own trials pulling each line towards no correction."""
    study.trials, study.leverage = trials.count + MODEL_TRIALS, SLOPE_TRIALS
    for trial in range(trials.count):
        study.leverage += place_of_trial(trial) * place_of_trial(trial)
    for index in range(study.count):
        option = study.options[index]
        for seat in range(study.opening.players):
            line = study.corrections[index][seat]
            line.level, line.slope, tilt = 0.0, 0.0, 0.0
            for trial in range(trials.count):
                line.level += trials.surprises[trial][index][seat] / study.trials
            for trial in range(trials.count if option.low < option.high else 0):
                tilt += place_of_trial(trial) * _residual(study, trials, trial, index, seat)
            line.slope = tilt / study.leverage
    fit_variances(study, board, odds, trials)


@kernel
def fit_variances(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    for index in range(study.count):
        option = study.options[index]
        _guess_on_average(study, board, odds, option, (option.low + option.high) // 2)
        for seat in range(study.opening.players):
            chance, line = study.guess[seat], study.corrections[index][seat]
            squares = MODEL_TRIALS * (MODEL_VARIANCE * chance * (1 - chance) + LEAST_VARIANCE)
            squares *= study.opening.standing >> seat & 1
            gain_squares = GAIN_SHARE * squares
            for trial in range(trials.count):
                own = _residual(study, trials, trial, index, seat)
                gap = own - _residual(study, trials, trial, study.base, seat)
                squares, gain_squares = squares + own * own, gain_squares + gap * gap
            line.variance, line.gain_variance = squares / study.trials, gain_squares / study.trials


@kernel
def _find_chances(study: Study, board: Board, odds: Odds, index: int, price: int) -> None:
    option, found, total = study.options[index], study.findings[index], 0.0
    _guess_on_average(study, board, odds, option, price)
    for seat in range(study.opening.players):
        line = study.corrections[index][seat]
        chance = study.guess[seat] + line.level + line.slope * _place(option, price)
        found.chance[seat] = max(chance, 0.0)
        total += found.chance[seat]
    for seat in range(study.opening.players):
        found.chance[seat] /= total


@kernel
def _doubt_of_slope(study: Study, line: Correction, place: float) -> float:
    return line.variance * place * place / study.leverage


@kernel
def estimate(study: Study, board: Board, odds: Odds, index: int, price: int) -> None:
    """Fill in the finding of an option at a price."""
    _find_chances(study, board, odds, study.base, price)
    _find_chances(study, board, odds, index, price)
    found, base = study.findings[index], study.findings[study.base]
    place, base_place = (
        _place(study.options[index], price),
        _place(study.options[study.base], price),
    )
    doubt = 1 / study.trials + (study.rounds < WHOLE_GAME) / MOST_SHORT_TRIALS
    doubt += (study.options[index].low < study.options[index].high) / MOST_LINE_TRIALS
    for seat in range(study.opening.players):
        line = study.corrections[index][seat]
        of_slope = _doubt_of_slope(study, line, place)
        found.margin[seat] = Z95 * math.sqrt(line.variance * doubt + of_slope)
        of_slope += _doubt_of_slope(study, study.corrections[study.base][seat], base_place)
        found.gain[seat] = found.chance[seat] - base.chance[seat]
        found.gain_margin[seat] = Z95 * math.sqrt(line.gain_variance * doubt + of_slope)
