"""The game that the tools open on, dealt on whatever board the site has."""

from monocalc.rules.board import Kind
from monocalc.rules.edition import Edition
from monocalc.rules.position import Holdings, Player, Position

NAMES = ("Ann", "Ben", "Cat", "Dev")
_CASH = (0.3, 0.5, 0.04, 0.08)  # shares of the starting cash
_AT = (0.55, 0.25, 0.83, 0.5)  # shares of a lap
_HOUSES = 2


def example_game(edition: Edition) -> Position:
    """Ann and Dev have built, Ann and Ben could swap, and Cat is short of cash."""
    owners = {deed.number: (0, 1, 3, 2, 1)[n % 5] for n, deed in enumerate(edition.deeds)}
    sets, built = _colour_sets(edition), []
    if sets:
        for (*most, last), seat in zip(_swapped(sets), (0, 1), strict=True):
            owners |= {**dict.fromkeys(most, seat), last: 1 - seat}
        for deeds, seat in ((sets[len(sets) // 8], 0), (sets[-1], 3)):
            owners |= dict.fromkeys(deeds, seat)
            built += deeds
    houses = dict.fromkeys(built, min(_HOUSES, edition.houses // max(len(built), 1)))
    players = (
        Player(
            name,
            cash=round(_CASH[seat] * edition.starting_cash),
            at=_resting_place(edition, _AT[seat]),
            holdings=Holdings(edition, {n: houses.get(n, 0) for n in owners if owners[n] == seat}),
        )
        for seat, name in enumerate(NAMES)
    )
    return Position(edition, tuple(players))


def example_swap(edition: Edition) -> dict[str, list[int]]:
    """A deed each way, of two middling sets if the board has them."""
    sets = _colour_sets(edition) or [[deed.number for deed in edition.deeds]]
    (*_, got), (*_, given) = _swapped(sets)
    return {"give": [given] * (given != got), "get": [got]}


def _resting_place(edition: Edition, share_of_lap: float) -> int:
    square = edition.squares[int(share_of_lap * len(edition.squares))]
    return edition.in_jail if square.kind is Kind.GO_TO_JAIL else square.number


def _colour_sets(edition: Edition) -> list[list[int]]:
    return [[deed.number for deed in group.squares] for group in edition.colours]


def _swapped(sets: list[list[int]]) -> tuple[list[int], list[int]]:
    return sets[3 * len(sets) // 8], sets[len(sets) // 2]
