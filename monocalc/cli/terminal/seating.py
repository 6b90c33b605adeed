"""A new match from the command line's options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from monocalc.cli.advice.words import YOU, counted
from monocalc.games.lineup import STAND_IN, Entrant, Lineup, line_up
from monocalc.games.match import Match
from monocalc.rules import values
from monocalc.rules.edition_file import load_edition
from monocalc.rules.errors import InputError, within
from monocalc.rules.position import MOST_PLAYERS
from monocalc.rules.position_file import load_position
from monocalc.rules.switches import read_switch

USUAL_BOTS = ("casual", "strong", "expert")
_BOT_NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida")


def new_match(
    names: Sequence[str],
    bots: str | None,
    seed: int,
    edition: str | None,
    position: str | None,
    rules: Mapping[str, object],
) -> Match:
    """People sit first, or where their names are in the position. Bots take the other seats."""
    with within("--name"):
        names = [values.text(name) for name in names]
        if len({name.casefold() for name in names}) < len(names):
            raise InputError("two people have the same name. Rename one.")
    people = max(len(names), 1)
    rivals = None if bots is None else [bot for bot in bots.split(",") if bot.strip()]
    if position is not None:
        rivals = _rivals_in(position, edition, rules, people, rivals)
    elif rivals is None:
        rivals = list(USUAL_BOTS[: max(MOST_PLAYERS - people, 0)])
    opening = line_up([STAND_IN] * people + rivals, seed, edition, position, rules)
    start, others = opening.position, list(opening.entrants[people:])
    if position is None:
        names = names or [YOU]
        initials = {name[0].upper() for name in names}
        everyone = [*names, *(name for name in _BOT_NAMES if name[0] not in initials)]
        players = (replace(p, name=name) for p, name in zip(start.players, everyone, strict=False))
        start = replace(start, players=tuple(players))
    with within("--name"):
        seats = {start.seat(name) for name in names} or {0}
    for seat in sorted(seats):
        others.insert(seat, Entrant.person())
    return Match(Lineup(start, others, seed))


def _rivals_in(
    position: str,
    edition: str | None,
    rules: Mapping[str, object],
    people: int,
    bots: list[str] | None,
) -> list[str]:
    """A bot for each player of a position who is not a person."""
    board = None if edition is None else load_edition(edition)
    switches = dict(read_switch(*pair) for pair in rules.items())
    players = len(load_position(position, board, switches).players)
    if (free := players - people) < 0:
        raise InputError(f"--name: the position has only {players} players.")
    if bots is None:
        return [*USUAL_BOTS, *USUAL_BOTS[-1:] * free][:free]
    if len(bots) != free:
        raise InputError(
            f"--bots: the position has {players} players, which leaves seats for "
            f"{counted(free, 'bot')}, not {len(bots)}."
        )
    return bots
