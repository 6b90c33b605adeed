import sys
from pathlib import Path

from compiler.building import build
from compiler.interface import load_kernels
from monocalc.play.compiled.host import WASM
from monocalc.play.whole_files import write_whole

target = Path(sys.argv[1]) if sys.argv[1:] else WASM
print("Compiling the engine, which takes about a minute ...", file=sys.stderr)
write_whole(target, build(load_kernels()))
print(f"Wrote {target}, {target.stat().st_size:,} bytes.", file=sys.stderr)
