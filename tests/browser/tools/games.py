"""Seeded random positions and trades, and the same as the browser's modules take them."""

from dataclasses import asdict

from monocalc.games.trades import Trade
from monocalc.markov.chain import outcomes
from monocalc.rules.board import HOTEL, Do, Kind
from monocalc.rules.position import MORTGAGED, Holdings, Player, Position

NAMES = ["Ann", "Zoë", "<b>x</b>", 'O\'Neil "B"', "a_b.c&d=e", "李", "7", "#1 \\ 100%"]


def random_position(edition, rng):
    """Often with whole sets, and with few enough buildings left that the supply binds."""
    count = rng.randint(2, 8)
    deeds, houses, hotels = [{} for _ in range(count)], edition.houses, edition.hotels
    for group in edition.groups.values():
        numbers = [deed.number for deed in group.squares]
        if rng.random() < 0.45:
            for number in numbers:
                if rng.random() < 0.9:
                    rng.choice(deeds)[number] = rng.choice([0, 0, MORTGAGED])
            continue
        floor = rng.randrange(MORTGAGED, HOTEL) if group.kind is Kind.STREET else MORTGAGED
        states = [floor + rng.randrange(2) for _ in numbers]
        used = sum(state for state in states if 0 < state < HOTEL), states.count(HOTEL)
        if used[0] <= houses and used[1] <= hotels:
            houses, hotels = houses - used[0], hotels - used[1]
            rng.choice(deeds[:3]).update(zip(numbers, states, strict=True))
    printed = sum(card.do is Do.JAIL_FREE for deck in edition.decks.values() for card in deck)
    cards = [rng.randrange(2 * count) for _ in range(printed * edition.rules.cards)]
    players = []
    for seat, name in enumerate(rng.sample(NAMES, count)):
        at = rng.choice([*range(len(edition.names)), *[len(edition.names) - 1] * 5])
        if at != edition.in_jail:
            at = outcomes(edition, at)[-1].place  # a place where a roll can end
        tries = rng.randrange(3) if at == edition.in_jail else 0
        holdings = Holdings(edition, dict(sorted(deeds[seat].items())))
        cash = rng.randrange(rng.choice([100, 2_000]))
        players.append(Player(name, cash, at, holdings, tries, cards.count(seat)))
    return Position(edition, tuple(players))


def random_trade(position, rng):
    """Some are against the rules."""
    sides = rng.sample(range(len(position.players)), 2)
    held = [deed for seat in sides for deed in position.players[seat].holdings.deeds]
    states = {
        **position.players[sides[0]].holdings.deeds,
        **position.players[sides[1]].holdings.deeds,
    }
    offered = [deed for deed in held if states[deed] <= 0 or rng.random() < 0.1]
    deeds = rng.sample(offered, min(len(offered), rng.randint(1, 4)))
    cards = rng.choice([0] * 8 + [1, -1]) if deeds else 1
    return Trade(*sides, tuple(deeds), rng.randint(-600, 600), cards)


def trade_data(trade):
    return {**asdict(trade), "jailCards": trade.jail_cards}
