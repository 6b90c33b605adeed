"""What the recipes that measure the expert share."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from monocalc.bots.adviser import estimates
from monocalc.bots.expert import version as expert_version
from monocalc.bots.training.arena import Arena
from monocalc.bots.valuation.network import SHIPPED
from monocalc.bots.yardsticks import version as yardstick_version
from monocalc.game.files.edition_file import load_edition
from monocalc.play.cores import cores
from monocalc.play.engine import codes
from monocalc.play.stored import Stored, inputs


@contextmanager
def open_arena(**rules: Any) -> Iterator[Arena]:
    with ThreadPoolExecutor(cores()) as workers:
        yield Arena(load_edition().under(**rules), workers)


def measured(
    figures: Any,
    seed: int,
    command: str,
    has_trials: bool = False,
    others: Iterable[ModuleType] = (),
    models: Iterable[Path] = (SHIPPED,),
) -> Stored:
    simulators = [codes, yardstick_version, expert_version, *[estimates] * has_trials, *others]
    return Stored(figures, seed, command, inputs([load_edition()], simulators, models))
