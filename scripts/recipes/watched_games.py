"""A few games of four experts, step by step, for the tool Watch the bots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, islice, pairwise
from typing import Any

from monocalc.bots.expert import version
from monocalc.bots.lineup import Entrant, Lineup
from monocalc.bots.match import Match
from monocalc.bots.valuation.network import SHIPPED
from monocalc.cli.terminal.scene import Scene
from monocalc.cli.terminal.story import Story
from monocalc.game.files.edition_file import load_edition
from monocalc.game.position import Position
from monocalc.play.engine import codes
from monocalc.play.live import LiveGame
from monocalc.play.logs.replay import retrace
from monocalc.play.logs.rows import Row
from monocalc.play.stored import Stored, inputs
from monocalc.play.structs import Array
from monocalc.site.tools.example import NAMES

SEED = 84
GAMES = 3
MOST_ROUNDS = 45  # longer games are passed over: nobody would watch them to the end

_OFFERS = ("offer", "counter")
_PARTS_OF_A_ROW = (codes.Action.GIVES, codes.Action.GETS)
_HAGGLING = (*_OFFERS, "accept", "refuse")


def run() -> Stored:
    edition = load_edition()
    opening = Position.opening(edition, len(NAMES))
    players = tuple(replace(p, name=name) for p, name in zip(opening.players, NAMES, strict=True))
    lineup = Lineup(Position(edition, players), [Entrant.named("expert")] * len(NAMES), SEED)
    games = list(islice(filter(None, (_recorded(lineup, number) for number in count())), GAMES))
    played, bots = games[-1]["number"] + 1, ",".join(entrant.name for entrant in lineup.entrants)
    command = f"monocalc simulate --bots {bots} --games {played} --seed {SEED} --log games"
    figures = {"names": NAMES, "most_rounds": MOST_ROUNDS, "games": games}
    return Stored(figures, SEED, command, inputs([edition], [codes, version], [SHIPPED]))


class Filmed(LiveGame):
    """A game that keeps how it stood after each number of rows of its log."""

    def __init__(self, match: Match) -> None:
        super().__init__(match.terms, match.number)
        self._rows, self.stills = 0, {0: self._still()}

    def keep(self, events: Array) -> None:
        super().keep(events)
        self._rows += sum(action not in _PARTS_OF_A_ROW for action in events["action"])
        self.stills[self._rows] = self._still()

    def _still(self) -> dict[str, Any]:
        view, deeds = self.view(), (deed.number for deed in self.edition.deeds)
        players = zip(view.cash, view.at, view.jail_tries, view.jail_cards, strict=True)
        return {
            "next": view.roller,
            "players": [p if seat in view.standing else None for seat, p in enumerate(players)],
            "deeds": {(n, int(self.game.owner[n]), int(self.game.level[n])) for n in deeds},
        }


def _recorded(lineup: Lineup, number: int) -> dict[str, Any] | None:
    match = Match(lineup, number)
    match.play()
    rows = match.rows()
    if rows[-1]["round"] > MOST_ROUNDS:
        return None
    film, story = Filmed(match), Story(Scene(match))
    list(retrace(film, rows))

    shown = film.stills[0]
    steps = [{**shown, "deeds": [], "round": 1, "lines": []}]
    for part in _parts(rows):
        contents: dict[str, list[Any]]
        if part[0]["action"] in _HAGGLING:
            at, contents = part[0]["step"], {"offers": list(_offers(part))}
        else:
            at, contents = part[-1]["step"] + 1, {"lines": list(story.tell(part))}
        if any(contents.values()):
            still = film.stills[min(rows for rows in film.stills if rows >= at)]
            changed, shown = sorted(still["deeds"] - shown["deeds"]), still
            steps.append({**still, "deeds": changed, "round": part[0]["round"], **contents})
    return {"number": number, "steps": steps}


def _parts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Runs of rows: all the haggling over one set of deeds, or the rest of one turn."""
    subject: object = None

    def about(row: Row) -> object:
        nonlocal subject
        if row["action"] in _OFFERS:
            deeds = frozenset(f"{row['gives']} {row['gets']}".split())
            subject = frozenset((row["seat"], row["other"])), deeds, abs(row["jail_cards"])
        return subject if row["action"] in _HAGGLING else row["turn"]

    acts = (row for row in rows if row["action"] != "pass")
    return (list(part) for _, part in groupby(acts, about))


def _offers(part: Sequence[Row]) -> Iterator[dict[str, Any]]:
    """Each offer or counter-offer as a trade, with the answer that it got."""
    for row, answer in pairwise(part):
        if row["action"] in _OFFERS:
            yield {
                "proposer": row["seat"],
                "partner": row["other"],
                "deeds": list(map(int, f"{row['gives']} {row['gets']}".split())),
                "pay": row["amount"],
                "jailCards": row["jail_cards"],
                "answer": answer["action"],
            }
