"""The board in 80 columns: every square by its name, in two lists side by side."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from monocalc.cli.advice.words import WIDTH, columns, counted
from monocalc.cli.terminal.scene import Scene
from monocalc.game.board import HOTEL, Group, Kind, Square
from monocalc.play.view import View

_HALF = (WIDTH - 3) // 2
_STATE, _TOKENS = 8, 4  # columns
_PLAYER_COLOURS = ("cyan", "magenta", "yellow", "green", "red", "blue", "white", "bright_black")


def board(scene: Scene, view: View) -> list[Text]:
    lines = [_square(scene, view, square) for square in scene.edition.squares]
    half = (len(lines) + 1) // 2
    pairs = zip_longest(lines[:half], lines[half:], fillvalue=Text())
    return [
        *(Text.assemble(left, (" │", "dim"), right) for left, right in pairs),
        *_players(scene, view),
    ]


def deeds(scene: Scene, view: View) -> Iterator[Text]:
    """Every set, with who holds each deed of it."""
    for group in scene.edition.groups.values():
        cost = f", {scene.money(group.squares[0].house)} a house" * (group.kind is Kind.STREET)
        yield Text.assemble(("█ ", group.colour), (group.name, "bold"), cost)
        for deed in group.squares:
            owner, line = view.owner[deed.number], Text(f"  {deed.number:>2} ")
            line += _fitted(Text(deed.name), 26) + _fitted(Text(scene.money(deed.price)), 9)
            if owner is not None:
                count = view.buildings[deed.number]
                state = (
                    ", a hotel" if count == HOTEL else f", {counted(count, 'house')}" * (count > 0)
                )
                state += ", mortgaged" * view.mortgaged[deed.number]
                line += Text(scene.names[owner] + state, _PLAYER_COLOURS[owner])
            yield line


def title_deed(scene: Scene, deed: Square) -> str:
    group: Group = scene.edition.groups[deed.group]
    rents = ", ".join(
        f"{rent} times the roll" if deed.kind is Kind.UTILITY else scene.money(rent)
        for rent in deed.rents
    )
    by = "as more are held"
    if deed.kind is Kind.STREET:
        by = f"from no houses to a hotel, at {scene.money(deed.house)} each"
    return (
        f"{deed.name} ({group.name}) costs {scene.money(deed.price)} and mortgages for "
        f"{scene.money(deed.loan)}. Its rents, {by}: {rents}."
    )


def _square(scene: Scene, view: View, square: Square) -> Text:
    edition = scene.edition
    places = {square.number, edition.in_jail} if square.number == edition.jail else {square.number}
    tokens = Text()
    for seat in view.standing:
        if view.at[seat] in places:
            tokens.append(scene.marks[seat], f"bold reverse {_PLAYER_COLOURS[seat]}")
    tokens = Text("◂") + tokens if tokens else tokens
    line = Text(f"{square.number:>{len(str(len(edition.squares) - 1)) + 1}} ", "none")
    line.append(*(("█", edition.groups[square.group].colour) if square.is_deed else (" ",)))
    room = (
        max(_TOKENS, tokens.cell_len) if square.is_deed or len(tokens) <= _TOKENS else len(tokens)
    )
    name = Text(square.name, "" if square.is_deed else "dim")
    state = _fitted(_state(scene, view, square), _STATE) if square.is_deed else Text()
    line += _fitted(name, _HALF + 1 - line.cell_len - state.cell_len - room) + state
    return line + _fitted(tokens, room)


def _state(scene: Scene, view: View, deed: Square) -> Text:
    owner, count = view.owner[deed.number], view.buildings[deed.number]
    if owner is None:
        return Text(f" {scene.money(deed.price)}", "dim")
    built = "mortg" if view.mortgaged[deed.number] else "hotel" if count == HOTEL else "⌂" * count
    return Text(f" {scene.marks[owner]} {built}", f"bold {_PLAYER_COLOURS[owner]}")


def _players(scene: Scene, view: View) -> Iterator[Text]:
    rows = []
    for seat in view.standing:
        bot = "" if seat in scene.people else f" ({scene.match.entrants[seat].name})"
        cards = f", {counted(view.jail_cards[seat], 'jail card')}" * (view.jail_cards[seat] > 0)
        where = scene.edition.names[view.at[seat]] + cards
        rows.append((scene.names[seat] + bot, where, scene.money(view.cash[seat])))
    pot = f", {scene.money(view.pot)} in the pot" * (view.pot > 0)
    stock = f"{counted(view.houses_left, 'house')} and {counted(view.hotels_left, 'hotel')} left"
    yield Text(f"── Round {view.round}: {stock}{pot} ".ljust(WIDTH, "─"), "dim")
    for seat, line in zip(view.standing, columns(rows, texts=2), strict=True):
        yield Text.assemble("  ", (scene.marks[seat], f"bold {_PLAYER_COLOURS[seat]}"), " ", line)


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return Text() + text
