"""NumPy records, which compiled code passes by address, at no cost."""

from typing import Any, TypeAlias

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic, overload

Array: TypeAlias = np.ndarray[Any, Any]
INT, REAL = np.int64, np.float64


class _Record(np.void):  # type: ignore[misc]
    """As `np.record`, whose attributes take several times as long to read."""

    __setattr__ = np.void.__setitem__

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except ValueError:
            raise AttributeError(name) from None


def record(**fields: Any) -> np.dtype[Any]:
    """A type of record whose fields are attributes, in Python as in compiled code."""
    return np.dtype((_Record, np.dtype(list(fields.items()), align=True)))


def blank(dtype: np.dtype[Any]) -> Any:
    """One record, all zeros."""
    return np.zeros(1, dtype)[0]


def copy_record(target: Any, source: Any) -> None:
    """Copy a record over another of its type. Assigning a large one stalls the compiler."""
    for name in source.dtype.names:
        target[name] = source[name]


@overload(copy_record, strict=False)
def _compiled_copy(target: Any, source: Any) -> Any:
    return (lambda target, source: _copy_bytes(target, source)) if target == source else None


def _type_copy(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memmove(builder, *arguments, size, 1)  # type: ignore[no-untyped-call,call-arg]
        return context.get_dummy_value()

    return types.void(target, source), emit


_copy_bytes: Any = intrinsic(_type_copy)
