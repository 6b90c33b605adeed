"""One process that builds several sites in turn, so that they share what it has loaded and solved.

Its argument is JSON: for each site, the arguments of `mkdocs` and the settings in its environment.
"""

import json
import os
import sys

from mkdocs.__main__ import cli


def build_in_turn(sites: list[tuple[list[str], dict[str, str]]]) -> None:
    for arguments, settings in sites:
        os.environ.update(settings)
        try:
            cli(arguments)
        except SystemExit as end:  # MkDocs always ends so
            if end.code:
                raise


if __name__ == "__main__":
    build_in_turn(json.loads(sys.argv[1]))
