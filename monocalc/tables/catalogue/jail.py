"""Jail: how tokens get there, how long they stay, and what staying does and saves."""

from dataclasses import replace

from monocalc.markov.model import Model
from monocalc.markov.waiting import stay_in_jail
from monocalc.money.jail import JailChoice
from monocalc.rules.board import Kind
from monocalc.rules.switches import MOST_JAIL_TURNS
from monocalc.tables.catalogue.money import shortage
from monocalc.tables.catalogue.odds import PER_ROLL
from monocalc.tables.catalogue.rule_effects import staying_for
from monocalc.tables.catalogue.sets import every_set_level
from monocalc.tables.column import GROUP, LEVEL, NAME, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

STAYS = {"short": "Pay at once", "1": "Try once", "2": "Try twice", "long": "Stay the longest"}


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
        Column("turns", "Turns", "number", "average length of a stay, counting the turn you leave"),
        Column("fine", "Pays the fine", "probability", "the share of stays that end that way", 1),
        Column("share", "Time in jail", "probability", "share of all turns that begin in jail", 1),
    ]
    rows = []
    for jail, plan in STAYS.items() if model.edition.jail is not None else ():
        staying = Model(staying_for(model.edition, jail))
        stay, share = stay_in_jail(staying.chain), staying.turn_end[model.edition.in_jail]
        rows.append((jail, plan, *stay.leaves, stay.turns, stay.pays_fine, share))
    return Contents(columns, rows)


@catalogued("ways-into-jail", "The three ways into jail")
def ways_into_jail(model: Model) -> Contents:
    """What sends a token to jail, in the long run. A failed try for doubles keeps a token there but
    does not send it, so it is not counted.
    """
    chain = model.chain
    moved = chain.moved
    led = chain.by_outcome(lambda outcome: outcome.led_by is not None)
    ways = [
        ("square", "The Go To Jail square", moved & ~led),
        ("card", "A card", led),
        ("doubles", "Three doubles", ~moved & chain.double),
    ]
    jailed = chain.place == model.edition.in_jail
    sent = [model.flow[jailed & taken].sum() for *_, taken in ways]
    columns = [
        Column("way", "Way"),
        Column("name", "Sent by"),
        Column("per_roll", "Per roll", "probability", "share of all rolls that send you this way"),
        Column("share", "Share", "probability", "of all trips to jail", 1),
    ]
    rows = (
        (key, name, chance, chance / sum(sent) if sum(sent) else None)
        for (key, name, _), chance in zip(ways, sent, strict=True)
    )
    return Contents(columns, rows if model.edition.jail is not None else [])


@catalogued("past-jail", "The squares one roll past jail, under each stay", by_stay=False)
def past_jail(model: Model) -> Contents:
    """How the long stay changes the odds of the squares that a roll from jail can reach."""
    edition = model.edition
    short, long = (Model(edition.under(jail=stay)).landing for stay in ("short", "long"))
    rows = []
    if edition.jail is not None:
        for steps in range(
            edition.rules.dice,
            min(edition.rules.dice * edition.rules.sides + 1, len(edition.squares)),
        ):
            to = (edition.jail + steps) % len(edition.squares)
            change = long[to] / short[to] - 1 if short[to] else None
            rows.append((to, edition.names[to], steps, short[to], long[to], change))
    columns = [
        Column("steps", "Steps", "integer", "squares past the jail"),
        replace(PER_ROLL, key="short", label="Short stay"),
        replace(PER_ROLL, key="long", label="Long stay"),
        Column("change", "Change", "probability", "long stay against short, per roll", 1),
    ]
    return Contents([SQUARE, NAME, *columns], rows)


@catalogued("jail-choice", "What staying in jail saves", by_stay=False)
def jail_choice(model: Model) -> Contents:
    """The rent that you pay per turn on an opponent's set, if you leave jail at once or stay.

    Add up the rent saved on all your opponents' sets. Staying in jail is better once that total is
    more than the income that you miss from the bank, such as salary. This ignores the chance to buy
    properties, and assumes that you collect your full rent in jail.
    """
    edition, rows = model.edition, []
    if edition.jail is not None:
        choice = JailChoice(edition)
        for group, level in every_set_level(edition):
            if group.kind is Kind.STREET or level == group.levels[-1]:
                short, long = choice.rent_paid((deed, level) for deed in group.squares)
                rows.append((group.key, level, short, long, short - long, choice.bank_lost))
    columns = [
        *(GROUP, LEVEL),
        Column("short", "Leaving", "money", "rent per turn, if you always pay to leave"),
        Column("long", "Staying", "money", "rent per turn, if you always stay in"),
        Column("saved", "Rent saved", "money", "per turn, by staying"),
        Column("bank_lost", "Lost from the bank", "money", "per turn, by staying; counted once"),
    ]
    return Contents(columns, rows, notice=shortage(edition))
