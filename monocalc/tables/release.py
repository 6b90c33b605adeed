"""Which monocalc this is."""

from importlib.metadata import version

VERSION = version("monocalc")
