"""numba knows no WebAssembly, so its unoptimised LLVM code is taken, and compiled here instead."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from compiler.interface import SECTION, Entries, interface, parameters
from monocalc.runtime.marks import INLINED, KERNELS

TRIPLE, FEATURES = "wasm32-unknown-unknown", "+simd128"
_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",
    "_nrt": False,
}  # no test before a division, and no heap

# Calls are dear in WebAssembly, and its hosts have few registers to spare for what a loop hoists.
_LLVM_OPTIONS = ("-inline-threshold=1000", "-disable-lsr", "-unroll-runtime=false")

# What runs once for an answer, not once for a move, is compiled for size. A phone must fetch it.
_SELDOM_RUN = re.compile(
    r"^define [^@\n]*@_ZN8monocalc6engine\d+(?:words|review|odds|sampling|adviser(?!6trials)).*?^}",
    re.M | re.S,
)

# numba reports an exception through Python, and first asks for its lock. A kernel traps there.
_TRAP = """
define linkonce_odr void @numba_gil_ensure(ptr %state) noreturn {
  call void @llvm.trap()
  unreachable
}
declare void @llvm.trap()
"""


def build(entries: Entries) -> bytes:
    """The file for some entries. It needs a process in which numba is not yet loaded."""
    assert "numba" not in sys.modules
    # Optimised code would already hold this machine's pointer size.
    os.environ.update(NUMBA_OPT="0", NUMBA_LOOP_VECTORIZE="0", NUMBA_SLP_VECTORIZE="0")
    from numba.extending import register_jitable

    for function in KERNELS:
        register_jitable(**_OPTIONS, forceinline=function in INLINED)(function)
    names = [entry.__name__ for entry in entries]
    with TemporaryDirectory() as folder:
        code, wasm = Path(folder, "engine.o"), Path(folder, "engine.wasm")
        code.write_bytes(_object_code(list(map(_llvm_code, entries)), names))
        exports = (f"--export={name}" for name in [*names, "__heap_base"])
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", "--no-entry", "--stack-first"]
        linker += ["--strip-all", "--compress-relocations"]
        subprocess.run([*linker, *exports, code, "-o", wasm], check=True)
        return wasm.read_bytes() + _section(json.dumps(interface(entries), separators=(",", ":")))


def _llvm_code(entry: Callable[..., Any]) -> str:
    """An entry and all that it calls, behind a C signature under the entry's own name."""
    import numba

    from compiler.pointers import numba_type

    result = numba.void if entry.__annotations__["return"] is None else numba.int64
    signature = result(*map(numba_type, parameters(entry)))
    compiled = numba.cfunc(signature, **_OPTIONS)(entry)
    text = re.sub(r"^target .*\n", "", compiled.inspect_llvm(), flags=re.M)
    text = text.replace(f"@{compiled.native_name}(", f"@{entry.__name__}(")
    text = re.sub(r"^( +(?:\S+ = load|store) ptr.*), align 8", r"\1, align 4", text, flags=re.M)
    # No index is negative. Knowing that, LLVM folds a field's offset into the instruction.
    text = text.replace("getelementptr inbounds i8", "getelementptr inbounds nuw i8")
    # A few comparisons are quicker than a jump through a table, which processors foresee badly.
    text = re.sub(r"^(define .*\)) \{$", r'\1 "no-jump-tables"="true" {', text, flags=re.M)
    return _SELDOM_RUN.sub(_for_size, text).replace("declare void @numba_gil_ensure(ptr)", _TRAP)


def _for_size(function: re.Match[str]) -> str:
    text = function[0].replace('"no-jump-tables"="true"', "minsize optsize", 1)
    return re.sub(
        r"^.* call i32 @.*\)$", r'\g<0> "function-inline-threshold"="20"', text, flags=re.M
    )


def _object_code(texts: list[str], exported: list[str]) -> bytes:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    for option in _LLVM_OPTIONS:
        llvm.set_option("monocalc", option)
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="generic", features=FEATURES, opt=3, reloc="static", codemodel="default"
    )
    header = f'target datalayout = "{machine.target_data}"\ntarget triple = "{TRIPLE}"\n'
    module = llvm.parse_assembly(header)
    for text in texts:
        module.link_in(llvm.parse_assembly(header + text))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization, tuning.loop_vectorization = True, False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _section(text: str) -> bytes:
    """A custom section: a zero, its length in groups of seven bits, its name, and its contents."""
    body = bytes([len(SECTION)]) + (SECTION + text).encode()
    length = [len(body) >> 7 * group & 127 | 128 * (group < 2) for group in range(3)]
    return bytes([0, *length]) + body
