"""Raised whenever the expert would play differently, which makes stored results stale."""

VERSION = 4
