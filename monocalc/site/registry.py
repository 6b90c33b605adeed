"""How a function becomes a macro, a filter or a chart."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

from monocalc.site import charts, macros

Function = TypeVar("Function", bound=Callable[..., Any])


class Chart(NamedTuple):
    table: str
    title: str
    draw: Callable[..., dict[str, Any]]


MACROS: dict[str, Callable[..., Any]] = {}
FILTERS: dict[str, Callable[..., Any]] = {}
CHARTS: dict[str, Chart] = {}


def macro(function: Function) -> Function:
    """Let pages call a function by its name. Its first argument is the page's `Context`."""
    _add(MACROS, function.__name__, function)
    return function


def text_filter(function: Function) -> Function:
    """The same, for `value | name`. The value is its second argument."""
    _add(FILTERS, function.__name__, function)
    return function


def chart(name: str, table: str, title: str) -> Callable[[Function], Function]:
    """Name a function that draws a table of the catalogue as a plotly figure."""

    def register(function: Function) -> Function:
        _add(CHARTS, name, Chart(table, title, function))
        return function

    return register


@cache
def discover() -> None:
    for package in (macros, charts):
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")


def _add(registry: dict[str, Any], name: str, value: object) -> None:
    if name in registry:
        raise RuntimeError(f"two macros, filters or charts are named {name!r}")
    registry[name] = value
