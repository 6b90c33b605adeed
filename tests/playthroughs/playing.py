"""Games as text: their story, and for a person each question, hint and review.

A file's first line gives its terms. `python -m tests.playthroughs.playing` writes the rest again.
`tests/js/playthrough.js` does the same with the browser's host.
"""

import json
from dataclasses import replace
from pathlib import Path

from monocalc.games.adviser import Adviser
from monocalc.games.lineup import PERSON, Entrant, Lineup, edition_to_play
from monocalc.games.match import Match
from monocalc.games.review import Review
from monocalc.games.view import visible
from monocalc.rules.position import Position

FILES = sorted(Path(__file__).parent.glob("*.txt"))
TRIALS, DECISIONS, LINES = 4, 90, 700


def match_of(terms):
    edition = edition_to_play(terms["edition"], terms["rules"])
    entrants = [Entrant.person() if b == PERSON else Entrant.named(b) for b in terms["bots"]]
    lineup = Lineup(Position.opening(edition, len(entrants)), entrants, terms["seed"])
    return Match(lineup, terms=replace(lineup.terms(), version=terms["version"]))


def played(heading):
    """A person takes the advice, but for every fifth decision, where they take the worst choice."""
    match, lines = match_of(json.loads(heading)), [heading]

    def write(told):
        lines.extend(f"{part.name.lower()}: {text}" for part, text in told)

    for decision in range(DECISIONS):
        match.play()
        if match.over:
            break
        adviser = Adviser(match.terms.position, trials=TRIALS, game=visible(match.state))
        advice, view = adviser.pending(), match.view
        write(match.question() + advice.told)
        if view.deal:
            accepts = advice.found.limits[view.seat].accepts != (decision % 5 == 4)
            match.apply(next(m for m in view.legal if (m.action == "accept") == accepts))
        else:
            match.apply(advice.choices[-(decision % 5 == 4)].move)
    write(match.story()[:LINES])
    for review in (Review(match, seat) for seat in match.people):
        for judged in review.verdicts():
            write(review.told(judged))
    return "\n".join([*lines, ""]).replace("\u00a0", " ")


if __name__ == "__main__":
    for file in FILES:
        file.write_text(played(file.read_text("utf-8").splitlines()[0]), "utf-8")
