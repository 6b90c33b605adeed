"""The walk's version, which stored results are checked against."""

VERSION = 1  # raise it whenever a seed gives other counts than before
