"""A moment between two turns: who stands where, with what."""

from collections import Counter
from dataclasses import dataclass

from monocalc.game.cards import Do
from monocalc.game.dice import SPEED_DIE_CASH
from monocalc.game.edition import GO, IN_JAIL, Edition
from monocalc.game.errors import InputError, quoted, unknown
from monocalc.game.holdings import Holdings
from monocalc.game.names import spelling
from monocalc.game.rules import MOST_JAIL_TURNS

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8


@dataclass(frozen=True)
class Player:
    name: str
    cash: int
    at: int  # a place: a square's number, or the edition's `in_jail`
    holdings: Holdings
    jail_tries: int = 0  # failed tries for doubles in this stay
    jail_cards: int = 0
    first_lap: bool = False  # has yet to reach or pass Go, and so rolls no Speed Die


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
        if self.pot and not self.edition.rules.free_parking_pot:
            raise InputError("there is a pot only with free_parking_pot = true under [rules].")

    @classmethod
    def opening(cls, edition: Edition, players: int) -> "Position":
        """The start of a game."""
        check_player_count(players)
        names = (unnamed(seat) for seat in range(players))
        nothing, speed_die = Holdings(edition, {}), edition.rules.speed_die
        cash = edition.starting_cash + SPEED_DIE_CASH * speed_die
        return cls(edition, tuple(Player(n, cash, GO, nothing, first_lap=speed_die) for n in names))

    def seat(self, given: object) -> int:
        """The index in `players` of the one with this name, whatever its case and accents."""
        names = [player.name for player in self.players]
        for seat, name in enumerate(names):
            if name.casefold() == " ".join(str(given).split()).casefold():
                return seat
        if len(seats := spelling(str(given), names)) == 1:
            return seats[0]
        raise unknown("player", given, names)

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
            if not 0 <= player.jail_tries < MOST_JAIL_TURNS:
                raise InputError(
                    f"{player.name}: jail_tries runs from 0 to {MOST_JAIL_TURNS - 1}, "
                    f"because nobody stays in jail past turn {MOST_JAIL_TURNS}."
                )


def unnamed(seat: int) -> str:
    """What to call a player who has no name."""
    return f"Player {seat + 1}"


def check_player_count(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise InputError(f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}.")
