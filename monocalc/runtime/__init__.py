"""What lets the engine's Python source run as WebAssembly: records, marks, and its host."""
