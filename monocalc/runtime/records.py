"""Records: classes whose annotations say how they lie in memory, for Python and the browser alike.

A record is one block of bytes, so it is copied whole. Its fields of a fixed size come first.
Those that the edition sizes follow, and the fixed part says where each starts, so that one
compiled engine serves every board. A field whose type is an enum is read back as its number.
"""

import ctypes
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias, TypeVar, cast, overload
from typing import get_args as type_arguments

import numpy as np

IS_PLAIN = os.environ.get("MONOCALC_ENGINE") == "python"  # run the kernels uncompiled

T = TypeVar("T")
Array: TypeAlias = np.ndarray[Any, Any]

Int8: TypeAlias = Annotated[int, ctypes.c_int8]
Int16: TypeAlias = Annotated[int, ctypes.c_int16]
Int32: TypeAlias = Annotated[int, ctypes.c_int32]
Bits: TypeAlias = Annotated[int, ctypes.c_uint64]
Float32: TypeAlias = Annotated[float, ctypes.c_float]
# A number in single precision. What is worked out from two of them has that precision too.
single = cast(Callable[[float], float], np.float32)
_NUMBERS = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool}


class Record:
    """Declare the fields as annotations, and make one with `blank`."""


class Constant(Record):
    """A record that nothing changes after its first use, so that a host need copy it only once."""


class Vector(Protocol[T]):
    """Declared as `Annotated[Vector[int], 8]`, or with the name of a size in place of the 8."""

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    @overload
    def __setitem__(self, index: int, item: T) -> None: ...
    @overload
    def __setitem__(self, index: slice, item: Iterable[T]) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


class Repeated(NamedTuple):
    item: Any
    length: int | str


R = TypeVar("R", bound=Record)


@cache
def fields(kind: type) -> dict[str, Any]:
    """The shape of each field: a number's C type, a kind of record, or `Repeated`."""
    return {name: _shape(hint) for name, hint in kind.__annotations__.items()}


def is_record(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, Record)


def is_sized(shape: Any) -> bool:
    """Whether its size is given only when it is made."""
    if isinstance(shape, Repeated):
        return isinstance(shape.length, str)
    return is_record(shape) and any(map(is_sized, fields(shape).values()))


def c_type(shape: Any, sizes: Mapping[str, int]) -> Any:
    if isinstance(shape, Repeated):
        length = sizes[shape.length] if isinstance(shape.length, str) else shape.length
        return _array(c_type(shape.item, sizes), length)
    if not is_record(shape):
        return shape
    return _structure(shape, tuple(sizes.items()) if is_sized(shape) else ())


def blank(kind: type[R], **sizes: int) -> R:
    """A record of zeros."""
    return clone(c_type(kind, sizes).zeros)  # type: ignore[no-any-return]


def filled(record: R, values: Mapping[str, Any]) -> R:
    """The record, with some fields set. A list may be shorter than its field."""
    for name, value in values.items():
        if isinstance(value, list):
            getattr(record, name)[: len(value)] = value
        else:
            setattr(record, name, value)
    return record


def clone(record: R) -> R:
    return type(record).from_buffer_copy(record)  # type: ignore[attr-defined, no-any-return]


def clear(record: Record) -> None:
    copy_record(record, type(record).zeros)  # type: ignore[attr-defined]


def copy_record(target: R, source: R) -> None:
    """Copy a record over another of its kind and size. Kernels may call it."""
    memoryview(target).cast("B")[:] = memoryview(source).cast("B")  # type: ignore[arg-type]


@cache
def dtype(kind: type) -> np.dtype[Any]:
    return np.dtype(c_type(kind, {}))  # type: ignore[no-any-return]


def as_array(records: Vector[R], kind: type) -> Array:
    """NumPy's view of some records."""
    return np.frombuffer(records, dtype(kind))  # type: ignore[call-overload, no-any-return]


def _shape(hint: Any) -> Any:
    if not (arguments := type_arguments(hint)):
        return hint if is_record(hint) else _NUMBERS[int if issubclass(hint, IntEnum) else hint]
    inner, detail = arguments
    return Repeated(_shape(*items), detail) if (items := type_arguments(inner)) else detail


@cache  # for good: ctypes would take a type that is made again for another one
def _structure(kind: type, sizes: tuple[tuple[str, int], ...]) -> Any:
    types = {name: c_type(shape, dict(sizes)) for name, shape in fields(kind).items()}
    sized = [name for name, shape in fields(kind).items() if is_sized(shape)]
    header = ["_size", *(f"_{name}_at" for name in sized)] if sized else []
    layout = [(name, ctypes.c_int32) for name in header]
    layout += sorted(types.items(), key=lambda field: field[0] in sized)
    about = {"_fields_": layout, "__slots__": (), "is_constant": issubclass(kind, Constant)}
    # Its type is made as needed, so pickle cannot find it by name.
    about["__reduce__"] = lambda record: (_from_bytes, (kind, sizes, bytes(record)))
    made: Any = type(kind.__name__, (ctypes.Structure,), about)
    made.zeros = made(
        *[ctypes.sizeof(made)][: len(sized)], *(getattr(made, n).offset for n in sized)
    )
    for name in sized:
        if is_record(fields(kind)[name]):
            setattr(made.zeros, name, types[name].zeros)
    return made


def _from_bytes(kind: type, sizes: tuple[tuple[str, int], ...], data: bytes) -> Any:
    return _structure(kind, sizes).from_buffer_copy(data)


def _array(item: Any, length: int) -> Any:
    return type("Vector", (_Checked, item * length), {}) if IS_PLAIN else item * length


class _Checked:
    """Python would count a negative index from the end, where compiled code reads other memory."""

    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(self._checked(index))  # type: ignore[misc]

    def __setitem__(self, index: Any, item: Any) -> None:
        super().__setitem__(self._checked(index), item)  # type: ignore[misc]

    def _checked(self, index: Any) -> Any:
        if not isinstance(index, slice) and index < 0:
            raise IndexError("a kernel cannot use a negative index")
        return index
