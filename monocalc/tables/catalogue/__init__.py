"""Every table that monocalc publishes: one `@catalogued` function each, found by module."""
