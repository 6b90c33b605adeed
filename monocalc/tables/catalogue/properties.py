"""The properties side by side, and how tokens reach each."""

from monocalc.markov.model import Model
from monocalc.markov.ranking import ranks
from monocalc.money.arrivals import Way
from monocalc.money.arrivals import arrivals as ways_in
from monocalc.money.income import Income
from monocalc.money.levels import deed_levels
from monocalc.rules.captions import caption, deck_name
from monocalc.rules.edition import Edition
from monocalc.tables.catalogue.money import DEED, shortage
from monocalc.tables.catalogue.odds import PER_ROLL, with_stops
from monocalc.tables.column import GROUP, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued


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
        return f"{deck_name(edition, way.deck)}: {caption(edition, way.card)}"
    return "The dice, straight from jail" if way.from_jail else "The dice"
