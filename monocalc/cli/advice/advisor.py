"""What one player of a position should do, as if nobody else acted first."""

from dataclasses import replace
from functools import cached_property

from monocalc.bots.valuation.valuer import Valuer
from monocalc.game.board import HOTEL
from monocalc.game.holdings import Holdings
from monocalc.game.position import Position
from monocalc.money.changes import Change
from monocalc.money.outlook import RentsAhead, gain_from_staying, income_on
from monocalc.money.plans import how_to_raise, most_to_raise
from monocalc.money.spending import changed, spending, supply_in

DEALS = 2
RISK = 0.1  # of a rent next turn that forces a sale of buildings, once the advice is followed


class Advice:
    def __init__(self, valuer: Valuer, seat: int) -> None:
        self.position, self.seat = valuer.position, seat
        self.edition, self.player = self.position.edition, self.position.players[seat]
        self.deals = valuer.best_trades(seat, DEALS)
        self.is_jailed = self.player.at == self.edition.in_jail
        self.staying = None if self.edition.jail is None else gain_from_staying(self.position, seat)
        self.stays = self.staying is not None and self.staying > 0
        stay = self.edition.under(jail="short")
        if self.is_jailed and self.stays:
            stay = stay.under(jail="long", doubles_survive_jail=False)
        self.ahead = RentsAhead(replace(self.position, edition=stay), seat)
        self.kept = self.ahead.cover(RISK)

        self.changes = spending(self.position, seat, self.kept)
        self.hoards = self._relieves_a_rival(self.changes)
        if self.hoards:
            self.changes = spending(_out_of_hotels(self.position), seat, self.kept)
        if self.saves_for_a_deal and not any(made.after > 0 for made in self.changes):
            self.changes = []  # a deal is a better use for the cash than lifting a mortgage

    @property
    def saves_for_a_deal(self) -> bool:
        return any(verdict.trade.pay > 0 for verdict in self.deals)

    @property
    def is_held_back(self) -> bool:
        """Whether it would build, but for the rents ahead."""
        return any(made.after > 0 for made in spending(self.position, self.seat, 0))

    @cached_property
    def cash_left(self) -> int:
        return self.player.cash + sum(made.cash for made in self.changes)

    @cached_property
    def holdings_left(self) -> Holdings:
        return changed(self.player.holdings, self.changes)

    def way_to_pay(self, rent: int) -> list[Change] | None:
        """The cheapest, once the advice is followed. None if the rent cannot be raised."""
        holdings, lacking = self.holdings_left, rent - self.cash_left
        if lacking > most_to_raise(holdings):
            return None
        players = list(self.position.players)
        players[self.seat] = replace(self.player, holdings=holdings)
        supply = supply_in(replace(self.position, players=tuple(players)))
        return how_to_raise(income_on(self.edition), holdings, lacking, supply)

    def _relieves_a_rival(self, changes: list[Change]) -> bool:
        """Whether some hotels would give back houses for which a rival is waiting."""
        rivals = (rival for rival in self.position.players if rival is not self.player)
        wanted = sum(_room_for_houses(rival.holdings) for rival in rivals)
        freed = self.player.holdings.houses - changed(self.player.holdings, changes).houses
        return freed > 0 and wanted > supply_in(self.position).houses


def _room_for_houses(holdings: Holdings) -> int:
    sets = filter(holdings.is_complete, holdings.edition.colours)
    states = (holdings.deeds[deed.number] for group in sets for deed in group.squares)
    return sum(HOTEL - 1 - max(state, 0) for state in states if state < HOTEL)


def _out_of_hotels(position: Position) -> Position:
    standing = sum(player.holdings.hotels for player in position.players)
    return replace(position, edition=replace(position.edition, hotels=standing))
