"""What pages can call: `@macro` and `@text_filter` functions, found by module."""
