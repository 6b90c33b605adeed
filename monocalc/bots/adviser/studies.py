"""Python's side of a study: make it, play its trials on all cores, and conclude it."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from monocalc.bots.adviser.conclusions import conclude
from monocalc.bots.adviser.estimates import estimate
from monocalc.bots.adviser.master import consult_master
from monocalc.bots.adviser.offers import find_offers
from monocalc.bots.adviser.questions import ask_about_deal, ask_about_decision, ask_chances
from monocalc.bots.adviser.records import Study, Trials, Way
from monocalc.bots.adviser.trials import play_trials
from monocalc.bots.records import Bot, Bots
from monocalc.bots.valuation.odds import odds_of
from monocalc.game.edition import Edition
from monocalc.play.compiled.host import EngineError, run
from monocalc.play.compiled.records import Array, blank, clone, copy_record, filled
from monocalc.play.cores import threads
from monocalc.play.engine.records import Offer, State
from monocalc.play.engine.setup import board_of, sizes

_TRIALS_AT_A_TIME = 25  # so that the cores share them evenly, and Ctrl-C is prompt
_TRIALS_BY_PLAYERS = {2: 1000, 3: 600, 4: 400, 5: 350, 6: 300, 7: 250, 8: 200}
_USUAL_DEEDS = 28


def usual_trials(edition: Edition, players: int) -> int:
    """About a second's worth. A larger board has longer games, and more deals to weigh."""
    size = max(len(edition.deeds) / _USUAL_DEEDS, 1)
    return int(_TRIALS_BY_PLAYERS[players] / size**3)


class Studies:
    """The studies of one board. No option is played out twice."""

    def __init__(self, edition: Edition, expert: Bot, trials: int) -> None:
        self._edition, self._expert, self._trials = edition, expert, trials
        self.board, self.odds = board_of(edition), odds_of(edition)
        self._played: dict[tuple[bytes, bytes], Array] = {}

    def of_chances(self, opening: State) -> Study:
        run(ask_chances, study := self._new(opening), self.board)
        return self._concluded(study)

    def of_deal(self, opening: State, deal: Offer, is_negotiable: bool = False) -> Study:
        study = filled(self._new(opening), {"is_negotiable": is_negotiable})
        run(ask_about_deal, study, self.board, self.odds, deal, _no_trials())
        return self._concluded(study)

    def of_decision(self, opening: State) -> Study:
        run(ask_about_decision, study := self._new(opening), self.board, self.odds, _no_trials())
        return self._concluded(study) if study.count > 1 else study

    def offers(self, opening: State) -> list[Offer]:
        """Those that gain the player who is asked to manage, the best first."""
        study, bot = self._new(opening), clone(self._expert)
        run(find_offers, study, self.board, self.odds, bot, clone(study.bots.sheet), self._room())
        return [found.deal for found in study.candidates[: study.listed]]

    def one_trial(
        self, opening: State, deals: Sequence[Offer | None], rounds: int, number: int
    ) -> Array:
        """Every player's result after each deal, or after none. Many such make a price list."""
        run(ask_chances, study := self._new(opening), self.board)
        study.rounds, study.count = rounds, len(deals)
        for option, deal in zip(study.options, deals, strict=False):
            if deal:
                option.way, option.answer.deal, option.price = Way.DEAL, deal, deal.cash
        return np.asarray(self.results(study, range(number, number + 1))[0])

    def results(self, study: Study, numbers: range) -> Array:
        """Of some trials, less their luck: by trial, option and seat."""
        indexes, by_the_model = range(study.count), clone(study)
        run(estimate, by_the_model, self.board, self.odds, _no_trials())
        surprises = [
            self._play_some(study, index, numbers.start, len(numbers)) for index in indexes
        ]
        guesses = [by_the_model.findings[index].chance[:] for index in indexes]
        return np.asarray(np.stack(surprises, axis=1) + guesses)

    def consult_master(self, game: State, bots: Bots) -> None:
        run(consult_master, game, self.board, self.odds, bots, self._new(game), self._room())

    def _room(self) -> Trials:
        return filled(blank(Trials, trials=self._trials), {"count": self._trials})

    def _new(self, opening: State) -> Study:
        study = blank(Study, **sizes(self._edition), players=opening.players)
        study.expert = self._expert
        copy_record(study.opening, opening)
        return study

    def _concluded(self, study: Study) -> Study:
        count = math.ceil(self._trials * study.share)
        trials = filled(blank(Trials, trials=count), {"count": count})
        firsts = range(0, count, _TRIALS_AT_A_TIME)
        counts = [min(_TRIALS_AT_A_TIME, count - first) for first in firsts]
        with threads() as pool:
            for index, option in enumerate(study.options[: study.count if count else 0]):
                key = bytes(study.opening), bytes(option)  # type: ignore[call-overload]
                if key not in self._played:
                    parts = pool.map(partial(self._play_some, study, index), firsts, counts)
                    self._played[key] = np.concatenate(list(parts))
                np.ctypeslib.as_array(trials.surprises)[:, index] = self._played[key]
        run(conclude, study, self.board, self.odds, trials)
        return study

    def _play_some(self, study: Study, index: int, first: int, count: int) -> Array:
        trials = filled(blank(Trials, trials=count), {"first": first, "count": count})
        if run(play_trials, clone(study), self.board, self.odds, index, trials):
            raise EngineError("in a trial, a bot answered illegally. Please report it.")
        return np.ctypeslib.as_array(trials.surprises)[:, index]


def _no_trials() -> Trials:
    return blank(Trials, trials=0)
