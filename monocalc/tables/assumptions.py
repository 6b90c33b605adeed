"""What a table's figures rest on: in words, as data, and as the options that reproduce them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.rules.switches import CONVENTIONS

STAYS = {
    "short": "short jail stay (pay at once)",
    "long": "long jail stay (wait for doubles)",
    "1": "one try for doubles in jail",
    "2": "two tries for doubles in jail",
}


@dataclass(frozen=True)
class Assumptions:
    edition: Edition
    by_stay: bool = True  # whether the figures are for the edition's one jail stay
    options: Mapping[str, str] = field(default_factory=dict, hash=False)  # the table's own
    options_in_words: Sequence[str] = ()
    simulation: str = ""  # what was simulated, and how much; empty for exact figures
    rerun: str = ""  # the commands that made stored figures, one a line
    played_on: str = ""  # the edition of stored games, if they are shown with the names of another

    def __str__(self) -> str:
        rules = self.edition.rules
        parts = [self.edition.name]
        if self.by_stay and self.edition.jail is not None:
            parts.append(STAYS[rules.jail])
        parts += rules.in_words()
        parts += self.options_in_words
        method = f"Simulated: {self.simulation.rstrip('.')}" if self.simulation else "Exact"
        if self.played_on:
            method += f", on the {self.played_on}, which has the same prices and rules"
        return f"{', '.join(parts)}. {method}."

    def as_data(self) -> dict[str, Any]:
        rules = vars(self.edition.rules)
        return {
            "edition": source_name(self.edition),
            "edition_name": self.edition.name,
            "currency": self.edition.currency,
            "convention": self.edition.rules.convention,
            "rules": {**rules, "jail": rules["jail"] if self.by_stay else None},
            "options": dict(self.options),
            "method": "simulated" if self.simulation else "exact",
            "simulation": self.simulation or None,
            "simulated_on": (self.played_on or self.edition.name) if self.simulation else None,
            "rerun": self.rerun or None,
        }

    def flags(self, is_for_games: bool = False) -> list[str]:
        """The command line's options for this edition and these rules.

        The commands that play games take every switch as a `--rule`.
        """
        edition, flags = self.edition, []
        if edition.source != DEFAULT_EDITION:
            flags += ["--edition", source_name(edition)]
        if self.by_stay:
            flags += ["--jail", edition.rules.jail]
        usual = vars(edition.own_rules)
        if edition.rules.convention != edition.own_rules.convention and not is_for_games:
            flags += ["--convention", edition.rules.convention]
            usual = {**usual, **CONVENTIONS[edition.rules.convention]}
        for name, value in vars(edition.rules).items():
            if name != "jail" and value != usual[name]:
                has_own_flag = name == "sides" and not is_for_games
                as_rule = ["--rule", f"{name}={_written(value)}"]
                flags += ["--sides", str(value)] if has_own_flag else as_rule
        return flags


def source_name(edition: Edition) -> str:
    """An edition as a reader would name it: no folder of its author's goes into print."""
    name = Path(edition.source).name
    return f"./{name}" if name in BUILT_IN and name != edition.source else name


def _written(value: object) -> str:
    return str(value).lower()
