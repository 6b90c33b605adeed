"""Rents for the browser. `tools/money/earnings.js` has their type."""

from typing import Any

from monocalc.rules.board import RAILROAD_CARD_FACTOR, UTILITY_CARD_FACTOR, rent
from monocalc.rules.edition import Edition


def rents_data(edition: Edition) -> dict[str, Any]:
    return {
        "byLevel": {
            deed.number: [rent(deed, level) for level in group.levels]
            for group in edition.groups.values()
            for deed in group.squares
        },
        "railroadCard": RAILROAD_CARD_FACTOR,
        "utilityCard": UTILITY_CARD_FACTOR,
    }
