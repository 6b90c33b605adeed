"""The marks on the functions that `scripts/build-engine` compiles. None changes a function.

A kernel works on numbers, tuples and records alone. It allocates nothing, uses no negative
index, and calls only other kernels. Called from Python, it runs as Python.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: list[Callable[..., Any]] = []
ENTRIES: list[Callable[..., Any]] = []
INLINED: list[Callable[..., Any]] = []


def kernel(function: Function) -> Function:
    KERNELS.append(function)
    return function


def inlined(function: Function) -> Function:
    """A kernel that is compiled anew at each call, so that its constant arguments cost nothing."""
    INLINED.append(function)
    return kernel(function)


def entry(function: Function) -> Function:
    """A kernel that a host can run. It takes records and numbers, and gives an int or nothing."""
    ENTRIES.append(function)
    return kernel(function)
