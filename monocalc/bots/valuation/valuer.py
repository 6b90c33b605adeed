"""The valuation for callers in Python: positions and trades in, chances and prices out."""

from dataclasses import dataclass

from monocalc.bots.valuation.bargaining import NEUTRAL, Stance
from monocalc.bots.valuation.network import Network, net_of, shipped
from monocalc.bots.valuation.odds import odds_of
from monocalc.bots.valuation.records import Worksheet
from monocalc.bots.valuation.verdicts import Prices, price_deal, value_position
from monocalc.game.errors import InputError
from monocalc.game.position import Position
from monocalc.play.compiled.host import run
from monocalc.play.compiled.records import blank, filled
from monocalc.play.engine.records import MOST_DEEDS_IN_DEAL, Offer
from monocalc.play.engine.setup import board_of, new_game, sizes


@dataclass(frozen=True)
class Trade:
    """Between two players, by their index in the position. Each deed goes to the other side."""

    proposer: int
    partner: int
    deeds: tuple[int, ...] = ()  # squares
    pay: int = 0  # from the proposer to the partner; negative the other way
    jail_cards: int = 0  # likewise

    @classmethod
    def of(cls, deal: Offer) -> "Trade":
        deeds = tuple(sorted(deal.deeds[: deal.count]))
        return cls(deal.proposer, deal.partner, deeds, deal.cash, deal.jail_cards)

    def offer(self) -> Offer:
        """As the engine's record."""
        if len(deeds := list(dict.fromkeys(self.deeds))) > MOST_DEEDS_IN_DEAL:
            raise InputError(f"a deal takes up to {MOST_DEEDS_IN_DEAL} deeds, not {len(deeds)}.")
        sides = {"proposer": self.proposer, "partner": self.partner, "jail_cards": self.jail_cards}
        return filled(
            blank(Offer), {**sides, "cash": self.pay, "count": len(deeds), "deeds": deeds}
        )


@dataclass(frozen=True)
class Verdict:
    trade: Trade
    before: tuple[float, ...]  # every player's chance of winning
    after: tuple[float, ...]
    least: int  # the partner gains if paid at least this
    most: int  # the proposer gains if paying at most this; below `least`, no price suits both
    asks: int  # the least that the neutral personality would take as the partner
    bids: int  # the most that it would pay as the proposer

    @property
    def proposer_accepts(self) -> bool:
        return self.trade.pay <= self.bids

    @property
    def partner_accepts(self) -> bool:
        return self.trade.pay >= self.asks


class Valuer:
    """One position, valued by the shipped network or by another."""

    def __init__(self, position: Position, network: Network | None = None) -> None:
        network = network or shipped(position.edition)
        self.position, self.caveat = position, network.caveat(position.edition)
        edition, self._seats = position.edition, len(position.players)
        self._odds, self._sheet = odds_of(edition), blank(Worksheet, **sizes(edition))
        self._sheet.net = net_of(network.weights)
        run(value_position, new_game(position), board_of(edition), self._odds, self._sheet)
        self.chances = tuple(self._sheet.before[: self._seats])
        self.features = [row[:] for row in self._sheet.inputs[: self._seats]]

    def after(self, trade: Trade) -> tuple[float, ...]:
        """Every player's chance once a trade is made."""
        return self.judge(trade).after

    def judge(self, trade: Trade) -> Verdict:
        sides = (trade.proposer, trade.partner)
        for square in trade.deeds:
            if self._sheet.owner[square] not in sides:
                names = " nor ".join(self.position.players[seat].name for seat in sides)
                raise InputError(f"neither {names} owns {self.position.edition.labels[square]}.")
        stance, found = filled(blank(Stance), NEUTRAL), blank(Prices)
        run(price_deal, self._sheet, self._odds, stance, trade.offer(), found)
        after = tuple(found.after[: self._seats])
        return Verdict(trade, self.chances, after, found.least, found.most, found.asks, found.bids)
