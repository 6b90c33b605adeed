"""The valuation for the browser: its tables, its weights and its code."""

from functools import cache
from typing import Any

from monocalc.bots.valuation import features, prices
from monocalc.bots.valuation.network import shipped
from monocalc.bots.valuation.odds import odds_of
from monocalc.bots.valuation.valuer import view_of
from monocalc.game.edition import Edition
from monocalc.game.position import MOST_PLAYERS, Position
from monocalc.site.tools.translating import translate

SCRIPT = "assets/js/tools/valuation/portable.js"


def model_data(edition: Edition) -> dict[str, Any]:
    odds = vars(odds_of(edition))
    view = vars(view_of(Position.opening(edition, MOST_PLAYERS), shipped()))
    return {
        "odds": {name: table for name, table in odds.items() if f"_odds.{name}" in script()},
        "view": {**view, "net": vars(view["net"])},
        "share": prices.SHARE,
        "margin": prices.MARGIN * odds["unit"],
        "reach": features.REACH,
    }


@cache
def script() -> str:
    return translate([prices.take_stock, prices.limits, prices.reserve_price])
