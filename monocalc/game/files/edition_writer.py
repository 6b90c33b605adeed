"""An edition as the contents of a file that stands alone."""

from typing import Any

from monocalc.game.board import Square
from monocalc.game.edition import RAILROAD, Edition
from monocalc.game.files.edition_form import CARD_KEYS, FORMAT, SQUARE_KEYS
from monocalc.game.rules import Rules


def edition_table(edition: Edition) -> dict[str, Any]:
    """The inverse of `edition_from`, less the notes."""
    top = ("name", "currency", "salary", "starting_cash", "jail_fine", "houses", "hotels")
    usual = vars(Rules())
    wording = {"currency_after": False, "in_jail_name": "", "railroad_word": RAILROAD}
    return {
        "format": FORMAT,
        **{key: getattr(edition, key) for key in top},
        **{key: getattr(edition, key) for key in wording if getattr(edition, key) != wording[key]},
        "rules": {name: rule for name, rule in vars(edition.rules).items() if rule != usual[name]},
        "groups": {key: {"name": g.name, "colour": g.colour} for key, g in edition.groups.items()},
        "squares": {str(square.number): _square(square) for square in edition.squares},
        "decks": {
            deck: [{key: getattr(c, key) for key in ("do", *CARD_KEYS[c.do])} for c in cards]
            for deck, cards in edition.decks.items()
        },
    }


def _square(square: Square) -> dict[str, Any]:
    keys = ("name", "kind", *SQUARE_KEYS[square.kind], *["percent"] * bool(square.percent))
    return {key: getattr(square, key) for key in keys}
