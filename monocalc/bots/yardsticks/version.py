"""Raised whenever a yardstick would play differently, which makes stored results stale."""

VERSION = 1
