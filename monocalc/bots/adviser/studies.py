"""Python's side of a study: make it, play its trials on all cores, and conclude it."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from monocalc.bots.adviser.conclusions import PRICED, conclude
from monocalc.bots.adviser.questions import ask_about_deal, ask_about_decision, ask_chances
from monocalc.bots.adviser.records import Study, Trials
from monocalc.bots.adviser.trials import play_trials
from monocalc.bots.records import Bot
from monocalc.bots.valuation.odds import odds_of
from monocalc.game.edition import Edition
from monocalc.play.compiled.host import EngineError, run
from monocalc.play.compiled.records import Array, blank, clone, copy_record, filled
from monocalc.play.cores import cores
from monocalc.play.engine.records import Offer, State
from monocalc.play.engine.setup import board_of, sizes

_TRIALS_AT_A_TIME = 25  # so that the cores share them evenly, and Ctrl-C is prompt


class Studies:
    """The studies of one board. No option is played out twice."""

    def __init__(self, edition: Edition, expert: Bot, trials: int) -> None:
        self._edition, self._expert, self._trials = edition, expert, trials
        self.board, self.odds = board_of(edition), odds_of(edition)
        self._played: dict[tuple[bytes, bytes], Array] = {}

    def of_chances(self, opening: State) -> Study:
        run(ask_chances, study := self._new(opening))
        return self._concluded(study)

    def of_deal(self, opening: State, deal: Offer, with_limits: bool = True) -> Study:
        run(ask_about_deal, study := self._new(opening), self.board, self.odds, deal, _no_trials())
        return self._concluded(study, skipped=None if with_limits else PRICED)

    def of_decision(self, opening: State) -> Study:
        run(ask_about_decision, study := self._new(opening), self.board, self.odds, _no_trials())
        return self._concluded(study) if study.count > 1 else study

    def _new(self, opening: State) -> Study:
        study = blank(Study, **sizes(self._edition), players=opening.players)
        study.expert = self._expert
        copy_record(study.opening, opening)
        return study

    def _concluded(self, study: Study, skipped: int | None = None) -> Study:
        trials = self._play(study, skipped) if self._trials else _no_trials()
        run(conclude, study, self.board, self.odds, trials)
        return study

    def _play(self, study: Study, skipped: int | None) -> Trials:
        trials = filled(blank(Trials, trials=self._trials), {"count": self._trials})
        with ThreadPoolExecutor(cores()) as pool:
            for index, option in enumerate(study.options[: study.count]):
                if index == skipped:
                    continue
                key = bytes(study.opening), bytes(option)  # type: ignore[call-overload]
                if key not in self._played:
                    firsts = range(0, self._trials, _TRIALS_AT_A_TIME)
                    parts = pool.map(partial(self._play_some, study, index), firsts)
                    self._played[key] = np.concatenate(list(parts))
                np.ctypeslib.as_array(trials.surprises)[:, index] = self._played[key]
        return trials

    def _play_some(self, study: Study, index: int, first: int) -> Array:
        count = min(_TRIALS_AT_A_TIME, self._trials - first)
        trials = filled(blank(Trials, trials=count), {"first": first, "count": count})
        if run(play_trials, clone(study), self.board, self.odds, index, trials):
            raise EngineError("in a trial, the expert answered illegally. Please report it.")
        return np.ctypeslib.as_array(trials.surprises)[:, index]


def _no_trials() -> Trials:
    return blank(Trials, trials=0)
