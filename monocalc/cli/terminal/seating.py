"""Who sits at the terminal's table, and the file in which their game is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os.path import lexists
from pathlib import Path

from monocalc.files import OwnFile
from monocalc.games.lineup import STAND_IN, Entrant, Lineup, line_up, opening_position
from monocalc.games.match import Match
from monocalc.games.saving import Recorder
from monocalc.games.view import View
from monocalc.messages import YOU, say
from monocalc.rules import values
from monocalc.rules.errors import InputError, within
from monocalc.rules.position import MOST_PLAYERS

USUAL_BOTS = ("casual", "strong", "expert")
_BOT_NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida")
_USUAL_FILE = Path("monocalc-game.json")


class Scene:
    """A match as the people at the terminal know it."""

    def __init__(self, match: Match, trials: int | None = None) -> None:
        self.match, self.edition = match, match.edition
        self.names, self.people = match.names, match.people
        self.trials = trials  # behind a hint; None for the usual number

    @cached_property
    def marks(self) -> list[str]:
        """One character for each player: initials if they will do, else numbers."""
        initials = [name[0].upper() for name in self.names]
        are_plain = all(len(mark) == 1 and mark.isascii() and mark.isalpha() for mark in initials)
        is_clear = are_plain and len(set(initials)) == len(initials)
        return initials if is_clear else [str(seat + 1) for seat in range(len(initials))]

    def say(self, message: str, **about: object) -> str:
        return say(message, self.edition, **about)

    def money(self, amount: int) -> str:
        return self.say("cash", amount=amount)

    def is_about_to_roll(self, view: View) -> bool:
        is_own_turn = view.roller == view.seat and not self.match.state.debt_count
        return view.asked == "manage" and is_own_turn


class SaveFile(OwnFile):
    """It never replaces a file that this game did not write."""

    def __init__(self, path: Path | None = None, resumed: bool = False) -> None:
        """Without a path, the game takes the first free name that is like the usual one."""
        if path and not resumed and lexists(path):
            raise InputError(f"{path} exists already, and is left as it is. Choose another name.")
        super().__init__(path or _USUAL_FILE, may_replace=resumed)
        self._recorder: Recorder | None = None

    def save(self, match: Match) -> bool:
        """Gives whether the game moved to a new name, since another program had used this one."""
        self._recorder = self._recorder or Recorder(match)
        return self.write(self._recorder.contents())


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
    people, rules = max(len(names), 1), {"polite": True, **rules}
    rivals = None if bots is None else [bot for bot in bots.split(",") if bot.strip()]
    if position is not None:
        count = len(opening_position(people, edition, position, rules).players)
        rivals = _rivals_in(count, people, rivals)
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


def _rivals_in(players: int, people: int, bots: list[str] | None) -> list[str]:
    """A bot for each player of a position who is not a person."""
    if (free := players - people) < 0:
        raise InputError(f"--name: the position has only {players} players.")
    if bots is None:
        return [*USUAL_BOTS, *USUAL_BOTS[-1:] * free][:free]
    if len(bots) != free:
        raise InputError(
            f"--bots: the position has {players} players, which leaves seats for "
            f"{free} of the bots, not {len(bots)}."
        )
    return bots
