"""`mkdocs serve`, saying only how far it is, what is wrong, and where the site is."""

import errno
import logging
import re
import sys

from mkdocs.__main__ import State, cli

from monocalc.site.editions import tidy_if_terminated

PROGRESS = {
    r"Building documentation.*": "Building the site ...",
    r"Serving on (\S+).*": r"The site is at \1 (Ctrl+C stops it).",
    r"Reloading browsers": "The site is up to date.",
}


def is_shown(record: logging.LogRecord) -> bool:
    """Warnings pass as they are. Of the rest, progress is printed in our own words."""
    if record.levelno >= logging.WARNING:
        return True
    for said, plainly in PROGRESS.items():
        if found := re.search(said, record.getMessage()):
            print(found.expand(plainly), flush=True)
    return False


def main(options: list[str]) -> None:
    state = State()  # type: ignore[no-untyped-call]
    if not {"-v", "--verbose"} & set(options):
        state.stream.addFilter(is_shown)
    try:
        with tidy_if_terminated():
            cli.main(["serve", *options], "mkdocs", obj=state)
    except OSError as error:
        advice = " Choose another, as in: scripts/serve --dev-addr 127.0.0.1:8001"
        sys.exit(f"Error: {error.strerror}.{advice * (error.errno == errno.EADDRINUSE)}")


if __name__ == "__main__":
    main(sys.argv[1:])
