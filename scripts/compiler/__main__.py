import sys
from pathlib import Path

from compiler.building import build
from compiler.interface import TYPES, declarations, interface, load_kernels
from monocalc.files import write_whole
from monocalc.runtime.host import WASM

target = Path(sys.argv[1]) if sys.argv[1:] else WASM
print("Compiling the engine, which takes about a minute ...", file=sys.stderr)
write_whole(target, build(entries := load_kernels()))
if target == WASM:
    write_whole(TYPES, declarations(interface(entries)).encode())
print(f"Wrote {target}, {target.stat().st_size:,} bytes.", file=sys.stderr)
