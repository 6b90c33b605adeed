"""The rules of moving: what each does to the odds, and the cards."""

from collections.abc import Sequence

from monocalc.markov.model import Model
from monocalc.rules.board import Kind
from monocalc.rules.captions import caption, deck_name
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.tables.column import NAME, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

ADDED = {"go_to_jail": "Go To Jail", "cards": "Cards", "three_doubles": "Three doubles"}


@catalogued("rule-by-rule", "What each rule does", by_stay=False)
def rule_by_rule(model: Model) -> Contents:
    """The chance that a roll ends on each square, over a long game. The first column is for the
    dice alone, and each later one adds a rule. Players leave jail at once until "+ Long stay".
    """
    edition = model.edition
    step = edition.under(None, jail="short", speed_die=False, **dict.fromkeys(ADDED, False))
    columns, steps = [Column("dice", "Dice alone", "probability")], [step]
    for switch, label in ADDED.items():
        columns.append(Column(switch, f"+ {label}", "probability"))
        steps.append(steps[-1].under(**{switch: getattr(edition.rules, switch)}))
    columns.append(Column("long_stay", "+ Long stay", "probability"))
    steps.append(staying_for(edition, "long").under(speed_die=False))
    if edition.rules.speed_die:
        columns.append(Column("speed_die", "+ Speed Die", "probability"))
        steps.append(staying_for(edition, "long"))
    rows = zip(model.landing, edition.names, *map(_landing, steps), strict=True)
    return Contents([SQUARE, NAME, *columns], rows)


def staying_for(edition: Edition, jail: str) -> Edition:
    """Doubles can survive jail only if the token leaves at once."""
    return edition.under(jail=jail, doubles_survive_jail=None if jail == "short" else False)


def _landing(edition: Edition) -> Sequence[float | None]:
    try:
        return list(Model(edition).landing.array)
    except InputError:  # without a later rule, the board may have no one long run
        return [None] * len(edition.names)


@catalogued("cards", "The cards", by_stay=False)
def cards(model: Model) -> Contents:
    """What the cards of each deck do, in our own words, and how many there are of each."""
    edition = model.edition
    drawn = dict.fromkeys(square.deck for square in edition.squares if square.kind is Kind.CARD)
    rows = (
        (deck_name(edition, key), caption(edition, card), edition.decks[key].count(card))
        for key in drawn
        for card in dict.fromkeys(edition.decks[key])
    )
    columns = [
        Column("deck", "Deck"),
        Column("card", "Card"),
        Column("copies", "Copies", "integer"),
    ]
    return Contents(columns, rows)
