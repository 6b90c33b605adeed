"""A new match from the command line's options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from monocalc.bots.lineup import STAND_IN, Entrant, Lineup, line_up
from monocalc.bots.match import Match
from monocalc.cli.terminal.scene import YOU
from monocalc.game import values
from monocalc.game.files.edition_file import load_edition
from monocalc.game.files.forms import within
from monocalc.game.files.position_file import load_position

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
    people = max(len(names), 1)
    if bots is None:
        board = None if edition is None else load_edition(edition)
        seated = (
            len(load_position(position, board).players) if position else people + len(USUAL_BOTS)
        )
        rivals = [*USUAL_BOTS, *USUAL_BOTS[-1:] * seated][: max(seated - people, 0)]
    else:
        rivals = bots.split(",") if bots.strip() else []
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
