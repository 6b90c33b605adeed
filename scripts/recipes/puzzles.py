"""Puzzles: decisions from bots' games on which the adviser is sure, and has a reason.

The model picks out likely ones, and a few trials sift them. The usual trials then give the answer.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from monocalc.engine.game.codes import NONE, Action, Ask
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.records import State
from monocalc.engine.words.speech import Part, Phrase
from monocalc.games.adviser import Advice, Adviser, usual_trials
from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.speech import phrases_in
from monocalc.games.trades import Trade
from monocalc.games.view import visible
from monocalc.results.stored import Stored
from monocalc.runtime.records import fields
from recipes._bots import measured

SEED, BOTS, TIMED = 8_300, ("casual", "strong", "strong", "expert"), 20
SIFTING, CLEAR = 40, 1.5  # trials; and margins, by which the answer must lead
LEAST_LEAD, MOST_LEAD = 0.015, 0.2  # a larger one is no puzzle
# How many are wanted: by decision, by whether the answer is the bolder one, and by rule.
WANTED = {
    ("buy", True, "buy"): 4,
    ("buy", False, "buy"): 4,
    ("bid", True, "bid"): 6,
    ("bid", False, "bid"): 6,
    ("bid", False, "houses"): 5,
    ("bid", False, "cushion"): 4,
    ("reply", True, "complete"): 9,
    ("reply", False, "complete"): 3,
    ("reply", True, "block"): 5,
    ("reply", False, "block"): 9,
    ("reply", True, "price"): 6,
    ("reply", False, "price"): 6,
    ("reply", True, "houses"): 5,
    ("reply", False, "houses"): 5,
    ("reply", True, "clock"): 3,
    ("reply", False, "clock"): 3,
    ("manage", True, "build"): 8,
    ("manage", False, "cushion"): 6,
    ("manage", False, "houses"): 2,
    ("manage", False, "shortage"): 3,
    ("debt", True, "raise"): 6,
    ("jail", True, "jail"): 5,
    ("jail", False, "jail"): 5,
}
MOST_TRIES, MOST_GAMES = 25, 400  # for each puzzle that is wanted; and in all
BLANK: dict[str, object] = dict.fromkeys(fields(Phrase), 0) | dict.fromkeys(
    ("who", "whom", "square", "group"), NONE
)
BLANK |= {"card": NONE, "slot": "sentence", "rule": "none", "action": "pass", "begins": False}
_NAMES = ("Ada", "Bo", "Cy")
_SHOWN = ("question", "verdict", "foil", "reason", "rule")
_VAGUE = ("little-difference", "no-one-thing")

Kind = tuple[str, bool, str]


def run() -> Stored:
    left, tries, puzzles = Counter(WANTED), Counter[Kind](), {}
    for number in range(MOST_GAMES):
        seen = set()  # a game gives at most one of a kind
        for match in decisions(number):
            is_open = [k for k in +left if tries[k] < MOST_TRIES * WANTED[k] and k not in seen]
            if not any(kind[0] == match.view.asked for kind in is_open):
                continue
            rough = advice_on(match, 0)
            # With no trials, the model weighs a price but leaves a move to the expert.
            is_slight = match.view.asked in ("reply", "bid") and rough.found.lead < LEAST_LEAD / 2
            kind = kind_of(match, rough)
            if kind not in is_open or is_slight or not rough.told.of(Part.FOIL):
                continue
            tries[kind] += 1
            seen.add(kind)
            is_likely = _is_clear(match, advice_on(match, SIFTING), kind, CLEAR / 3)
            if is_likely and _is_clear(match, advice := advice_on(match), kind, CLEAR):
                puzzle = _written(match, advice, kind)
                left[kind] -= puzzle["id"] not in puzzles  # two games may open alike
                puzzles[puzzle["id"]] = puzzle
    trials = usual_trials(match.edition, len(BOTS))
    figures = {"trials": trials, "blank_phrase": BLANK, "puzzles": list(puzzles.values())}
    return measured(figures, SEED, "scripts/regenerate puzzles")


def decisions(number: int) -> Iterator[Match]:
    """Those of a game that are worth a look. One game in four is timed."""
    rules = {"rounds": TIMED * (number % 4 == 3)}
    match = Match(line_up(BOTS, SEED, None, None, rules), number)
    while not match.over:
        game = match.state
        is_late = not game.last_round or game.rounds > TIMED - 3
        is_own = game.colour_sets[game.actor] and game.roller == game.actor and not game.debt_count
        if is_late and game.standing.bit_count() > 2 and (game.asked != Ask.MANAGE or is_own):
            yield match
        match.apply(match.choice())


def advice_on(match: Match, trials: int | None = None) -> Advice:
    game = visible(match.state)
    adviser = Adviser(match.terms.position, trials=trials, game=game)
    if game.asked == Ask.REPLY:
        return adviser.ask(Ask.REPLY, game.actor, deal=Trade.of(game.deal).offer())
    return adviser.ask(game.asked, game.actor, is_pending=True, is_puzzle=True)


def kind_of(match: Match, advice: Advice) -> Kind:
    found, game = advice.found, match.state
    if game.asked == Ask.REPLY:
        is_bold = found.limits[game.actor].accepts
    elif game.asked == Ask.BID:
        foils = [
            phrase["amount"] for phrase in phrases_in(found.speech) if phrase["part"] == "foil"
        ]
        is_bold = found.limits[game.actor].price > max(foils, default=0)
    elif game.asked == Ask.MANAGE:
        is_bold = advice.told.rule == "build"
    else:
        is_bold = found.choices[0].answer.action not in (Action.PASS, Action.TRY)
    return match.view.asked, bool(is_bold), advice.told.rule


def _is_clear(match: Match, advice: Advice, kind: Kind, margins: float) -> bool:
    found, told = advice.found, advice.told
    has_reason = not any(
        phrase["message"] in _VAGUE
        for phrase in phrases_in(found.speech)
        if phrase["part"] == "reason"
    )
    is_sure = max(margins * found.lead_margin, LEAST_LEAD) < found.lead < MOST_LEAD
    return kind_of(match, advice) == kind and bool(told.of(Part.FOIL)) and has_reason and is_sure


def _written(match: Match, advice: Advice, kind: Kind) -> dict[str, Any]:
    game, rivals = match.state, iter(_NAMES)
    players = [
        {
            "name": "You" if seat == game.actor else next(rivals),
            "cash": game.cash[seat],
            "at": game.at[seat],
            "jailTries": game.jail_tries[seat],
            "jailCards": game.jail_cards[seat],
            "deeds": _deeds(game, seat),
            "isOut": not is_standing(game, seat),
        }
        for seat in range(game.players)
    ]
    said = [*match.asked(), *phrases_in(advice.found.speech)]
    # How the money is found would show which answer is the advice.
    asides = [
        at for at, p in enumerate(said) if p["message"] in ("before-the-roll", "to-pay-for-it")
    ]
    for at in asides:
        for phrase in said[at:]:
            phrase["part"] = "note" if phrase["part"] == "verdict" else phrase["part"]
    phrases = [
        {
            key: round(value, 4) if isinstance(value, float) else value
            for key, value in p.items()
            if value != BLANK[key]
        }
        for p in said
        if p["part"] in _SHOWN
    ]
    deal, timed = Trade.of(game.deal), game.last_round and game.last_round - game.rounds + 1
    named = [p["square"] for p in phrases if "square" in p and p["part"] != "reason"]
    return {
        "id": f"{zlib.crc32(repr([players, kind]).encode()):08x}",
        **dict(zip(("topic", "is_bold", "rule"), kind, strict=True)),
        **{"game": match.number, "round": game.rounds, "move": match.event_count},
        "position": {
            "players": players,
            "next": game.roller,
            "pot": 0,
            "rules": {"rounds": timed} if timed else {},
        },
        "phrases": phrases,
        "marked": sorted(deal.deeds if game.asked == Ask.REPLY else set(named)),
        "lead": round(advice.found.lead, 4),
        "margin": round(advice.found.lead_margin, 4),
    }


def _deeds(game: State, seat: int) -> dict[int, int]:
    return {square: game.level[square] for square, owner in enumerate(game.owner) if owner == seat}
