"""What pages can call. A function of any module here becomes a macro or a filter by its mark."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

MACROS: dict[str, Callable[..., Any]] = {}
FILTERS: dict[str, Callable[..., Any]] = {}


def macro(function: Function) -> Function:
    """Let pages call a function by its name. If its first argument is a `Context`, it gets one."""
    return _add(MACROS, function)


def text_filter(function: Function) -> Function:
    """The same, for `value | name`."""
    return _add(FILTERS, function)


def _add(registry: dict[str, Any], function: Function) -> Function:
    if registry.setdefault(function.__name__, function) is not function:
        raise RuntimeError(f"two macros or filters are named {function.__name__!r}")
    return function
