"""Trials of the adviser's kind, played for the recipes' own questions."""

from collections.abc import Sequence

import numpy as np

from monocalc.engine.adviser.estimates import estimate
from monocalc.engine.adviser.records import Study, Way
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.records import Offer
from monocalc.games.adviser import Adviser, new_trials
from monocalc.rules.position import Position
from monocalc.runtime.host import run
from monocalc.runtime.records import Array, clone


def results(adviser: Adviser, study: Study, numbers: range) -> Array:
    """Of some trials, less their luck: by trial, option and seat."""
    indexes, by_the_model = range(study.count), clone(study)
    run(estimate, by_the_model, adviser.board, adviser.odds, new_trials(range(0)))
    surprises = [adviser.play(study, index, numbers) for index in indexes]
    guesses = [by_the_model.findings[index].chance[:] for index in indexes]
    return np.asarray(np.stack(surprises, axis=1) + guesses)


def one_trial(
    position: Position, bot: Bot, deals: Sequence[Offer | None], rounds: int, number: int
) -> Array:
    """Every player's result after each deal, or after none. Many such make a price list."""
    adviser = Adviser(position)
    adviser.expert = bot
    study = adviser.study(Ask.NOTHING)
    study.rounds, study.count = rounds, len(deals)
    for option, deal in zip(study.options, deals, strict=False):
        if deal:
            option.way, option.answer.deal, option.price = Way.DEAL, deal, deal.cash
    return np.asarray(results(adviser, study, range(number, number + 1))[0])
