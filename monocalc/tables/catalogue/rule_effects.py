"""What the rules do to the odds: tables that solve the board under several sets of them."""

from collections.abc import Sequence

from monocalc.game.edition import Edition
from monocalc.game.errors import InputError
from monocalc.game.rules import MOST_JAIL_TURNS
from monocalc.markov.model import Model
from monocalc.markov.waiting import stay_in_jail
from monocalc.tables.column import NAME, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

ADDED = {"go_to_jail": "Go To Jail", "cards": "Cards", "three_doubles": "Three doubles"}
STAYS = {"short": "Pay at once", "1": "Try once", "2": "Try twice", "long": "Stay the longest"}


@catalogued("rule-by-rule", "What each rule does", by_stay=False)
def rule_by_rule(model: Model) -> Contents:
    """The long-run chance that a roll ends on each square, from the dice alone and then with one
    more rule in each column. Until the last, a token leaves jail at once.
    """
    edition = model.edition
    step = edition.under(None, jail="short", **dict.fromkeys(ADDED, False))
    columns, steps = [Column("dice", "Dice alone", "probability")], [step]
    for switch, label in ADDED.items():
        columns.append(Column(switch, f"+ {label}", "probability"))
        steps.append(steps[-1].under(**{switch: getattr(edition.rules, switch)}))
    columns.append(Column("long_stay", "+ Long stay", "probability"))
    steps.append(_staying(edition, "long"))
    rows = zip(model.landing, edition.names, *map(_landing, steps), strict=True)
    return Contents([SQUARE, NAME, *columns], rows)


@catalogued("jail-stay", "Turns spent in jail", by_stay=False)
def jail_stay(model: Model) -> Contents:
    """How one stay in jail goes, by how long the player tries for doubles before paying. No jail
    card is used.
    """
    columns = [
        Column("jail", "Stay"),
        Column("plan", "Plan"),
        *(
            Column(f"turn{turn}", f"Out on turn {turn}", "probability", digits=1)
            for turn in range(1, MOST_JAIL_TURNS + 1)
        ),
        Column("turns", "Turns", "number", "average turns of a stay that begin in jail"),
        Column("fine", "Pays the fine", "probability", "chance in one stay", 1),
        Column("share", "Of all turns", "probability", "share that begin in jail, long run", 1),
    ]
    rows = []
    for jail, plan in STAYS.items() if model.edition.jail is not None else ():
        staying = Model(_staying(model.edition, jail))
        stay, share = stay_in_jail(staying.chain), staying.turn_end[model.edition.in_jail]
        rows.append((jail, plan, *stay.leaves, stay.turns, stay.pays_fine, share))
    return Contents(columns, rows)


def _staying(edition: Edition, jail: str) -> Edition:
    """Doubles can survive jail only if the token leaves at once."""
    return edition.under(jail=jail, doubles_survive_jail=None if jail == "short" else False)


def _landing(edition: Edition) -> Sequence[float | None]:
    try:
        return list(Model(edition).landing.array)
    except InputError:  # without a later rule, the board may have no one long run
        return [None] * len(edition.names)
