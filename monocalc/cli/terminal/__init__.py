"""The game at a terminal, for `monocalc play`."""
