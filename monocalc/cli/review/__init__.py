"""A review at the terminal."""
