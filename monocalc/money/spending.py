"""What a player should do with their money now: build, mortgage to build, or lift mortgages."""

from collections.abc import Iterable, Iterator

from monocalc.game.holdings import MORTGAGED, Holdings
from monocalc.game.position import Position
from monocalc.money.changes import Change, change, undoing
from monocalc.money.income import Income
from monocalc.money.knapsack import Supply
from monocalc.money.outlook import income_on
from monocalc.money.plans import how_to_raise, most_to_raise, what_to_build


def spending(position: Position, seat: int, kept: int) -> list[Change]:
    """The changes that add most rent, in an order that works.

    They leave `kept` in cash or in loans on deeds outside complete colour sets.
    """
    player, income = position.players[seat], income_on(position.edition)
    plans = _building(income, player.holdings, player.cash, kept, supply_in(position))
    best = max(plans, key=lambda plan: sum(made.gain for made in plan))
    return best or _lifting(income, player.holdings, player.cash - kept)


def supply_in(position: Position) -> Supply:
    """The buildings left in the bank."""
    edition, everyone = position.edition, [player.holdings for player in position.players]
    houses, hotels = sum(h.houses for h in everyone), sum(h.hotels for h in everyone)
    return Supply(edition.houses - houses, edition.hotels - hotels)


def changed(holdings: Holdings, changes: Iterable[Change]) -> Holdings:
    states = {made.deed.number: made.after for made in changes}
    return Holdings(holdings.edition, {**holdings.deeds, **states})


def _building(
    income: Income, holdings: Holdings, cash: int, kept: int, supply: Supply
) -> Iterator[list[Change]]:
    """Plans to choose from: with cash alone or with loans, as the sets stand or with one lifted."""
    edition = holdings.edition
    sets = list(filter(holdings.is_complete, edition.colours))
    in_sets = {deed.number for group in sets for deed in group.squares}
    loose = Holdings(edition, {n: state for n, state in holdings.deeds.items() if n not in in_sets})
    spare = cash + most_to_raise(loose) - kept
    pledged = (
        [d for d in group.squares if holdings.deeds[d.number] == MORTGAGED] for group in sets
    )
    yield []
    for deeds in ([], *filter(None, pledged)):
        lifts = [change(income, holdings, deed, MORTGAGED, 0) for deed in deeds]
        for funds in dict.fromkeys((min(cash, spare), spare)):
            if (budget := funds + sum(made.cash for made in lifts)) >= 0:
                plan = lifts + what_to_build(income, changed(holdings, lifts), budget, supply)
                lacking = -sum(made.cash for made in plan) - cash
                yield how_to_raise(income, loose, max(lacking, 0)) + plan


def _lifting(income: Income, holdings: Holdings, budget: int) -> list[Change]:
    squares, lifts = holdings.edition.squares, []
    pledged = (squares[number] for number, state in holdings.deeds.items() if state == MORTGAGED)
    loans = [change(income, holdings, deed, 0, MORTGAGED) for deed in pledged]
    for lift in undoing(income, holdings, loans):
        if (budget := budget + lift.cash) < 0:
            break
        lifts.append(lift)
    return lifts
