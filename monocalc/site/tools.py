"""What the tools' scripts are given at build time, so that they hold no data of their own."""

import ctypes
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path
from typing import Any

from monocalc import messages
from monocalc.engine.game.codes import VERSION
from monocalc.engine.review.grading import MOST_TRIALS
from monocalc.games.adviser import usual_trials
from monocalc.games.lineup import PERSON, STAND_IN, Entrant
from monocalc.games.models import FOR_SPEED_DIE, load_network, shipped
from monocalc.games.roster import (
    EXPERT,
    LEVELS,
    VARIED,
    YARDSTICKS,
    is_master,
    new_bot,
    personality,
)
from monocalc.games.setup import all_cards, board_fields, card_fields, set_values, sizes
from monocalc.money.payback import deed_levels, houses_at
from monocalc.results import stored
from monocalc.rules.board import Card, Do, Group, Kind
from monocalc.rules.edition import RENAMED, Edition
from monocalc.rules.edition_file import BUILT_IN, edition_table
from monocalc.rules.edition_form import CARD_KEYS, FORMAT
from monocalc.rules.position import MOST_PLAYERS, Holdings, Player, Position
from monocalc.rules.switches import CONVENTIONS, JAIL_TRIES, MOST_ROUNDS, Rules

PUBLISHED_AT = "assets/js/engine/engine.wasm"
NAMES = ("Ann", "Ben", "Cat", "Dev")
_CASH = (0.3, 0.5, 0.04, 0.08)  # of the example's players, as shares of the starting cash
_AT = (0.55, 0.25, 0.83, 0.5)  # and as shares of a lap
_HOUSES = 2
_MOVING = (Do.ADVANCE, Do.NEAREST, Do.NEXT, Do.FORWARD, Do.BACK, Do.BACK_TO, Do.JAIL)
_PERSONALITIES, _SEEDS_TRIED = 5, 40
_MANNERS = {  # of a bot that has less of a trait, and of one that has more
    "share": ("easy", "hard"),
    "temper": ("patient", "touchy"),
    "caution": ("bold", "careful"),
    "keenness": ("thrifty", "keen"),
}


def words_data(language: str, *files: str) -> dict[str, str]:
    """The messages that every tool has, and those of some more files."""
    source = messages.source(
        language, ("common", "game", "advice", "reasons", "reading", "tools", *files)
    )
    locale = "en-GB" if language == messages.ENGLISH else language
    return {"messages": re.sub(r"(?m)^(#.*)?\n", "", source), "locale": locale}


def edition_data(edition: Edition, language: str = messages.ENGLISH) -> dict[str, Any]:
    """`rules/edition.js` has its type."""
    say, usual = partial(messages.translated, language), vars(Rules())
    return {
        **edition_table(edition),
        "source": Path(edition.source).name,  # a site is public, and its folders are not
        "name": say("edition-name", name=edition.name),
        "railroad_word": say("railroad-word", name=edition.railroad_word),
        "scale": edition.scale,
        "shortGame": {k: (v, usual[k]) for k, v in CONVENTIONS["short"].items() if v != usual[k]},
        "jail": edition.jail,
        "names": edition.names,
        "labels": edition.labels,
        "renamed": {old: name for old, name in RENAMED.items() if name in edition.labels},
        "squares": [asdict(square) for square in edition.squares],
        "groups": [
            {
                "key": group.key,
                "name": say("set-name", key=group.key, name=group.name),
                "colour": group.colour,
                "kind": group.kind,
                "deeds": [deed.number for deed in group.squares],
                "tallest": houses_at(deed_levels(edition, group)[-1]),
            }
            for group in edition.groups.values()
        ],
        "cards": list(map(_card_data, all_cards(edition))),
        "rules": vars(edition.rules),
    }


def _card_data(card: Card) -> dict[str, Any]:
    return {key: getattr(card, key) for key in ("do", *CARD_KEYS[card.do])}


def lab_data(edition: Edition) -> dict[str, Any]:
    """The file that the Rule lab's download starts from, and the cards that it offers."""
    decks = dict.fromkeys(square.deck for square in edition.squares if square.deck)
    printed = (card for card in all_cards(edition) if card.do in _MOVING)
    added = (Card(Do.ADVANCE, to=s.number) for s in edition.squares if s.kind is not Kind.CARD)
    return {
        "file": file_of(edition),
        "deckNames": {deck: edition.deck_name(deck) for deck in decks},
        "cards": [
            {
                "card": _card_data(card),
                "fields": card_fields(edition, card),
                "anyDeck": _never_draws_again(edition, card),
            }
            for card in dict.fromkeys([*added, *printed, Card(Do.CASH)])
        ],
    }


def file_of(edition: Edition) -> dict[str, Any]:
    """What a reader's own edition file starts from."""
    is_built_in = edition.source in BUILT_IN
    return {"format": FORMAT, "extends": edition.source} if is_built_in else edition_table(edition)


def _never_draws_again(edition: Edition, card: Card) -> bool:
    """Such a card can join any deck, with no risk of drawing for ever."""
    drawn_on = {square.number for square in edition.squares if square.kind is Kind.CARD}
    return all(edition.destination(card, square) not in drawn_on for square in drawn_on)


# The engine. `engine/host.js` has the type of a setup.


def board_setup(edition: Edition) -> dict[str, Any]:
    """Enough for a token's odds."""
    return {
        "sizes": sizes(edition),
        "board": board_fields(edition),
        "decks": list(edition.decks),
        "stays": JAIL_TRIES,
        "odds": {"set_value": set_values(edition)},
        "state": {
            "version": VERSION,
            "most_rounds": MOST_ROUNDS,
            "last_round": edition.rules.rounds,
        },
    }


def whole_setup(edition: Edition) -> dict[str, Any]:
    networks = shipped(), load_network(FOR_SPEED_DIE)
    return {
        **board_setup(edition),
        "nets": [{name: array.tolist() for name, array in n.weights.items()} for n in networks],
        "expert": bot_data("expert"),
        "varied": bot_data(VARIED),
        "trials": {count: usual_trials(edition, count) for count in range(2, MOST_PLAYERS + 1)},
        "reviewTrials": MOST_TRIALS,
    }


def bot_data(name: str) -> dict[str, Any]:
    bot = new_bot(name)
    fields = ["brain", "attends", "style", *["is_varied", "levels"] * bot.is_varied]
    return {field: _plain(getattr(bot, field)) for field in fields}


def games_fingerprint(edition: Edition) -> str:
    """Of all that decides the experts' game of a seed. The stored games stand for their code."""
    played = stored.figures_digest("whole-games")
    inputs = [played, edition.starting_cash, whole_setup(edition)]
    return f"{zlib.crc32(json.dumps(inputs, sort_keys=True).encode()):08x}"


def _plain(value: Any) -> Any:
    if isinstance(value, ctypes.Structure):
        return {name: _plain(getattr(value, name)) for name, *_ in value._fields_}
    return list(map(_plain, value)) if isinstance(value, ctypes.Array) else value


# The game and the puzzles. `state/saved.js` has the type.


def game_data(
    edition: Edition, set_name: Callable[[Group], str] = attrgetter("name")
) -> dict[str, Any]:
    kinds = _personalities(edition, set_name)
    names = [
        *YARDSTICKS,
        *LEVELS,
        VARIED,
        *(f"{level}:{seed}" for level in LEVELS for seed in kinds),
    ]
    entrants = [Entrant.person(), *map(Entrant.named, names)]
    return {
        "editionFile": edition_table(edition),
        "usualRules": vars(Rules()),
        "bots": {entrant.name: seated(entrant) for entrant in entrants},
        "levels": list(LEVELS),
        "personalities": kinds,
    }


def puzzles_data() -> dict[str, Any]:
    """The rules take turns, and within each the plainest puzzle comes first."""
    by_rule, figures = defaultdict(list), stored.load("puzzles").figures
    for puzzle in sorted(figures["puzzles"], key=lambda puzzle: -puzzle["lead"]):
        by_rule[puzzle["rule"]].append(puzzle)
    puzzles = [puzzle for turn in zip_longest(*by_rule.values()) for puzzle in turn if puzzle]
    return {"puzzles": puzzles, "blankPhrase": figures["blank_phrase"]}


def seated(entrant: Entrant) -> dict[str, Any]:
    bot = bot_data(STAND_IN if entrant.name == PERSON else entrant.name)
    own = {"attends": entrant.bot().attends, "outside": entrant.outside}
    return {**bot, **own, "isMaster": is_master(entrant.name)}


def _personalities(edition: Edition, set_name: Callable[[Group], str]) -> dict[int, dict[str, str]]:
    """A few seeds, each with the set that it likes best, and its most marked trait."""
    seeds: dict[str, tuple[int, str]] = {}
    for seed in range(1, _SEEDS_TRIED if edition.colours else 1):
        style = personality(EXPERT, seed)
        likings = zip(style["taste"], edition.colours, strict=False)
        shifts = {trait: style[trait] / EXPERT[trait] - 1 for trait in _MANNERS}
        trait = max(shifts, key=lambda trait: abs(shifts[trait]))
        manner = _MANNERS[trait][shifts[trait] > 0]
        seeds.setdefault(set_name(max(likings, key=lambda liking: liking[0])[1]), (seed, manner))
    kept = list(seeds.items())[:_PERSONALITIES]
    return {seed: {"name": name, "manner": manner} for name, (seed, manner) in kept}


# The game that the tools open on, dealt on whatever board the site has.


def example_game(edition: Edition) -> Position:
    """Ann and Dev have built, Ann and Ben could swap, and Cat is short of cash."""
    owners = {deed.number: (0, 1, 3, 2, 1)[n % 5] for n, deed in enumerate(edition.deeds)}
    sets, built = _colour_sets(edition), []
    if sets:
        for (*most, last), seat in zip(_swapped(sets), (0, 1), strict=True):
            owners |= {**dict.fromkeys(most, seat), last: 1 - seat}
        for deeds, seat in ((sets[len(sets) // 8], 0), (sets[-1], 3)):
            owners |= dict.fromkeys(deeds, seat)
            built += deeds
    houses = dict.fromkeys(built, min(_HOUSES, edition.houses // max(len(built), 1)))
    players = (
        Player(
            name,
            cash=round(_CASH[seat] * edition.starting_cash),
            at=_resting_place(edition, _AT[seat]),
            holdings=Holdings(edition, {n: houses.get(n, 0) for n in owners if owners[n] == seat}),
        )
        for seat, name in enumerate(NAMES)
    )
    return Position(edition, tuple(players))


def example_swap(edition: Edition) -> dict[str, list[int]]:
    """A deed each way, of two middling sets if the board has them."""
    sets = _colour_sets(edition) or [[deed.number for deed in edition.deeds]]
    (*_, got), (*_, given) = _swapped(sets)
    return {"give": [given] * (given != got), "get": [got]}


def _resting_place(edition: Edition, share_of_lap: float) -> int:
    square = edition.squares[int(share_of_lap * len(edition.squares))]
    return edition.in_jail if square.kind is Kind.GO_TO_JAIL else square.number


def _colour_sets(edition: Edition) -> list[list[int]]:
    return [[deed.number for deed in group.squares] for group in edition.colours]


def _swapped(sets: list[list[int]]) -> tuple[list[int], list[int]]:
    return sets[3 * len(sets) // 8], sets[len(sets) // 2]
