"""One run of training: self-play, a look at each generation, and a trial against the old model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from monocalc.bots.expert.levels import EXPERT
from monocalc.bots.roster import expert_bot
from monocalc.bots.training.arena import Arena
from monocalc.bots.training.fitting import untrained
from monocalc.bots.training.self_play import GENERATIONS, fresh_seed, games_in, generations
from monocalc.bots.training.trial import POOLS, Trial, trial
from monocalc.bots.valuation.fingerprints import fits
from monocalc.bots.valuation.network import Network, Weights
from monocalc.play.compiled.records import Array

TRIAL_SHARE = 16  # games of training for each game of the trial against one pool
CHECK_SHARE = 64  # and for each game that shows how a generation is doing


class Trained(NamedTuple):
    weights: Weights
    games: int  # of this board and these rules that it learned from, in this run and before it
    trial: Trial | None  # if there was an old model


@dataclass(frozen=True)
class Training:
    """It starts from nothing, unless there are logged games: then it goes on from `old`."""

    games: int
    seed: int
    old: Network | None = None
    logged: Array | None = None

    @property
    def games_to_play(self) -> int:
        checks = GENERATIONS * (self.games // CHECK_SHARE)
        trials = 2 * POOLS * (self.games // TRIAL_SHARE) if self.old else 0
        return games_in(self.games) + checks + trials

    def run(self, arena: Arena, say: Callable[[str], None]) -> Trained:
        random, parent = np.random.default_rng(self.seed), None if self.logged is None else self.old
        start = parent.weights if parent else untrained(random)
        learned = parent.games if parent and fits(parent.fingerprint, arena.edition) else 0
        first_self, checks = expert_bot(EXPERT, start), self.games // CHECK_SHARE
        for last in generations(arena, start, self.games, random, not parent, self.logged):
            if last.games:
                won = f"{last.wins(arena, first_self, checks)} of {checks}"
                say(f"After {last.games:,} games it wins {won} against three of its first self.")
        games, seed = self.games // TRIAL_SHARE, fresh_seed(random) - POOLS
        verdict = trial(arena, last.weights, self.old.weights, games, seed) if self.old else None
        return Trained(last.weights, learned + last.games, verdict)
