"""All that is compiled to WebAssembly, and nothing else. Python and the browser both run it."""
