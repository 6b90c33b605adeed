"""The board in 80 columns: every square by its name, in lists side by side."""

from collections.abc import Iterator
from itertools import zip_longest
from math import ceil

from rich.text import Text

from monocalc.cli.terminal.seating import Scene
from monocalc.cli.text import WIDTH, columns
from monocalc.games.view import View
from monocalc.messages import listing, say
from monocalc.rules.board import HOTEL, Kind, Square

_HALF, _QUARTER = (WIDTH - 3) // 2, (WIDTH - 3) // 4
_STATE, _SHORT_STATE, _TOKENS = 8, 5, 4  # columns
_PLAYER_COLOURS = ("cyan", "magenta", "yellow", "green", "red", "blue", "white", "bright_black")


def board(scene: Scene, view: View) -> list[Text]:
    squares = [_square(scene, view, square) for square in scene.edition.squares]
    return [*_side_by_side(squares, 2, " │"), *_players(scene, view)]


def low_board(scene: Scene, view: View) -> list[Text]:
    """In half the lines, for a low terminal: a list for each side, with the names cut short."""
    squares = [_short_square(scene, view, square) for square in scene.edition.squares]
    return [*_side_by_side(squares, 4, "│"), *_players(scene, view)]


def deeds(scene: Scene, view: View) -> Iterator[Text]:
    """Every set, with who holds each deed of it."""
    for group in scene.edition.groups.values():
        house = group.squares[0].house
        cost = f", {scene.say('house-cost', amount=house)}" if house else ""
        yield Text.assemble(("█ ", group.colour), (group.name, "bold"), cost)
        for deed in group.squares:
            owner, line = view.owner[deed.number], Text(f"  {deed.number:>2} ")
            line += _fitted(Text(deed.name), 26) + _fitted(Text(scene.money(deed.price)), 9)
            if owner is not None:
                level = -1 if view.mortgaged[deed.number] else view.buildings[deed.number]
                state = f", {say('level', count=level)}" if level else ""
                line += Text(scene.names[owner] + state, _PLAYER_COLOURS[owner])
            yield line


def title_deed(scene: Scene, deed: Square) -> str:
    about = {"name": deed.name, "set": scene.edition.groups[deed.group].name}
    rents = map(str if deed.kind is Kind.UTILITY else scene.money, deed.rents)
    full = scene.edition.rules.houses_before_hotel
    ladder = listing(list(rents)[1 : full + 1] if deed.kind is Kind.STREET else rents)
    ends = {"amount": deed.rents[0], "more": deed.rents[-1], "house": deed.house, "count": full}
    cost = scene.say("deed-costs", amount=deed.price, more=deed.loan, **about)
    return f"{cost} {scene.say('rent-ladder', set_kind=deed.kind.value, list=ladder, **ends)}"


def _side_by_side(squares: list[Text], count: int, rule: str) -> Iterator[Text]:
    height = ceil(len(squares) / count)
    lists = (squares[start : start + height] for start in range(0, len(squares), height))
    for first, *others in zip_longest(*lists, fillvalue=Text()):
        yield Text.assemble(first, *(Text.assemble((rule, "dim"), other) for other in others))


def _square(scene: Scene, view: View, square: Square) -> Text:
    digits = len(str(len(scene.edition.squares) - 1))
    name = Text(f" {square.number:>{digits}} ") + _name(scene, square)
    signs = "mortg", "hotel", "⌂" * view.buildings[square.number]
    state = _state(scene, view, square, _STATE, signs)
    tokens = _tokens(scene, view, square)
    tokens = _fitted(tokens, max(_TOKENS, tokens.cell_len))
    return _fitted(name, _HALF + 1 - state.cell_len - tokens.cell_len) + state + tokens


def _short_square(scene: Scene, view: View, square: Square) -> Text:
    houses = view.buildings[square.number]
    state = _state(scene, view, square, _SHORT_STATE, ("m", "H", f"⌂{houses}" if houses else ""))
    tokens = _tokens(scene, view, square)
    room = _QUARTER - state.cell_len - tokens.cell_len
    name = _name(scene, square)
    if name.cell_len > room and " " in square.name:
        name = name[: name.plain.rindex(" ")]  # "Avenue" says least
    return _fitted(name, room) + tokens + state


def _name(scene: Scene, square: Square) -> Text:
    if not square.is_deed:
        return Text.assemble(" ", (square.name, "dim"))
    return Text.assemble(("█", scene.edition.groups[square.group].colour), square.name)


def _tokens(scene: Scene, view: View, square: Square) -> Text:
    edition = scene.edition
    places = {square.number, edition.in_jail} if square.number == edition.jail else {square.number}
    here = [seat for seat in view.standing if view.at[seat] in places]
    marks = ((scene.marks[seat], f"bold reverse {_PLAYER_COLOURS[seat]}") for seat in here)
    return Text.assemble("◂" if here else "", *marks)


def _state(scene: Scene, view: View, square: Square, width: int, signs: tuple[str, ...]) -> Text:
    """A deed's price, or its owner and the sign for a mortgage, a hotel or its houses."""
    if not square.is_deed:
        return Text()
    if (owner := view.owner[square.number]) is None:
        return _fitted(Text(f" {scene.money(square.price)}", "dim"), width)
    mortgage, hotel, houses = signs
    built = hotel if view.buildings[square.number] == HOTEL else houses
    tag = scene.match.bots.tags[square.number]
    tagged = "" if tag.seat != owner or not tag.price else "×" if tag.price < 0 else "¤"
    sign = mortgage if view.mortgaged[square.number] else built or tagged
    return _fitted(Text(f" {scene.marks[owner]} {sign}", f"bold {_PLAYER_COLOURS[owner]}"), width)


def _players(scene: Scene, view: View) -> Iterator[Text]:
    rows = []
    for seat in view.standing:
        bot = "" if seat in scene.people else f" ({scene.match.entrants[seat].name})"
        cards = f", {say('jail-cards', count=count)}" if (count := view.jail_cards[seat]) else ""
        where = scene.edition.names[view.at[seat]] + cards
        rows.append((scene.names[seat] + bot, where, scene.money(view.cash[seat])))
    stock = {"houses": view.houses_left, "hotels": view.hotels_left, "pot": view.pot}
    heading = scene.say("stock", round=view.round, last=view.last_round or 0, **stock)
    yield Text(f"── {heading} ".ljust(WIDTH, "─"), "dim")
    for seat, line in zip(view.standing, columns(rows, texts=2), strict=True):
        yield Text.assemble("  ", (scene.marks[seat], f"bold {_PLAYER_COLOURS[seat]}"), " ", line)


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return Text() + text
