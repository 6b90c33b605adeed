"""Whether a model was trained for a board and its rules, whatever things are called there."""

import hashlib
import json
from dataclasses import asdict, replace
from functools import cache, lru_cache
from typing import Any

from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, load_edition

_COSMETIC = ("notes", "colour", "railroad_word", "source", "own_rules")


def fingerprint(edition: Edition) -> str:
    return _with_names(_nameless(edition))


@lru_cache(maxsize=64)
def fits(saved: str, edition: Edition) -> bool:
    """Whether a model's fingerprint is this edition's.

    The first release hashed names too. Its fingerprints are known under the edition's own names,
    and under those of any built-in edition that is the same game.
    """
    edition = edition.under(rounds=0)  # the clock takes no training
    own = fingerprint(edition)
    built_in = (replace(load_edition(name), rules=edition.rules) for name in BUILT_IN)
    return saved in (own, _with_names(edition)) or any(
        saved == _with_names(other) and own == fingerprint(other) for other in built_in
    )


def _with_names(edition: Edition) -> str:
    # Its title changes nothing, and how long to stay in jail is for the players to choose.
    return edition_digest(replace(edition.under(jail="short"), name=""))


def _nameless(edition: Edition) -> Edition:
    """With no names or currency, and with sets and decks numbered in the order of the board."""
    sets = _numbered([square.group for square in edition.squares])
    decks = _numbered([*(square.deck for square in edition.squares), *edition.decks])
    squares = tuple(
        replace(square, name="", group=sets[square.group], deck=decks[square.deck])
        for square in edition.squares
    )
    cards = {
        decks[key]: tuple(replace(card, deck=decks[card.deck]) for card in deck)
        for key, deck in edition.decks.items()
    }
    wording: dict[str, Any] = {"currency": "", "currency_after": False, "in_jail_name": ""}
    return replace(edition, squares=squares, groups={}, decks=cards, **wording)


def _numbered(keys: list[str]) -> dict[str, str]:
    return {key: str(number) for number, key in enumerate(dict.fromkeys(["", *keys]))} | {"": ""}


@cache
def edition_digest(edition: Edition) -> str:
    # Empty fields and the usual two dice are left out, so that a new switch makes nothing stale.
    def telling(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {k: v for k, v in pairs if v and k not in _COSMETIC and (k, v) != ("dice", 2)}

    data = asdict(edition, dict_factory=telling)
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
