"""The engine's events as the rows of a log, and the moves in those rows."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from monocalc.play.answers import ACTIONS
from monocalc.play.engine.codes import PAYMENTS, Action
from monocalc.play.engine.records import Array
from monocalc.play.moves import Deal, Move
from monocalc.play.terms import Terms

Row: TypeAlias = Mapping[str, Any]

_NAMES = pa.array([action.name.lower() for action in Action])
_OFFERS = (Action.OFFER, Action.COUNTER)
_WITH_AMOUNT = (Action.BID, Action.WANT, Action.ROLL, Action.OWES, *_OFFERS, *PAYMENTS)


def log_table(terms: Terms, numbers: Array, counts: Array, events: Array) -> pa.Table:
    """The rows of some games. `counts` says how many of the events belong to each."""
    is_row = ~_among(events["action"], Action.GIVES, Action.GETS)
    rows = {name: events[name][is_row] for name in events.dtype.names or ()}
    action, seat = rows["action"], rows["seat"]
    index = np.repeat(np.arange(len(counts), dtype=np.int32), counts)[is_row]
    game, first_rows = numbers[index], np.searchsorted(index, np.arange(len(counts)))
    is_offer = _among(action, *_OFFERS)
    return pa.table(
        {
            "game": game,
            "step": (np.arange(len(index)) - first_rows[index]).astype(np.int32),
            "round": rows["round"],
            "turn": rows["turn"],
            "seat": _unless_negative(seat),
            "bot": pa.array(terms.bots).take(pa.array(terms.bot_in(seat, game), mask=seat < 0)),
            "action": _NAMES.take(action),
            "square": _unless_negative(rows["square"]),
            "amount": pa.array(rows["amount"], mask=~_among(action, *_WITH_AMOUNT)),
            "other": _unless_negative(rows["other"]),
            "die": pa.array(rows["detail"], mask=action != Action.ROLL),
            "card": pa.array(rows["detail"], mask=action != Action.CARD),
            "gives": _deeds(events, is_row, is_offer, Action.GIVES),
            "gets": _deeds(events, is_row, is_offer, Action.GETS),
            "jail_cards": pa.array(rows["detail"], mask=~is_offer),
        }
    )


def game_table(terms: Terms, number: int, events: Array) -> pa.Table:
    """The rows of one game."""
    return log_table(terms, np.array([number], np.int64), np.array([len(events)]), events)


def is_move(row: Row) -> bool:
    return row["action"] in ACTIONS


def move_in(row: Row) -> Move:
    if ACTIONS[row["action"]] in _OFFERS:
        gives, gets = tuple(row["gives"]), tuple(row["gets"])
        deal = Deal(row["other"], gives, gets, row["amount"], row["jail_cards"])
        return Move(row["action"], deal=deal)
    return Move(row["action"], row.get("square"), row.get("amount") or 0)


def _among(actions: Array, *wanted: Action) -> Array:
    found: Array = np.isin(np.arange(len(Action)), wanted)[actions]
    return found


def _unless_negative(values: Array) -> pa.Array:
    return pa.array(values, mask=values < 0)


def _deeds(events: Array, is_row: Array, is_offer: Array, way: Action) -> pa.Array:
    """For each offer, the deeds that follow it among the events and go one way."""
    is_deed = events["action"] == way
    before = np.cumsum(is_deed, dtype=np.int32)[is_row]
    offsets = pa.array(np.append(before, is_deed.sum()), pa.int32())
    deeds = pa.array(events["square"][is_deed])
    return pa.ListArray.from_arrays(offsets, deeds, mask=pa.array(~is_offer))
