"""Puzzles: mistakes that bots made in real games, and that whole games then confirm.

The review finds them with short trials. Fresh ones, played to the end, must clearly agree.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from typing import Any

from monocalc.engine.adviser.estimates import WHOLE_GAME
from monocalc.engine.adviser.records import UNKNOWN
from monocalc.engine.game.codes import Action
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.records import State
from monocalc.engine.review.listing import Decision, Topic
from monocalc.engine.words.speech import Part
from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.review import Judged, Review
from monocalc.results.stored import Stored
from monocalc.runtime.threads import cores
from recipes._bots import measured

SEED, BOTS = 8_300, ("casual", "strong", "strong", "expert")
TRIALS = range(1_000, 1_500)  # the review used none of them
CLEAR = 1.5  # margins, by which the answer must lead
LEAST_LOSS = 0.025
# How many are wanted, by topic and answer: so that no answer is always the right one.
WANTED = {
    (Topic.REPLY, Action.ACCEPT): 5,
    (Topic.REPLY, Action.REFUSE): 5,
    (Topic.BID, Action.BID): 4,
    (Topic.BID, Action.PASS): 4,
    (Topic.BUILD, Action.BUILD): 10,
    (Topic.DEBT, Action.SELL): 7,
    (Topic.JAIL, Action.TRY): 4,
    (Topic.JAIL, Action.PAY): 3,
}
_RIVALS = ("Ada", "Bo", "Cy")
_GAMES_AT_A_TIME = 8  # a fixed number, so that every machine finds the same puzzles


def run() -> Stored:
    left, puzzles = Counter(WANTED), []
    with ThreadPoolExecutor(cores()) as pool:
        for first in count(0, _GAMES_AT_A_TIME):
            if not (kinds := set(+left)):
                break
            found = pool.map(partial(_puzzle_in, kinds), range(first, first + _GAMES_AT_A_TIME))
            for number, verdict in enumerate(found, first):
                if verdict and left[_kind(verdict)] > 0:
                    left[_kind(verdict)] -= 1
                    puzzles.append(_written(verdict, number))
    figures = {"trials": len(TRIALS), "puzzles": puzzles}
    return measured(figures, SEED, "scripts/regenerate puzzles")


def game_of(number: int) -> Match:
    match = Match(line_up(BOTS, SEED, None, None, {}), number)
    match.play()
    return match


def _puzzle_in(kinds: set[tuple[Topic, Action]], number: int) -> Judged | None:
    """A game gives at most one, and its clearest mistake is the only one tried."""
    found = [pair for pair in _mistakes(game_of(number), kinds) if _kind(pair[1]) in kinds]
    if not found:
        return None
    review, short = max(found, key=lambda pair: pair[1].grade.loss / pair[1].grade.margin)
    long = played_out(review, short.grade.decision, TRIALS)
    is_same = review.told(long).of(Part.VERDICT) == review.told(short).of(Part.VERDICT)
    return (
        long if is_same and long.grade.loss > max(CLEAR * long.grade.margin, LEAST_LOSS) else None
    )


def _mistakes(match: Match, kinds: set[tuple[Topic, Action]]) -> Iterator[tuple[Review, Judged]]:
    topics = {topic for topic, _ in kinds}
    for seat in range(len(BOTS)):
        review = Review(match, seat)
        for decision in review.decisions:
            decision.idle_until = UNKNOWN  # a puzzle is about this move alone
            verdict = review.verdict(decision) if decision.topic in topics else None
            if verdict and verdict.grade.is_mistake and verdict.grade.loss > LEAST_LOSS:
                yield review, verdict


def played_out(review: Review, decision: Decision, trials: range) -> Judged:
    judged = review.verdict(decision, trials, rounds=WHOLE_GAME, least_trials=len(trials))
    assert judged
    return judged


def _kind(judged: Judged) -> tuple[Topic, Action]:
    plans, decision = {Topic.BUILD: Action.BUILD, Topic.DEBT: Action.SELL}, judged.grade.decision
    if decision.topic == Topic.BID:
        return Topic.BID, Action.PASS if decision.outbids else Action.BID
    answer = judged.study.options[judged.grade.best].answer
    return Topic(decision.topic), plans.get(decision.topic, Action(answer.action))


def _written(judged: Judged, number: int) -> dict[str, Any]:
    """As the browser's host gives a verdict."""
    game, decision, rivals = judged.study.opening, judged.grade.decision, iter(_RIVALS)
    players = [
        {
            "name": "You" if seat == decision.seat else next(rivals),
            "cash": game.cash[seat],
            "at": game.at[seat],
            "jailTries": game.jail_tries[seat],
            "jailCards": game.jail_cards[seat],
            "deeds": _deeds(game, seat),
            "isOut": not is_standing(game, seat),
        }
        for seat in range(game.players)
    ]
    return {
        "game": number,
        "topic": Topic(decision.topic).name.lower(),
        **{name: getattr(decision, name) for name in ("seat", "round", "first")},
        "position": {"players": players, "next": game.roller, "pot": 0, "rules": {}},
        "phrases": judged.phrases,
        "marked": judged.marked,
        "loss": round(judged.grade.loss, 4),
        "margin": round(judged.grade.margin, 4),
    }


def _deeds(game: State, seat: int) -> dict[int, int]:
    return {square: game.level[square] for square, owner in enumerate(game.owner) if owner == seat}
