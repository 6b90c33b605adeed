"""From the model and the trials to each option's chances, with their margins.

The model's answer counts as a few trials. So with no trials it stands alone, under a wide margin,
and with many it hardly matters.
"""

import math

from monocalc.engine.adviser.options import guess, layouts
from monocalc.engine.adviser.records import Finding, Option, Study, Trials
from monocalc.engine.game.ledger import players_left
from monocalc.engine.game.records import Board
from monocalc.engine.valuation.records import Odds
from monocalc.intervals import Z95
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import copy_record

MODEL_TRIALS = 5
# The variance of each of the model's trials: of a chance, as a share of the variance of a win or
# a loss, and of a gain, as a share of that. `scripts/regenerate advice-errors` checks the margins.
MODEL_VARIANCE, GAIN_SHARE = 0.12, 0.25
LEAST_VARIANCE = 0.002
WHOLE_GAME = 120  # rounds; few games at a varied table last longer
# A trial that is cut short keeps some of the model's error, as if there were at most this many
# trials for each turn that it lasts.
TRIALS_A_TURN = 13
GAIN_BIAS = 0.5  # the rest of that error is the same after each option
LIKE_FOR_LIKE = 0.1
_LEAST_KEPT = 0.001
FINALISTS = 4  # options


@kernel
def guess_on_average(study: Study, board: Board, odds: Odds, option: Option, price: int) -> None:
    for seat in range(study.opening.players):
        study.guess[seat] = 0.0
    for layout in range(layouts(study)):
        guess(study, board, odds, option, price, layout)
        for seat in range(study.opening.players):
            study.guess[seat] += study.bots.sheet.chance[seat] / layouts(study)


@kernel
def _corrected(chance: float, correction: float) -> float:
    """A chance that luck would take below nothing keeps a little, for cash to move."""
    return max(chance + correction, _LEAST_KEPT * chance)


@kernel
def normalise(study: Study, found: Finding) -> None:
    total = 0.0
    for seat in range(study.opening.players):
        total += found.chance[seat]
    for seat in range(study.opening.players):
        found.chance[seat] /= total


@kernel
def _trust(study: Study, option: Option) -> float:
    """How much of what its trials change is believed. In a swap of like for like, most is luck."""
    return LIKE_FOR_LIKE if option.is_like_for_like and not _reaches_the_end(study) else 1.0


@entry
def estimate(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """Fill in every option's finding, with its gain over the base."""
    study.trials = trials.count + MODEL_TRIALS
    for index in range(study.count):
        option, found = study.options[index], study.findings[index]
        guess_on_average(study, board, odds, option, option.price)
        for seat in range(study.opening.players):
            total = 0.0
            for trial in range(trials.count):
                total += trials.surprises[trial][index][seat]
            study.corrections[index][seat] = total / study.trials
            first = study.corrections[0][seat]
            correction = first + _trust(study, option) * (total / study.trials - first)
            found.chance[seat] = _corrected(study.guess[seat], correction)
        normalise(study, found)
    compare(study, trials)


@kernel
def compare(study: Study, trials: Trials) -> None:
    """Fill in the gains over the base, and all margins."""
    most = TRIALS_A_TURN * study.rounds * players_left(study.opening)
    bias = (not _reaches_the_end(study)) / max(most, 1)
    doubt, gain_doubt = 1 / study.trials + bias, 1 / study.trials + GAIN_BIAS * bias
    for index in range(study.count):
        found, trust = study.findings[index], _trust(study, study.options[index])
        for seat in range(study.opening.players):
            level, base = study.corrections[index][seat], study.corrections[study.base][seat]
            chance = found.chance[seat]
            squares = MODEL_TRIALS * (MODEL_VARIANCE * chance * (1 - chance) + LEAST_VARIANCE)
            squares *= study.opening.standing >> seat & 1
            gain_squares = GAIN_SHARE * squares
            for trial in range(trials.count):
                own = trials.surprises[trial][index][seat] - level
                gap = own - trials.surprises[trial][study.base][seat] + base
                squares, gain_squares = squares + own * own, gain_squares + gap * gap
            found.margin[seat] = Z95 * math.sqrt(squares / study.trials * doubt)
            gain_variance = gain_squares / study.trials * gain_doubt * trust
            found.gain_margin[seat] = Z95 * math.sqrt(gain_variance)
            found.gain[seat] = chance - study.findings[study.base].chance[seat]


@kernel
def _reaches_the_end(study: Study) -> bool:
    return study.rounds >= WHOLE_GAME or 0 < study.opening.last_round <= study.rounds


@kernel
def narrow(study: Study, trials: Trials, kept: int) -> int:
    """Drop the worst options, but not the first or one other. Gives that one's new place."""
    while study.count > FINALISTS:
        worst, least, last = 0, math.inf, study.count - 1
        for index in range(1, study.count):
            if index != kept and study.findings[index].gain[study.seat] < least:
                worst, least = index, study.findings[index].gain[study.seat]
        copy_record(study.options[worst], study.options[last])
        copy_record(study.findings[worst], study.findings[last])
        for trial in range(trials.count):
            for seat in range(study.opening.players):
                trials.surprises[trial][worst][seat] = trials.surprises[trial][last][seat]
        study.count, kept = last, worst if kept == last else kept
    return kept
