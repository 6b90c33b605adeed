"""Python's host of the compiled engine: it copies records in, calls an entry, and copies them out.

Each thread has an instance of its own, which runs without the GIL. With `MONOCALC_ENGINE=python`
in the environment the same entries run as plain Python, for a debugger.
"""

import atexit
import ctypes
import json
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from monocalc.rules.errors import InputError
from monocalc.runtime.records import IS_PLAIN
from monocalc.runtime.threads import stop_if_abandoned

WASM = Path(__file__).with_name("engine.wasm")
_PAGE, _ALIGNMENT, _MOST_CONSTANTS = 1 << 16, 16, 8

P = ParamSpec("P")
T = TypeVar("T")


class EngineError(InputError):
    """The compiled code stopped at a trap."""


def run(entry: Callable[P, T], *arguments: P.args, **_: P.kwargs) -> T:
    stop_if_abandoned()
    result: T = (entry if IS_PLAIN else _shipped().bound(entry))(*arguments, **_)
    return result


class Host:
    def __init__(self, wasm: bytes) -> None:
        import wasmtime  # here, since most of the package's users never play a game

        config = wasmtime.Config()
        config.parallel_compilation = False  # its threads would not survive a fork
        if _has_few_addresses():  # reserving 4 GB for each thread would spare the bounds checks
            config.memory_reservation = config.memory_reservation_for_growth = 0
        self._engine = wasmtime.Engine(config)
        self._module, self._local = wasmtime.Module(self._engine, wasm), threading.local()
        self._layouts = json.loads(wasm[wasm.rindex(b'{"entries":') :])["records"]
        self._checked: set[Any] = set()
        atexit.register(vars(self).clear)  # any later, wasmtime complains as it is unloaded

    def bound(self, entry: Callable[..., Any]) -> Callable[..., Any]:
        """The compiled form of an entry, for this thread."""
        local = vars(self._local)
        if "instance" not in local or local["instance"].has_trapped:
            local["instance"] = _Instance(self._engine, self._module)
        return lambda *arguments: local["instance"].call(entry.__name__, self._current(arguments))

    def _current(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        """A record that has changed since the build would be misread, with no other sign."""
        for kind in set[Any](map(type, arguments)) - self._checked:
            layout = self._layouts.get(kind.__name__)
            if layout and {*layout["fields"]} != {n for n, *_ in kind._fields_ if n[0] != "_"}:
                raise EngineError(f"{kind.__name__} has changed. Run scripts/build-engine.")
            self._checked.add(kind)
        return arguments


@cache
def _shipped() -> Host:
    atexit.register(_shipped.cache_clear)  # while wasmtime can still free it
    return Host(WASM.read_bytes())


class _Instance:
    def __init__(self, engine: Any, module: Any) -> None:
        import wasmtime

        self._store, self._trap, self.has_trapped = wasmtime.Store(engine), wasmtime.Trap, False
        instance: Any = wasmtime.Instance(self._store, module, [])
        self._exports = instance.exports(self._store)
        self._first = self._free = self._exports["__heap_base"].value(self._store)
        self._constants: dict[int, tuple[Any, int]] = {}  # by id: the record, and its address
        self._start = self._end = 0  # of its memory: where Python finds it, and its length

    def call(self, name: str, arguments: tuple[Any, ...]) -> Any:
        if len(self._constants) > _MOST_CONSTANTS:
            self._constants, self._free = {}, self._first
        records = [item for item in arguments if isinstance(item, ctypes.Structure)]
        copied, end = [], self._free
        for record in sorted(records, key=lambda record: not record.is_constant):
            if id(record) not in self._constants:
                copied.append((record, end))
                end += _room_for(record)
        self._make_room(end)
        for record, address in copied:
            ctypes.memmove(self._start + address, ctypes.byref(record), ctypes.sizeof(record))
            if record.is_constant:  # only now, since Ctrl-C may come at any line
                self._free = address + _room_for(record)
                self._constants[id(record)] = record, address
        addresses = {id(record): at for record, at in [*self._constants.values(), *copied]}
        try:
            result = self._exports[name](self._store, *(addresses.get(id(a), a) for a in arguments))
        except self._trap as trap:
            self.has_trapped = True
            cause = trap.trap_code.name.lower().replace("_", " ") if trap.trap_code else "a trap"
            raise EngineError(
                f"the engine failed in {name} ({cause}). This is a fault in monocalc, "
                "not in your input. Please report it with this message."
            ) from None
        for record, address in copied:
            ctypes.memmove(ctypes.byref(record), self._start + address, ctypes.sizeof(record))
        return result

    def _make_room(self, end: int) -> None:
        if end > self._end:
            memory = self._exports["memory"]
            memory.grow(self._store, max(-(-end // _PAGE) - memory.size(self._store), 0))
            self._start = ctypes.addressof(memory.data_ptr(self._store).contents)
            self._end = memory.data_len(self._store)


def _room_for(record: ctypes.Structure) -> int:
    return -(-ctypes.sizeof(record) // _ALIGNMENT) * _ALIGNMENT


def _has_few_addresses() -> bool:
    """Whether `ulimit -v` is set, as on many clusters."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
