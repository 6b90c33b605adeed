"""What the offers that the expert accepts and declines are worth, when played out."""

from monocalc.results.stored import Stored
from monocalc.rules.edition_file import load_edition
from recipes._audit import gains_from_deals
from recipes._bots import measured

US, SEED, ROLLOUTS = load_edition(), 74, 4
DEALS = {"Accepted": 6_000, "Declined": 1_000}  # the gain is the smaller, so it takes more
BOTS = ["expert", "set-trader"] * 2


def run() -> Stored:
    figures = [
        [answer, *gains_from_deals(US, BOTS, answer == "Accepted", deals, ROLLOUTS, SEED), deals]
        for answer, deals in DEALS.items()
    ]
    return measured(
        {"rollouts": ROLLOUTS, "answers": figures}, SEED, "scripts/regenerate bot-deals"
    )
