"""From the kernels' Python source to one WebAssembly file: numba, then LLVM, then a linker."""
