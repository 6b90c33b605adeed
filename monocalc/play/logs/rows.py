"""The engine's events as the rows of a log, and the moves in those rows.

No column has nulls or lists: Parquet spends more on where those are than on the values.
"""

from collections.abc import Mapping
from itertools import product
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from monocalc.play.answers import ACTIONS
from monocalc.play.compiled.records import Array
from monocalc.play.engine.codes import NONE, Action
from monocalc.play.moves import Deal, Move
from monocalc.play.terms import Terms

Row: TypeAlias = Mapping[str, Any]

_NAMES = pa.array([action.name.lower() for action in Action])
_FACES = ["", "1", "2", "3", "bus", "mr_monopoly"]  # of the Speed Die
_OFFERS = (Action.OFFER, Action.COUNTER)


def log_table(terms: Terms, numbers: Array, counts: Array, events: Array) -> pa.Table:
    """The rows of some games. `counts` says how many of the events belong to each."""
    is_row = (events["action"] != Action.GIVES) & (events["action"] != Action.GETS)
    rows = {name: events[name][is_row] for name in events.dtype.names or ()}
    action, seat, detail = rows["action"], rows["seat"], rows["detail"]
    index = np.repeat(np.arange(len(counts), dtype=np.int32), counts)[is_row]
    game, first_rows = numbers[index], np.searchsorted(index, np.arange(len(counts)))
    is_roll = action == Action.ROLL
    dice = detail, rows["amount"] - detail, rows["other"]
    bots = np.where(seat == NONE, len(terms.bots), terms.bot_in(seat, game))
    return pa.table(
        {
            "game": game,
            "step": (np.arange(len(index)) - first_rows[index]).astype(np.int32),
            "round": rows["round"],
            "turn": rows["turn"],
            "seat": seat,
            "bot": pa.array([*terms.anonymous().bots, ""]).take(bots),
            "action": _NAMES.take(action),
            "square": rows["square"],
            "amount": rows["amount"] * ~is_roll,
            "other": np.where(is_roll, np.int8(NONE), rows["other"]),
            "dice": _dice(terms, *(die * is_roll for die in dice)),
            "card": np.where(action == Action.CARD, detail, NONE),
            "gives": _deeds(events, is_row, Action.GIVES),
            "gets": _deeds(events, is_row, Action.GETS),
            "jail_cards": detail * np.isin(action, _OFFERS),
        }
    )


def game_table(terms: Terms, number: int, events: Array) -> pa.Table:
    """The rows of one game."""
    return log_table(terms, np.array([number], np.int64), np.array([len(events)]), events)


def is_move(row: Row) -> bool:
    return row["action"] in ACTIONS


def move_in(row: Row) -> Move:
    if ACTIONS[row["action"]] in _OFFERS:
        gives, gets = (tuple(map(int, row[way].split())) for way in ("gives", "gets"))
        deal = Deal(row["other"], gives, gets, row["amount"], row["jail_cards"])
        return Move(row["action"], deal=deal)
    return Move(row["action"], None if row["square"] == NONE else row["square"], row["amount"])


def _dice(terms: Terms, first: Array, second: Array, third: Array) -> pa.Array:
    """`3 4`, `3 4 bus` or `3`. A die that was not rolled is 0."""
    rules = terms.position.edition.rules
    white, faces = ["", *map(str, range(1, rules.sides + 1))], _FACES if rules.speed_die else [""]
    texts = pa.array([" ".join(dice).strip() for dice in product(white, white, faces)])
    return texts.take((first * len(white) + second) * len(faces) + third)


def _deeds(events: Array, is_row: Array, way: Action) -> pa.Array:
    """For each row, the deeds that follow it among the events and go one way."""
    is_deed = events["action"] == way
    before = np.cumsum(is_deed, dtype=np.int32)[is_row]
    offsets = pa.array(np.append(before, is_deed.sum()), pa.int32())
    deeds = pa.array(events["square"][is_deed]).cast(pa.string())
    return pc.binary_join(pa.ListArray.from_arrays(offsets, deeds), " ")
