"""A moment between two turns: who stands where, with what."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from monocalc.rules import values
from monocalc.rules.board import HOTEL, SPEED_DIE_CASH, STREET_LEVELS, Do, Group, Kind, Square
from monocalc.rules.edition import GO, IN_JAIL, Edition, money
from monocalc.rules.errors import InputError, quoted, unknown
from monocalc.rules.names import spelling

MORTGAGED = -1
_WORDS = {"hotel": HOTEL, "mortgaged": MORTGAGED}
FEWEST_PLAYERS, MOST_PLAYERS = 2, 8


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
        tallest, rules = max(built, key=built.__getitem__), self.edition.rules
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
            if rules.houses_before_hotel < state < HOTEL:
                raise InputError(
                    f"{deed.name} cannot have {state} houses: under these rules a hotel follows "
                    f"{rules.houses_before_hotel}."
                )
            if (more := rules.storeys(built[tallest]) - state) > 1:
                raise InputError(
                    f"the houses are uneven: {tallest.name} has {more} more than "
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


@dataclass(frozen=True)
class Player:
    name: str
    cash: int
    at: int  # a place: a square's number, or the edition's `in_jail`
    holdings: Holdings
    jail_tries: int = 0  # failed tries for doubles in this stay
    jail_cards: int = 0
    first_lap: bool = False  # has yet to reach Go: so rolls no Speed Die, or may not buy


@dataclass(frozen=True)
class Position:
    """The players in turn order; the first rolls next. Always possible under the rules."""

    edition: Edition
    players: tuple[Player, ...]
    pot: int = 0  # on Free Parking
    starter: int = 0  # in a timed game, the player who begins each round

    def __post_init__(self) -> None:
        check_player_count(len(self.players))
        self._check_names()
        self._check_deeds()
        self._check_buildings()
        self._check_jail()
        rules = self.edition.rules
        if self.pot and not (rules.free_parking_pot or rules.pot_start):
            raise InputError("there is a pot only with free_parking_pot = true under [rules].")
        if rules.dealt and not any(player.holdings.deeds for player in self.players):
            self._check_the_deal()

    @classmethod
    def opening(cls, edition: Edition, players: int) -> "Position":
        """The start of a game."""
        check_player_count(players)
        names = (unnamed(seat) for seat in range(players))
        nothing, rules = Holdings(edition, {}), edition.rules
        cash = edition.starting_cash + SPEED_DIE_CASH * edition.scale * rules.speed_die
        counts_laps = rules.speed_die or not rules.buy_on_first_lap
        seated = (Player(name, cash, GO, nothing, first_lap=counts_laps) for name in names)
        return cls(edition, tuple(seated), rules.pot_start)

    def seat(self, given: object) -> int:
        """The index in `players` of the one with this name, whatever its case and accents."""
        names = [player.name for player in self.players]
        for seat, name in enumerate(names):
            if name.casefold() == " ".join(str(given).split()).casefold():
                return seat
        if len(seats := spelling(str(given), names)) == 1:
            return seats[0]
        raise unknown("player", given, names)

    def _check_the_deal(self) -> None:
        rules, prices = self.edition.rules, sorted(deed.price for deed in self.edition.deeds)
        if rules.dealt * len(self.players) > len(prices):
            raise InputError(
                f"{len(self.players)} players cannot be dealt {rules.dealt} properties each: "
                f"the board has only {len(prices)}."
            )
        dearest = 0 if rules.dealt_free else sum(prices[-rules.dealt :])
        if dearest > min(player.cash for player in self.players):
            raise InputError(
                f"{rules.dealt} dealt properties can cost {money(self.edition, dearest)}, which is "
                "more than a player has. Deal fewer, or set dealt_free = true."
            )

    def _check_names(self) -> None:
        uses = Counter(player.name.casefold() for player in self.players)
        for player in self.players:
            if uses[player.name.casefold()] > 1:
                raise InputError(f"two players are named {quoted(player.name)}. Rename one.")

    def _check_deeds(self) -> None:
        owners: dict[int, Player] = {}
        for player in self.players:
            for deed in player.holdings.deeds:
                if (first := owners.setdefault(deed, player)) is not player:
                    raise InputError(
                        f"{self.edition.labels[deed]} is owned twice, by {first.name} and by "
                        f"{player.name}. Take it from one of them."
                    )

    def _check_buildings(self) -> None:
        for kind in ("houses", "hotels"):
            standing = sum(getattr(player.holdings, kind) for player in self.players)
            if standing > (supply := getattr(self.edition, kind)):
                raise InputError(
                    f"the players have {standing} {kind} between them, "
                    f"but the game has only {supply}."
                )

    def _check_jail(self) -> None:
        held = sum(player.jail_cards for player in self.players)
        printed = sum(c.do is Do.JAIL_FREE for deck in self.edition.decks.values() for c in deck)
        if held > printed:
            raise InputError(
                f"the players hold {held} jail cards between them, but the game has only {printed}."
            )
        for player in self.players:
            if player.jail_tries and player.at != self.edition.in_jail:
                raise InputError(
                    f'{player.name} has jail_tries but is not in jail. Add at = "{IN_JAIL}".'
                )
            if not 0 <= player.jail_tries < (most := self.edition.rules.most_jail_turns):
                raise InputError(
                    f"{player.name}: jail_tries runs from 0 to {most - 1}, "
                    f"because nobody stays in jail past turn {most}."
                )


def unnamed(seat: int) -> str:
    """What to call a player who has no name."""
    return f"Player {seat + 1}"


def check_player_count(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise InputError(f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}.")


def check_could_arise(position: Position, overridden: Collection[str]) -> None:
    """A rule that is `overridden` may have been on until now."""
    edition = position.edition

    def was_on(rule: str) -> bool:
        return getattr(edition.rules, rule) or rule in overridden

    kinds = {square.kind for square in edition.squares}
    effects = {card.do for deck in edition.decks.values() for card in deck}
    can_be_jailed = (
        (was_on("three_doubles") and (edition.rules.dice == 2 or "dice" in overridden))
        or (was_on("go_to_jail") and Kind.GO_TO_JAIL in kinds)
        or (was_on("cards") and Do.JAIL in effects)
    )
    for player in position.players:
        if player.at != edition.in_jail and (reason := _sends_on(edition, player.at)):
            raise InputError(f"{player.name} cannot be on {edition.labels[player.at]}: {reason}")
        if player.at == edition.in_jail and not can_be_jailed:
            raise InputError(
                f"{player.name} cannot be {IN_JAIL}: under these rules nothing sends a token there."
            )
        if player.jail_cards and not was_on("cards"):
            raise InputError(f"{player.name} cannot hold a jail card: these rules have no cards.")


def _sends_on(edition: Edition, number: int) -> str | None:
    """Why no turn ends on a square, if none does."""
    square = edition.squares[number]
    if square.kind is Kind.GO_TO_JAIL and edition.rules.go_to_jail:
        return f'it sends a token straight to jail. Write at = "{IN_JAIL}".'
    if square.kind is Kind.CARD and edition.rules.cards:
        stops = (edition.destination(card, number) for card in edition.decks[square.deck])
        if None not in stops:
            return "every card there moves a token on. Give the square where it stopped."
    return None
