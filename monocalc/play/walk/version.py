"""The walk's version, where stored results can read it without loading numba."""

VERSION = 1  # raise it whenever a seed gives other counts than before
