"""What the recipes that measure the expert share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from monocalc.games.models import SHIPPED
from monocalc.games.training.arena import Arena
from monocalc.results.stored import Stored, inputs
from monocalc.rules.edition_file import load_edition
from monocalc.runtime.threads import threads


@contextmanager
def open_arena(**rules: Any) -> Iterator[Arena]:
    with threads() as workers:
        yield Arena(load_edition().under(**rules), workers)


def measured(figures: Any, seed: int, command: str, models: Iterable[Path] = (SHIPPED,)) -> Stored:
    return Stored(figures, seed, command, inputs([load_edition()], models))
