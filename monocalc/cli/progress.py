"""A progress bar on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import Progress


@contextmanager
def progress_bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done."""
    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task(doing, total=total))
