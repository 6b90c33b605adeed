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
from typing import Any, get_args

import numpy as np

from monocalc import engine
from monocalc.runtime import marks
from monocalc.runtime.records import Constant, Record, Repeated, c_type, fields, is_record, is_sized

TYPES = Path(engine.__file__).parent.parent / "web/js/engine/records.d.ts"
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
    enums: dict[str, list[str]] = {}  # each is numbered from 0

    def described(shape: Any, hint: Any = None) -> Any:
        if isinstance(shape, Repeated):
            return [described(shape.item, hint), shape.length]
        while get_args(hint):
            hint = get_args(hint)[0]
        if isinstance(hint, EnumType):
            enums[hint.__name__] = [name.lower() for name in hint.__members__]
            return f"{np.dtype(shape).name} {hint.__name__}"
        if not is_record(shape):
            return np.dtype(shape).name
        records[shape.__name__] = {
            "size": ctypes.sizeof(fixed_part(shape)),
            "isSized": is_sized(shape),
            "isConstant": issubclass(shape, Constant),
            "fields": {
                name: [offset(shape, name), described(inner, shape.__annotations__[name])]
                for name, inner in fields(shape).items()
            },
        }
        return shape.__name__

    signatures = {entry.__name__: list(map(described, parameters(entry))) for entry in entries}
    layout = {"entries": signatures, "records": records, "enums": enums}
    python = "{}.{}".format(*sys.version_info)
    return {**layout, "fingerprint": _fingerprint(layout), "python": python}


def declarations(layout: dict[str, Any]) -> str:
    """The records and the enums as TypeScript, for the browser's type checker."""

    def written(shape: Any) -> str:
        if isinstance(shape, list):
            return f"{written(shape[0])}[]"
        name = shape.split()[-1]
        return name if name[0].isupper() else "boolean" if name == "bool" else "number"

    lines = ["// Written by scripts/build-engine, from the records in monocalc/engine."]
    for name, members in layout["enums"].items():
        lines.append(f"export type {name} = {' | '.join(map(json.dumps, members))};")
    for name, record in layout["records"].items():
        parts = (f"  {field}: {written(shape)};" for field, (_, shape) in record["fields"].items())
        lines += [f"export interface {name} {{", *parts, "}"]
    kinds = (f"  {name}: {name};" for name in layout["records"])
    return "\n".join([*lines, "export interface Records {", *kinds, "}", ""])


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
