"""The cases of typed.toml, and position files made of them."""

import tomllib
from pathlib import Path

CASES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
# With few letters, these lead a detector that goes by statistics astray.
TERSE = [
    'players=[{cash=1,name="€"},{cash=2}]',
    f'# {"=" * 70}\nplayers = [{{ cash = 1, name = "€" }}, {{ cash = 2 }}]\n\x1a',
]


def with_ann(lines):
    """A position file in which Ann's table ends with these lines."""
    keys = {line.partition(" ")[0] for line in lines.splitlines()}
    usual = [line for line in ('name = "Ann"', "cash = 900") if line.split()[0] not in keys]
    return "\n".join(["[[players]]", *usual, lines, "[[players]]", "cash = 900"])
