"""What one player owns: deeds, their buildings and their mortgages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from monocalc.game import values
from monocalc.game.board import HOTEL, STREET_LEVELS, Group, Kind, Square
from monocalc.game.edition import Edition
from monocalc.game.errors import InputError, quoted

MORTGAGED = -1
_WORDS = {"hotel": HOTEL, "mortgaged": MORTGAGED}


@dataclass(frozen=True)
class Holdings:
    """Deeds by square number, each with 0 to 4 houses, `HOTEL` or `MORTGAGED`. Always legal."""

    edition: Edition
    deeds: Mapping[int, int]

    def __post_init__(self) -> None:
        for group in self.edition.groups.values():
            self._check(group)
        if self.houses > self.edition.houses or self.hotels > self.edition.hotels:
            raise InputError(
                f"that is {self.houses} houses and {self.hotels} hotels, but the game has only "
                f"{self.edition.houses} and {self.edition.hotels}."
            )

    @classmethod
    def read(cls, edition: Edition, written: Mapping[str, object]) -> "Holdings":
        """From names and states as people write them: `{"illinois": 3, "B&O": "mortgaged"}`."""
        deeds: dict[int, int] = {}
        for name, state in written.items():
            if isinstance(state, Mapping) and state:
                raise InputError(
                    f'this name has a full stop, so put it in quotes: "{_dotted(name, state)}".'
                )
            deed = edition.deed(name)
            if deed.number in deeds:
                raise InputError(f"{deed.name} is listed twice.")
            deeds[deed.number] = _read_state(deed, state)
        return cls(edition, dict(sorted(deeds.items())))

    def written(self) -> dict[str, int | str]:
        """The inverse of `read`."""
        words = {state: word for word, state in _WORDS.items()}
        return {self.edition.labels[n]: words.get(state, state) for n, state in self.deeds.items()}

    @property
    def houses(self) -> int:
        return sum(state for state in self.deeds.values() if 0 < state < HOTEL)

    @property
    def hotels(self) -> int:
        return sum(state == HOTEL for state in self.deeds.values())

    def held(self, group: Group) -> int:
        """How many deeds of a set are held. Mortgaged ones count."""
        return sum(deed.number in self.deeds for deed in group.squares)

    def is_complete(self, group: Group) -> bool:
        return self.held(group) == len(group.squares)

    def level(self, deed: Square) -> str | None:
        """The rent level of a held deed; None while it is mortgaged."""
        return self.level_at(deed, self.deeds[deed.number])

    def level_at(self, deed: Square, state: int) -> str | None:
        """The level that it would have in another state."""
        group = self.edition.groups[deed.group]
        if state == MORTGAGED:
            return None
        if deed.kind is not Kind.STREET:
            return f"own{self.held(group)}"
        return STREET_LEVELS[state + self.is_complete(group)]

    def _check(self, group: Group) -> None:
        states = {deed: self.deeds.get(deed.number) for deed in group.squares}
        built = {deed: state for deed, state in states.items() if state and state > 0}
        if not built:
            return
        tallest = max(built, key=built.__getitem__)
        if group.kind is not Kind.STREET:
            raise InputError(f"{tallest.name} cannot have buildings: only streets can.")
        for deed, state in states.items():
            if state is None:
                raise InputError(
                    f"buildings on {tallest.name} need the whole set, but {deed.name} is missing."
                )
            if state == MORTGAGED:
                raise InputError(
                    f"{deed.name} cannot be mortgaged while {tallest.name} has buildings."
                )
            if state < built[tallest] - 1:
                raise InputError(
                    f"the houses are uneven: {tallest.name} has {built[tallest] - state} more than "
                    f"{deed.name}. Streets of one set may differ by one house at most."
                )


def _dotted(name: str, state: object) -> str:
    """TOML reads `St. James = 0` as a table `St` with a key `James`."""
    while isinstance(state, Mapping) and state:
        key, state = next(iter(state.items()))
        name += f". {key}"
    return name[:60]


def _read_state(deed: Square, state: object) -> int:
    if (word := str(state).strip().lower()) in _WORDS:
        return _WORDS[word]
    try:
        return values.whole(re.sub(r" ?houses?$", "", word), 0, HOTEL - 1)
    except InputError:
        raise InputError(
            f'{deed.name}: expected 0 to 4 houses, "hotel" or "mortgaged", not {quoted(state)}.'
        ) from None
