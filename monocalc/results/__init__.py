"""Simulated figures that ship with the package, so that building the site plays no game."""
