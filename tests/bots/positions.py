"""Seeded random positions and trades."""

from monocalc.games.trades import Trade
from monocalc.rules.board import Kind
from monocalc.rules.position import MORTGAGED, Holdings, Player, Position


def random_position(edition, random, players=None):
    count = players or random.randint(2, 8)
    deeds, houses, sold = [{} for _ in range(count)], edition.houses, random.uniform(0.5, 1.3)
    for group in edition.groups.values():
        if group.kind is Kind.STREET and random.random() < 0.2:
            level = min(random.randint(0, 4), houses // len(group.squares))
            houses -= level * len(group.squares)
            random.choice(deeds).update({deed.number: level for deed in group.squares})
        else:
            for deed in group.squares:
                if random.random() < sold:
                    random.choice(deeds)[deed.number] = random.choice([0, 0, 0, MORTGAGED])
    return Position(
        edition,
        tuple(
            Player(
                f"P{seat}",
                random.randint(0, edition.starting_cash),
                random.randrange(len(edition.names)),
                Holdings(edition, held),
            )
            for seat, held in enumerate(deeds)
        ),
    )


def loose_deeds(player):
    """Those that may be traded: no street of their set has a building."""
    return [square for square, level in player.holdings.deeds.items() if level <= 0]


def random_trade(position, random):
    """Up to four deeds from each side, and no cash."""
    sides = random.sample(range(len(position.players)), 2)
    deeds = []
    for loose in (loose_deeds(position.players[seat]) for seat in sides):
        deeds += random.sample(loose, min(random.randint(0, 4), len(loose)))
    return Trade(*sides, tuple(deeds))
