"""What the compiled file says of itself: its entries, its records' layouts and its source."""

import ctypes
import hashlib
import inspect
import json
import sys
from collections.abc import Callable, Sequence
from enum import EnumType
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import numpy as np

from monocalc import engine
from monocalc.engine.game import codes
from monocalc.engine.review.listing import Topic
from monocalc.runtime import marks
from monocalc.runtime.records import Constant, Record, Repeated, c_type, fields, is_record, is_sized

SECTION = "monocalc"  # the name of the custom section that holds it, as JSON
Entries = Sequence[Callable[..., Any]]


def load_kernels() -> Entries:
    """Import every module that may have kernels, and give the package's entries."""
    for module in walk_packages(engine.__path__, f"{engine.__name__}."):
        import_module(module.name)
    return _of_the_package(marks.ENTRIES)


def parameters(entry: Callable[..., Any]) -> list[Any]:
    return [parameter.annotation for parameter in inspect.signature(entry).parameters.values()]


def fixed_part(kind: type[Record]) -> Any:
    """The C type of a record in which all that the edition sizes is empty."""
    return c_type(kind, dict.fromkeys(_sizes(kind), 0))


def offset(kind: type, name: str) -> int:
    """Where a field is; for a sized one, where the record says where it is."""
    return int(
        getattr(fixed_part(kind), f"_{name}_at" if is_sized(fields(kind)[name]) else name).offset
    )


def interface(entries: Entries) -> dict[str, Any]:
    records: dict[str, Any] = {}

    def described(shape: Any) -> Any:
        if isinstance(shape, Repeated):
            return [described(shape.item), shape.length]
        if not is_record(shape):
            return np.dtype(shape).name
        records[shape.__name__] = {
            "size": ctypes.sizeof(fixed_part(shape)),
            "isSized": is_sized(shape),
            "isConstant": issubclass(shape, Constant),
            "fields": {n: [offset(shape, n), described(s)] for n, s in fields(shape).items()},
        }
        return shape.__name__

    signatures = {entry.__name__: list(map(described, parameters(entry))) for entry in entries}
    enums = {
        name: {member.name.lower(): member for member in found}  # type: ignore[var-annotated]
        for name, found in {**vars(codes), "Topic": Topic}.items()
        if isinstance(found, EnumType) and len(found)
    }
    layout = {"entries": signatures, "records": records, "enums": enums}
    python = "{}.{}".format(*sys.version_info)
    return {**layout, "fingerprint": _fingerprint(layout), "python": python}


def _fingerprint(layout: dict[str, Any]) -> str:
    """Of all that decides the file: the kernels, the constants that they name, and this folder."""
    texts = [json.dumps(layout)]
    texts += [path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py"))]
    for function in _of_the_package(marks.KERNELS):
        texts.append(inspect.getsource(function))
        names, own = sorted(function.__code__.co_names), function.__globals__
        modules = [vars(own[name]) for name in names if inspect.ismodule(own.get(name))]
        for value in (scope.get(name) for scope in [own, *modules] for name in names):
            if isinstance(value, int | float | tuple | EnumType):
                texts.append(repr(list(value) if isinstance(value, EnumType) else value))
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def _of_the_package(functions: Entries) -> Entries:
    own = (function for function in functions if function.__module__.startswith("monocalc."))
    return sorted(own, key=lambda function: (function.__module__, function.__name__))


def _sizes(shape: Any) -> list[str]:
    if is_record(shape):
        return [name for inner in fields(shape).values() for name in _sizes(inner)]
    return [shape.length] if is_sized(shape) else []
