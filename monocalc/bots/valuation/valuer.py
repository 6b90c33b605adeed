"""The valuation for callers in Python: positions and trades in, chances and prices out."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

from monocalc.bots.valuation import bundles, prices
from monocalc.bots.valuation.features import INPUTS, survey
from monocalc.bots.valuation.network import Network, shipped
from monocalc.bots.valuation.odds import odds_of
from monocalc.bots.valuation.portable import Deal, View
from monocalc.game.errors import InputError
from monocalc.game.position import Position

WORTHWHILE = 0.004  # the gain in chances for which a deal is worth proposing, or enlarging


@dataclass(frozen=True)
class Trade:
    """Between two players, by their index in the position. Each deed goes to the other side."""

    proposer: int
    partner: int
    deeds: tuple[int, ...] = ()  # squares
    pay: int = 0  # from the proposer to the partner; negative the other way
    jail_cards: int = 0  # likewise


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
        network = network or shipped()
        self.position, self.caveat = position, network.caveat(position.edition)
        self._odds, self._view = odds_of(position.edition), view_of(position, network)
        prices.take_stock(self._view, self._odds)
        self.chances: tuple[float, ...] = tuple(self._view.before)
        self.features = [list(row) for row in self._view.inputs]

    def after(self, trade: Trade) -> tuple[float, ...]:
        """Every player's chance once a trade is made."""
        view, odds, deal = self._view, self._odds, self._deal(trade)
        prices.exchange(view, odds, deal, 1)
        survey(view, odds)
        prices.appraise_paying(view, odds, trade.proposer, trade.partner, trade.pay)
        prices.exchange(view, odds, deal, -1)
        return tuple(view.chance)

    def judge(self, trade: Trade) -> Verdict:
        deal, margin = self._deal(trade), prices.MARGIN * self._odds.unit
        mine, theirs = (
            prices.limits(self._view, self._odds, deal, seat)
            for seat in (trade.proposer, trade.partner)
        )
        bids, asks = (prices.reserve_price(*side, prices.SHARE, margin) for side in (mine, theirs))
        return Verdict(trade, self.chances, self.after(trade), mine[0], mine[1], -asks, bids)

    def best_trades(self, proposer: int, count: int = 3) -> list[Verdict]:
        """The trades that gain a player most, of those that a neutral partner would accept."""
        view, odds, found = self._view, self._odds, []
        for partner in range(view.count):
            if partner != proposer:
                for index in range(
                    bundles.list_deals(view, odds, proposer, partner, bundles.MINOR)
                ):
                    deal = self._deal(Trade(proposer, partner))
                    bundles.draft(view, odds, deal, view.wanted[index], view.given[index])
                    found += self._agreeable(deal)

        def gain(verdict: Verdict) -> float:
            return verdict.after[proposer] - verdict.before[proposer]

        best = {}
        for verdict in sorted(found, key=gain, reverse=True)[: 2 * count]:
            deal = self._deal(verdict.trade)
            bundles.enlarge(view, odds, deal, 1.0, WORTHWHILE)
            better = max([verdict, *self._agreeable(deal)], key=gain)
            best[better.trade] = better
        ranked = sorted(best.values(), key=gain, reverse=True)
        return [verdict for verdict in ranked if gain(verdict) >= WORTHWHILE][:count]

    def _agreeable(self, deal: Deal) -> list[Verdict]:
        """The deal at the middle of the prices that both would accept, if there are any."""
        deeds = tuple(sorted(deal.deeds[: deal.count]))
        verdict = self.judge(Trade(deal.proposer, deal.partner, deeds, 0, deal.jail_cards))
        if verdict.asks > verdict.bids:
            return []
        trade = replace(verdict.trade, pay=(verdict.asks + verdict.bids) // 2)
        return [replace(verdict, trade=trade, after=self.after(trade))]

    def _deal(self, trade: Trade) -> Deal:
        sides = (trade.proposer, trade.partner)
        for square in trade.deeds:
            if self._view.owner[square] not in sides:
                names = " nor ".join(self.position.players[seat].name for seat in sides)
                raise InputError(f"neither {names} owns {self.position.edition.labels[square]}.")
        room = [0] * 2 * bundles.MOST_DEEDS_A_SIDE
        deeds = list(dict.fromkeys(trade.deeds))
        return SimpleNamespace(**{**vars(trade), "deeds": deeds + room}, count=len(deeds))


def view_of(position: Position, network: Network) -> View:
    edition, players = position.edition, position.players
    count, groups = len(players), len(edition.groups)
    owner, level = [-1] * len(edition.squares), [0] * len(edition.squares)
    for seat, player in enumerate(players):
        for square, state in player.holdings.deeds.items():
            owner[square], level[square] = seat, state

    def zeros(length: int, *names: str) -> dict[str, list[int]]:
        return {name: [0] * length for name in names}

    def grids(rows: int, columns: int, *names: str) -> dict[str, list[list[int]]]:
        return {name: [[0] * columns for _ in range(rows)] for name in names}

    return SimpleNamespace(
        net=SimpleNamespace(**{name: array.tolist() for name, array in network.weights.items()}),
        players=count,
        count=count,
        seats=list(range(count)),
        cash=[player.cash for player in players],
        at=[player.at for player in players],
        jail_cards=[player.jail_cards for player in players],
        houses=edition.houses - sum(player.holdings.houses for player in players),
        owner=owner,
        level=level,
        **zeros(count, "loans", "lifts", "sunk", "chance", "before"),
        **zeros(groups, "complete", "landlord", "built", "to_lift", "planned", "reached"),
        **zeros(bundles.MOST_LISTED, "wanted", "given"),
        **grids(groups, count, "held", "owned"),
        **grids(count, count, "split"),
        **grids(count, INPUTS, "facts", "inputs"),
    )
