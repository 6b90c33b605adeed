"""The rules as named switches. A convention is a preset of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from monocalc.rules import values
from monocalc.rules.board import FEWEST_SIDES, HOTEL, MOST_SIDES
from monocalc.rules.errors import InputError, within

DOUBLES_TO_JAIL = 3
MOST_JAIL_TURNS = 3
INTEREST_PERCENT = 10
MOST_ROUNDS = 1_000  # after which a game without a clock is stopped, with no winner
MOST_SIDES_WITH_SPEED_DIE = 20  # the Bus tells every pair of faces apart, which is slow

JAIL_TRIES = {"short": 0, "long": MOST_JAIL_TURNS, "1": 1, "2": 2}


@dataclass(frozen=True)
class Rules:
    """Every switch. The defaults are the rulebook, with a player who leaves jail at once."""

    sides: int = 6
    jail: str = "short"  # the stay: short, long, or "1" or "2" tries for doubles before paying
    three_doubles: bool = True
    cards: bool = True
    go_to_jail: bool = True  # the square; the cards that send to jail go with `cards`

    # Where published calculations part from the rulebook.
    pay_before_last_try: bool = False
    jail_doubles_roll_again: bool = False
    utility_card_fresh_roll: bool = True
    interest_rounds_up: bool = True
    doubles_survive_jail: bool = False

    # House rules.
    free_parking_pot: bool = False
    double_salary_on_go: bool = False
    auctions: bool = True
    jail_rent_share: float = 1.0
    pot_start: int = 0  # what the bank puts on Free Parking, at the start and after each win
    snake_eyes: int = 0  # what it pays for two ones
    buy_on_first_lap: bool = True

    # The Short Game.
    dealt: int = 0  # deeds to each player at the start
    dealt_free: bool = False
    houses_before_hotel: int = HOTEL - 1
    most_jail_turns: int = MOST_JAIL_TURNS
    ends_at_bankruptcy: int = 0  # at which one the richest player wins; 0 plays to the last

    # Other ways to play.
    dice: int = 2
    speed_die: bool = False
    rounds: int = 0  # after which the richest player wins; 0 for no clock
    polite: bool = False  # bots open at most one deal with each rival in a round, and take a no

    def __post_init__(self) -> None:
        if self.speed_die and self.dice == 1:
            raise InputError(
                "the Speed Die needs two white dice, for its Bus and its three of a kind, "
                "so it cannot be played with dice = 1."
            )
        if self.speed_die and self.sides > MOST_SIDES_WITH_SPEED_DIE:
            raise InputError(
                f"with the Speed Die, the white dice have a limit of {MOST_SIDES_WITH_SPEED_DIE} "
                f"sides, not {self.sides}."
            )
        if self.snake_eyes and self.dice == 1:
            raise InputError("snake_eyes pays for two ones, so it cannot be played with dice = 1.")
        if self.doubles_survive_jail and self.jail != "short":
            raise InputError(
                "the convention euler (the rule doubles_survive_jail) takes only the short "
                f"jail stay, not {self.jail!r}."
            )

    @property
    def jail_tries(self) -> int:
        """The turns on which a jailed player tries for doubles instead of paying first."""
        return min(JAIL_TRIES[self.jail], self.most_jail_turns - self.pay_before_last_try)

    def storeys(self, state: int) -> int:
        """How many buildings were bought for a street: a hotel is one more than its houses."""
        return min(state, self.houses_before_hotel + 1)

    def state_at(self, storeys: int) -> int:
        """The inverse of `storeys`."""
        return HOTEL if storeys > self.houses_before_hotel else storeys

    @property
    def convention(self) -> str:
        """The convention that these rules follow; `rulebook` if they match no other."""
        mine = vars(self).items()
        followed = [name for name in CONVENTIONS if CONVENTIONS[name].items() <= mine]
        return followed[-1] if followed else "rulebook"

    def changed(self, switches: Mapping[str, object]) -> "Rules":
        """These rules with some switches set, from values as people type them."""
        return replace(self, **read_switches(switches))

    def departures(self) -> dict[str, Any]:
        """The switches that differ from the defaults and that `convention` does not explain."""
        usual = {**vars(Rules()), **CONVENTIONS[self.convention]}
        return {name: value for name, value in vars(self).items() if value != usual[name]}

    def in_words(self) -> list[str]:
        """The convention and the departures from it, apart from the jail stay."""
        names = {"rulebook": [], "short": ["the Short Game"]}
        variant = f"the {self.convention.capitalize()} variant of the rules"
        changed = {name: value for name, value in self.departures().items() if name != "jail"}
        switches = [f"{name} = {str(value).lower()}" for name, value in changed.items()]
        return names.get(self.convention, [variant]) + switches

    def interest(self, loan: int) -> int:
        """The bank's charge on a mortgage."""
        whole, rest = divmod(loan * INTEREST_PERCENT, 100)
        return whole + (rest > 0 and self.interest_rounds_up)


_RULEBOOK = {
    "pay_before_last_try": False,
    "jail_doubles_roll_again": False,
    "utility_card_fresh_roll": True,
    "interest_rounds_up": True,
    "doubles_survive_jail": False,
}
CONVENTIONS: Mapping[str, Mapping[str, int]] = {
    "rulebook": _RULEBOOK,
    "collins": {
        **_RULEBOOK,
        "pay_before_last_try": True,
        "jail_doubles_roll_again": True,
        "utility_card_fresh_roll": False,
        "interest_rounds_up": False,
    },
    "euler": {**_RULEBOOK, "doubles_survive_jail": True},
    "short": {
        **_RULEBOOK,
        "dealt": 3,
        "dealt_free": True,
        "houses_before_hotel": 3,
        "most_jail_turns": 1,
        "ends_at_bankruptcy": 1,
    },
}

SWITCHES = tuple(field.name for field in fields(Rules))
_READERS: Mapping[str, Callable[[object], object]] = {
    "sides": partial(values.whole, least=FEWEST_SIDES, most=MOST_SIDES),
    "jail": partial(values.choice, choices=JAIL_TRIES, what="jail stay"),
    "jail_rent_share": values.share,
    "dice": partial(values.whole, least=1, most=2),
    "rounds": partial(values.whole, most=MOST_ROUNDS),
    "pot_start": values.whole,
    "snake_eyes": values.whole,
    "dealt": values.whole,
    "houses_before_hotel": partial(values.whole, least=1, most=HOTEL - 1),
    "most_jail_turns": partial(values.whole, least=1, most=MOST_JAIL_TURNS),
    "ends_at_bankruptcy": values.whole,
}


def read_switches(given: Mapping[str, object]) -> dict[str, Any]:
    """Among them may be a `convention`, which the others override."""
    switches = {name: value for name, value in given.items() if name != "convention"}
    named = given.get("convention")
    preset = {} if named is None else CONVENTIONS[values.choice(named, CONVENTIONS, "convention")]
    return {**preset, **dict(read_switch(*pair) for pair in switches.items())}


def read_switch(name: str, value: object) -> tuple[str, Any]:
    """A switch's proper name and checked value."""
    name = values.choice(name, SWITCHES, "rule")
    with within(name):
        return name, _READERS.get(name, values.switch)(value)
