"""What each deed earns and repays, how tokens reach it, and what the bank pays and takes."""

from collections.abc import Iterator

from monocalc.markov.model import Model, ranks
from monocalc.messages import caption
from monocalc.money.bank import bank as bank_flows
from monocalc.money.income import Income, Way
from monocalc.money.income import arrivals as ways_in
from monocalc.money.payback import Outlay, deed_levels, houses_at, lift_cost, set_levels, step_to
from monocalc.rules.board import HOTEL, Square, rent
from monocalc.rules.edition import Edition
from monocalc.tables.catalogue.odds import PER_ROLL, with_stops
from monocalc.tables.column import GROUP, LEVEL, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

DEED = Column("name", "Property")
COST = Column("cost", "Cost", "money", digits=0)
RENT_PER_ROLL = Column("per_roll", "Per roll", "money", "rent per opponent roll", 4)
RENT_PER_TURN = Column("per_turn", "Per turn", "money", "rent per opponent turn", 4)
GAIN = Column(
    "gain", "Extra rent", "money", "per opponent roll, counting any rise on the rest of the set", 4
)
ROLLS = Column("rolls", "Rolls", "number", "opponent rolls to pay for itself")
TURNS = Column("turns", "Turns", "number", "opponent turns to pay for itself")


@catalogued("income", "What each property earns")
def income(model: Model) -> Contents:
    """The long-run rent that each property collects from one opponent, at every level.

    It includes the cards that raise a rent. A utility's rent is worked out from the rolls that
    really reach it. A house rule that cuts rent in jail lowers it, by the share of turns that the
    owner ends there.
    """
    earned = Income(model)
    rows = (
        (
            *(deed.number, deed.name, level),
            *per_roll_and_turn(model, earned.of(deed, level)),
            *(deed.group, rent(deed, level)),
        )
        for deed, level in _deed_levels(model.edition)
    )
    on_deed = Column("rent", "Rent", "integer", "as printed; for a utility, times the dice")
    columns = [SQUARE, DEED, LEVEL, RENT_PER_ROLL, RENT_PER_TURN, GROUP, on_deed]
    return Contents(columns, rows, notice=shortage(model.edition))


@catalogued("payback", "How soon each purchase pays for itself")
def payback(model: Model) -> Contents:
    """The cost of one more property or building, divided by the average rent that it adds.

    A new property also raises the rent on those of its set that you already own. We count that
    extra rent too. It depends on which ones you own, so we take the average. A purchase that adds
    no rent has no figure.
    """
    earned, rows = Income(model), []
    for deed, level in _deed_levels(model.edition):
        step = step_to(earned, deed, level)
        waits = rolls_and_turns(model, step)
        rows.append((deed.number, deed.name, level, step.cost, *waits, deed.group, step.gain))
    columns = [SQUARE, DEED, LEVEL, COST, ROLLS, TURNS, GROUP, GAIN]
    return Contents(columns, rows, notice=shortage(model.edition))


@catalogued("mortgage", "What a mortgage costs in rent")
def mortgage(model: Model) -> Contents:
    """How long a property takes to earn its mortgage loan in rent, and how long to earn the cost of
    paying that loan off.

    Only that property's rent counts: a mortgaged property still raises the rent of the rest of its
    set. A property that earns nothing has no figure.
    """
    earned, rows = Income(model), []
    for deed, level in _deed_levels(model.edition):
        if not houses_at(level):
            costs = deed.loan, lift_cost(model.edition, deed)
            waits = (rolls_and_turns(model, Outlay(cost, earned.of(deed, level))) for cost in costs)
            rolls, turns = zip(*waits, strict=True)
            rows.append((deed.number, deed.name, level, *rolls, *turns, deed.group, *costs))
    lose, recoup = "for its rent to equal the loan", "for its rent to cover paying the loan off"
    columns = [
        *(SQUARE, DEED, LEVEL),
        Column("lose", "Rolls to earn the loan", "number", f"opponent rolls {lose}"),
        Column("recoup", "Rolls to cover the payoff", "number", f"opponent rolls {recoup}"),
        Column("lose_turns", "Turns to earn the loan", "number", f"opponent turns {lose}"),
        Column("recoup_turns", "Turns to cover the payoff", "number", f"opponent turns {recoup}"),
        GROUP,
        Column("loan", "Loan", "money", digits=0),
        Column("lift", "To pay off", "money", "the loan and its interest", 0),
    ]
    return Contents(columns, rows)


@catalogued("bank", "What the bank pays and takes")
def bank(model: Model) -> Contents:
    """One player's long-run dealings with the bank. What the player pays is negative.

    A deck's row counts its cards that pay or charge a fixed sum. If a card takes you past Go, that
    counts as salary. No jail card is used, and a tax is its fixed amount. The rows after Net depend
    on your buildings and the number of opponents. A Free Parking pot is left out.
    """
    edition, flows = model.edition, bank_flows(model)
    fine = [("jail fine", "Jail fine", flows.jail_fine)] if edition.jail is not None else []
    taxes = {edition.labels[tax.number]: cash for tax, cash in flows.taxes.items()}
    repairs = [
        ("repairs per house", "Repairs, for each house", flows.per_house),
        ("repairs per hotel", "Repairs, for each hotel", flows.per_hotel),
    ]
    if edition.streets:
        tallest = max(houses_at(level) for _, level in _deed_levels(edition))
        repairs = repairs[: (tallest > 0) + (tallest == HOTEL)]
    sources = [
        ("salary", "Salary", flows.salary),
        *((deck, edition.deck_name(deck), cash) for deck, cash in flows.decks.items()),
        *((name, name, cash) for name, cash in taxes.items()),
        *fine,
        *((name.lower(), name, cash) for name, cash in flows.prizes.items()),
        ("net", "Net", flows.net),
        *repairs,
        ("each player per opponent", "Each-player cards, for each opponent", flows.per_opponent),
    ]
    columns = [
        Column("source", "Source"),
        Column("per_roll", "Per roll", "money", "for each of your own rolls", 4),
        Column("per_turn", "Per turn", "money", "for each of your own turns", 4),
        Column("name", "In words"),
    ]
    rows = ((key, *per_roll_and_turn(model, cash), name) for key, name, cash in sources)
    return Contents(columns, rows)


def shortage(edition: Edition) -> str:
    """The notice of a table by level, on a board whose bank cannot supply every level."""
    if all(set_levels(edition, group)[-1] == group.levels[-1] for group in edition.colours):
        return ""
    houses, hotels = (
        f"{f'{count:,}' if count else 'no'} {building}{'s' * (count != 1)}"
        for count, building in ((edition.houses, "house"), (edition.hotels, "hotel"))
    )
    return f"The bank has {houses} and {hotels}, so levels that need more are left out."


def per_roll_and_turn(model: Model, per_roll: float) -> tuple[float, float]:
    return per_roll, per_roll * model.rolls_per_turn


def rolls_and_turns(model: Model, outlay: Outlay) -> tuple[float | None, float | None]:
    rolls = outlay.rolls
    return rolls, None if rolls is None else rolls / model.rolls_per_turn


def _deed_levels(edition: Edition) -> Iterator[tuple[Square, str]]:
    levels = {key: deed_levels(edition, group) for key, group in edition.groups.items()}
    return ((deed, level) for deed in edition.deeds for level in levels[deed.group])


@catalogued("properties", "Every property at a glance")
def properties(model: Model) -> Contents:
    """Each property's price and odds, and its rent from one opponent at its highest level."""
    edition, income = model.edition, Income(model)
    odds = [model.landing[deed.number] for deed in edition.deeds]
    rows = []
    for deed, share, rank in zip(edition.deeds, odds, ranks(odds), strict=True):
        level = deed_levels(edition, edition.groups[deed.group])[-1]
        top = income.of(deed, level) * model.rolls_per_turn
        rows.append((deed.number, deed.name, deed.group, deed.price, share, rank, top))
    columns = [
        *(SQUARE, DEED, GROUP, Column("price", "Price", "money", digits=0), PER_ROLL),
        Column("rank", f"Rank (of {len(rows)})", "integer", "rank by visits, among the properties"),
        Column("top_income", "Rent per turn", "money", "from each opponent, when fully built"),
    ]
    contents = Contents(columns, rows, notice=shortage(edition))
    return with_stops(model, contents, ([deed.number] for deed in edition.deeds))


@catalogued("arrivals", "How tokens reach each property")
def arrivals(model: Model) -> Contents:
    """The rolls that end on each property, split by what brought the token: the dice or a card."""
    edition = model.edition
    rows = (
        (number, edition.names[number], _in_words(edition, way), share, share / sum(ways.values()))
        for number, ways in ways_in(model).items()
        for way, share in sorted(ways.items(), key=lambda pair: -pair[1])
    )
    share = Column("share", "Share", "probability", "of the rolls that end here", 1)
    return Contents([SQUARE, DEED, Column("way", "Brought by"), PER_ROLL, share], rows)


def _in_words(edition: Edition, way: Way) -> str:
    if way.mr_monopoly:
        return "Mr. Monopoly, on the Speed Die"
    if way.card:
        return f"{edition.deck_name(way.deck)}: {caption(edition, way.card)}"
    return "The dice, straight from jail" if way.from_jail else "The dice"
