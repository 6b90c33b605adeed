"""From an edition and a position to the engine's records, and back."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from monocalc.engine.adviser.records import MOST_OPTIONS
from monocalc.engine.game.codes import ANSWERS, BANK, NONE, VERSION, Effect, Ground
from monocalc.engine.game.ledger import first_of, is_standing
from monocalc.engine.game.machine import open_game
from monocalc.engine.game.records import Board, Log, State
from monocalc.engine.odds.outlook import Lookout
from monocalc.engine.odds.tables import work_out_odds
from monocalc.engine.valuation.records import Odds
from monocalc.rules.board import Card, Do
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Holdings, Player, Position
from monocalc.rules.switches import JAIL_TRIES, MOST_JAIL_TURNS, MOST_ROUNDS
from monocalc.runtime.host import run
from monocalc.runtime.records import blank, fields, filled

MOST_CARDS = 30_000  # a log numbers them in 16 bits
_OF_THE_BANK = ("salary", "jail_fine", "houses", "hotels", "scale")
_OF_A_SQUARE = ("price", "loan", "house", "house_refund", "amount", "percent")
_OF_A_PLAYER = ("cash", "at", "jail_tries", "jail_cards")
_OF_A_CARD = ("effect", "card_amount", "card_detail")
SET_VALUES = {
    "brown": 250,
    "light_blue": 600,
    "pink": 700,
    "orange": 900,
    "red": 750,
    "yellow": 700,
    "green": 550,
    "dark_blue": 650,
}


def all_cards(edition: Edition) -> list[Card]:
    """The cards in the order in which the engine and its logs number them."""
    return [card for deck in edition.decks.values() for card in deck]


def check_playable(edition: Edition) -> None:
    if edition.rules.doubles_survive_jail:
        raise InputError("whole games cannot be played with the rule doubles_survive_jail.")
    if (count := len(all_cards(edition))) > MOST_CARDS:
        raise InputError(f"whole games take up to {MOST_CARDS:,} cards in all, not {count:,}.")


@lru_cache(maxsize=8)
def sizes(edition: Edition) -> dict[str, int]:
    """The lengths of the records' vectors."""
    places, starts = len(edition.squares) + 1, len(edition.squares) + MOST_JAIL_TURNS
    return {
        "places": places,
        "groups": len(edition.groups) + 1,
        "decks": len(edition.decks) + 1,
        "cards": len(all_cards(edition)),
        "rents": sum(len(deed.rents) for deed in edition.deeds),
        "starts": starts,
        "start_pairs": starts**2,
        "pairs": places**2,
        "approaches": places * len(edition.colours),
        "moves": 2 * places + len(ANSWERS),
        "plans": MOST_OPTIONS * places,
        "phrases": 100 + 8 * places,
    }


def board_fields(edition: Edition) -> dict[str, Any]:
    """What a `Board` holds, as plain numbers and lists. The browser is given the same."""
    squares, sets, cards = edition.squares, edition.groups.values(), all_cards(edition)
    groups, decks = list(edition.groups), list(edition.decks)
    return {
        **{name: value for name, value in vars(edition.rules).items() if name in fields(Board)},
        **{name: getattr(edition, name) for name in _OF_THE_BANK},
        "stay": JAIL_TRIES[edition.rules.jail],
        "length": len(squares),
        "jail": NONE if edition.jail is None else edition.jail,
        **{name: [getattr(square, name) for square in squares] for name in _OF_A_SQUARE},
        "kind": [Ground[square.kind.name] for square in squares],
        "group": [groups.index(square.group) if square.is_deed else NONE for square in squares],
        "deck": [decks.index(square.deck) if square.deck else NONE for square in squares],
        "first_rent": [0, *accumulate(len(square.rents) for square in squares)],
        "rents": [rent for square in squares for rent in square.rents],
        "groups": len(groups),
        "colours": len(edition.colours),
        "deed_count": len(edition.deeds),
        "first_deed": [0, *accumulate(len(group.squares) for group in sets)],
        "deeds": [deed.number for group in sets for deed in group.squares],
        "decks": len(decks),
        "first_card": [0, *accumulate(map(len, edition.decks.values()))],
        "card_deck": [number for number, deck in enumerate(edition.decks.values()) for _ in deck],
        **{name: [card_fields(edition, card)[name] for card in cards] for name in _OF_A_CARD},
    }


@lru_cache(maxsize=8)
def board_of(edition: Edition) -> Board:
    return filled(blank(Board, **sizes(edition)), board_fields(edition))


def new_game(position: Position, version: int = VERSION) -> State:
    """A game at a position. `begin` then seeds it."""
    edition, players = position.edition, position.players
    game = blank(State, **sizes(edition))
    game.version, game.most_rounds, game.pot = version, MOST_ROUNDS, position.pot
    game.players, game.standing = len(players), (1 << len(players)) - 1
    game.last_round, game.starter = edition.rules.rounds, position.starter
    game.first_lap = sum(player.first_lap << seat for seat, player in enumerate(players))
    game.owner[:] = [BANK] * len(game.owner)
    filled(game, {name: [getattr(player, name) for player in players] for name in _OF_A_PLAYER})
    for seat, player in enumerate(players):
        for square, level in player.holdings.deeds.items():
            game.owner[square], game.level[square] = seat, level
    run(open_game, game, board_of(edition))
    return game


def new_log(room: int) -> Log:
    return filled(blank(Log, events=room), {"room": room})


def position_of(game: State, edition: Edition, names: Sequence[str]) -> Position:
    """The players still standing, from the roller on. A pending decision is not part of it.

    In a timed game, its rule `rounds` is the rounds that are left. So it is with bankruptcies.
    """
    if edition.rules.ends_at_bankruptcy:
        edition = edition.under(ends_at_bankruptcy=max(game.standing.bit_count() - game.fewest, 1))
    if game.last_round:
        edition = edition.under(rounds=game.last_round - game.rounds + 1)

    def player(seat: int) -> Player:
        owned = (square for square, owner in enumerate(game.owner) if owner == seat)
        deeds = {square: edition.rules.state_at(game.level[square]) for square in owned}
        own = {name: getattr(game, name)[seat] for name in _OF_A_PLAYER}
        first_lap = bool(game.first_lap >> seat & 1)
        return Player(names[seat], holdings=Holdings(edition, deeds), first_lap=first_lap, **own)

    order = [(game.roller + step) % len(names) for step in range(len(names))]
    seats = [seat for seat in order if is_standing(game, seat)]
    starter = seats.index(first_of(game, game.standing, game.starter)) if game.last_round else 0
    return Position(edition, tuple(map(player, seats)), game.pot, starter)


def card_fields(edition: Edition, card: Card) -> dict[str, int]:
    values = Effect[card.do.name], card.amount or card.house, _detail(edition, card)
    return dict(zip(_OF_A_CARD, values, strict=True))


def _detail(edition: Edition, card: Card) -> int:
    if card.kind:
        return Ground[card.kind.name]
    if card.do is Do.FINE_OR_DRAW:
        return list(edition.decks).index(card.deck)
    return card.to or card.steps or card.hotel


@lru_cache(maxsize=8)
def odds_of(edition: Edition) -> Odds:
    odds = filled(blank(Odds, **sizes(edition)), {"set_value": set_values(edition)})
    run(work_out_odds, board_of(edition), odds, blank(Lookout, **sizes(edition)))
    return odds


def set_values(edition: Edition) -> list[int]:
    """What each colour set is worth to `set-trader`, or else its list price."""
    usual = {key: value * edition.scale for key, value in SET_VALUES.items()}
    return [usual.get(g.key, sum(deed.price for deed in g.squares)) for g in edition.colours]
