"""An edition for the browser. `tools/game/edition.js` has its type."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from monocalc.money.levels import deed_levels, houses_at
from monocalc.rules.board import Card, Do, Kind
from monocalc.rules.captions import caption, deck_name
from monocalc.rules.edition import RENAMED, Edition
from monocalc.rules.edition_file import BUILT_IN, edition_table
from monocalc.rules.edition_form import CARD_KEYS, FORMAT

_MOVING = (Do.ADVANCE, Do.NEAREST, Do.NEXT, Do.BACK, Do.BACK_TO, Do.JAIL)


def edition_data(edition: Edition) -> dict[str, Any]:
    return {
        **edition_table(edition),
        "source": Path(edition.source).name,  # a site is public, and its folders are not
        "railroad_word": edition.railroad_word,
        "jail": edition.jail,
        "names": edition.names,
        "labels": edition.labels,
        "renamed": {old: name for old, name in RENAMED.items() if name in edition.labels},
        "squares": [asdict(square) for square in edition.squares],
        "groups": [
            {
                "key": group.key,
                "name": group.name,
                "colour": group.colour,
                "kind": group.kind,
                "deeds": [deed.number for deed in group.squares],
                "tallest": houses_at(deed_levels(edition, group)[-1]),
            }
            for group in edition.groups.values()
        ],
        "rules": vars(edition.rules),
    }


def lab_data(edition: Edition) -> dict[str, Any]:
    """The file that the Rule lab's download starts from, and the cards that it offers."""
    decks = dict.fromkeys(square.deck for square in edition.squares if square.deck)
    printed = (card for deck in decks for card in edition.decks[deck] if card.do in _MOVING)
    added = (Card(Do.ADVANCE, to=s.number) for s in edition.squares if s.kind is not Kind.CARD)
    built_in = edition.source in BUILT_IN
    return {
        "file": {"format": FORMAT, "extends": edition.source}
        if built_in
        else edition_table(edition),
        "deckNames": {deck: deck_name(edition, deck) for deck in decks},
        "cards": [
            {
                "card": {key: getattr(card, key) for key in ("do", *CARD_KEYS[card.do])},
                "caption": caption(edition, card),
                "anyDeck": _never_draws_again(edition, card),
            }
            for card in dict.fromkeys([*added, *printed])
        ],
    }


def _never_draws_again(edition: Edition, card: Card) -> bool:
    """Such a card can join any deck, with no risk of drawing for ever."""
    drawn_on = {square.number for square in edition.squares if square.kind is Kind.CARD}
    return all(edition.destination(card, square) not in drawn_on for square in drawn_on)
