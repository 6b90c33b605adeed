"""What lets Python source run as WebAssembly: records, the marks on kernels, and their host."""
