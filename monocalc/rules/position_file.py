"""Read and write position files."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any

from monocalc.rules import values
from monocalc.rules.edition import GO, Edition
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION, load_edition
from monocalc.rules.errors import within
from monocalc.rules.forms import Amount, Form, Keyed, Switch, Text, check_format, read_toml
from monocalc.rules.position import Holdings, Player, Position, check_could_arise, unnamed

FORMAT = 1
MANUAL = '"Position files" (docs/reference/position-file.md)'


class PlayerForm(Form):
    name: Text = ""
    cash: Any  # read once the currency is known
    at: Text = str(GO)
    jail_tries: Amount = 0
    jail_cards: Amount = 0
    first_lap: Switch = False
    deeds: dict[str, Any] = {}


class PositionForm(Form):
    format: Amount = FORMAT
    edition: Text = DEFAULT_EDITION
    pot: Any = 0
    starter: Text = ""
    rules: Annotated[dict[str, Any], Keyed] = {}
    players: list[PlayerForm]


def load_position(
    path: str | PathLike[str],
    edition: Edition | None = None,
    rules: Mapping[str, object] | None = None,
) -> Position:
    """The position in a file. An edition or rules given here override the file's."""
    with within(fspath(path)):
        position = position_from(read_toml(Path(path), MANUAL), edition, rules, Path(path).parent)
        check_could_arise(position, overridden=rules or ())
    return position


def position_from(
    table: Mapping[str, Any],
    edition: Edition | None = None,
    rules: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Position:
    """The position that a file's contents describe. An edition file is sought in `folder`."""
    check_format(table, FORMAT)
    form = PositionForm.read(table)
    with within("edition"):
        edition = edition or _edition(form.edition, folder)
    with within("rules"):
        edition = replace(edition, rules=edition.rules.changed({**form.rules, **(rules or {})}))
    players = (_player(edition, seat, player) for seat, player in enumerate(form.players))
    with within("pot"):
        pot = values.amount(form.pot, edition)
    position = Position(edition, tuple(players), pot)
    with within("starter"):
        return replace(position, starter=position.seat(form.starter)) if form.starter else position


def position_table(position: Position) -> dict[str, Any]:
    """The inverse of `position_from`, but for the edition and its rules."""
    players = [
        {
            "name": player.name,
            "cash": player.cash,
            "at": position.edition.labels[player.at],
            **({"jail_tries": player.jail_tries} if player.jail_tries else {}),
            **({"jail_cards": player.jail_cards} if player.jail_cards else {}),
            **({"first_lap": True} if player.first_lap else {}),
            "deeds": player.holdings.written(),
        }
        for player in position.players
    ]
    return {
        "format": FORMAT,
        **({"pot": position.pot} if position.pot else {}),
        **({"starter": position.players[position.starter].name} if position.starter else {}),
        "players": players,
    }


def _edition(given: str, folder: Path) -> Edition:
    is_file = given.lower() not in BUILT_IN and any(mark in given for mark in "./\\")
    return load_edition(folder / given if is_file else given)


def _player(edition: Edition, seat: int, form: PlayerForm) -> Player:
    with within(f"players[{seat + 1}].cash"):
        cash = values.amount(form.cash, edition)
    with within(f"players[{seat + 1}].at"):
        at = edition.place(form.at)
    with within(f"players[{seat + 1}].deeds"):
        holdings = Holdings.read(edition, form.deeds)
    name = form.name or unnamed(seat)
    return Player(name, cash, at, holdings, form.jail_tries, form.jail_cards, form.first_lap)
