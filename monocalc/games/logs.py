"""A log is a folder of Parquet files. Each holds whole games, and the terms of their run.

No column has nulls or lists: Parquet spends more on where those are than on the values. Since
format 2 a file holds its own checksum, because Parquet's do not cover the footer.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Mapping
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from monocalc.engine.game.codes import NONE, Action
from monocalc.files import try_writing, write_whole
from monocalc.games.lineup import Terms
from monocalc.games.moves import ACTIONS, Deal, Move
from monocalc.rules.errors import InputError, within
from monocalc.rules.forms import check_format
from monocalc.runtime.records import Array

Row: TypeAlias = Mapping[str, Any]

_NAMES = pa.array([action.name.lower() for action in Action])
_FACES = ["", "1", "2", "3", "bus", "mr_monopoly"]  # of the Speed Die
_OFFERS = (Action.OFFER, Action.COUNTER)
FORMAT = 2
_KEY = b"monocalc"
_BEFORE_CHECKSUM, _BLANK = b',"sha256":"', "0" * 64
# The other columns are dictionaries. DuckDB 1 reads no integers in BYTE_STREAM_SPLIT.
_ENCODINGS = dict.fromkeys(("game", "step", "round", "turn"), "DELTA_BINARY_PACKED")
_NUMBERS = {*_ENCODINGS, "seat", "square", "amount", "other", "card", "jail_cards"}
_TEXTS = {"run", "bot", "action", "dice", "gives", "gets"}
_TEXT_TYPES = pa.string(), pa.large_string()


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


class LogFolder:
    """Where one run writes. Its files have a name that no other run has."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder, self.run = Path(folder), secrets.token_hex(6)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            try_writing(self.folder)
        except OSError as error:
            raise InputError(
                f"{folder}: logs need a folder that can be written to: {error.strerror}."
            ) from None

    def add(self, first_game: int, parquet: bytes) -> None:
        write_whole(self.folder / f"{self.run}-{first_game:09}.parquet", parquet)


def to_parquet(terms: Terms, run: str, rows: pa.Table) -> bytes:
    """The contents of one file. Players' names are left out."""
    rows = rows.add_column(0, "run", pa.repeat(run, len(rows)))
    rows = rows.cast(pa.schema([field.with_nullable(False) for field in rows.schema]))
    about = {"format": FORMAT, **terms.anonymous().written(), "sha256": _BLANK}
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        rows.schema,
        compression="zstd",
        compression_level=12,
        data_page_version="1.0",  # fastparquet misreads deltas in pages of version 2
        data_page_size=1 << 26,
        max_rows_per_page=1 << 20,
        use_dictionary=[name for name in rows.column_names if name not in _ENCODINGS],
        column_encoding=_ENCODINGS,
        write_statistics=["run", "game"],
        store_schema=False,
    ) as writer:
        writer.write_table(rows)
        writer.add_key_value_metadata({_KEY: json.dumps(about, separators=(",", ":"))})
    return _with_checksum(bytes(sink.getvalue()))


def _with_checksum(data: bytes) -> bytes:
    """Fill in the SHA-256 of all of a file's other bytes."""
    head, key, rest = data.rpartition(_BEFORE_CHECKSUM)
    tail = rest[len(_BLANK) :]
    return head + key + hashlib.sha256(head + key + tail).hexdigest().encode() + tail


def log_files(log: str | PathLike[str]) -> list[Path]:
    """The files of a log, given as its folder or as one of them."""
    path = Path(log)
    files = sorted(path.glob("*.parquet")) if path.is_dir() else [path] * path.is_file()
    if not files:
        raise InputError(f"{log}: there is no log here. Write one with simulate --log.")
    return files


def read_file(path: Path, game: int | None = None) -> tuple[Terms, pa.Table] | None:
    """A file's terms and rows: all of them, or those of one game if it has that game."""
    with within(path):
        try:
            data = path.read_bytes()
            has_checksum = _BEFORE_CHECKSUM in data
            if has_checksum and data != _with_checksum(data):
                raise InputError("this log is damaged: it does not match its checksum.")
            with pq.ParquetFile(pa.BufferReader(data)) as file:
                about = json.loads((file.metadata.metadata or {})[_KEY])
                check_format(about, FORMAT)
                if not has_checksum and about["format"] != 1:
                    raise ValueError("its checksum is missing")
                if game is not None and not _may_hold(file, game):
                    return None
                rows = file.read()
            _check_columns(rows)
            rows = rows if game is None else rows.filter(pc.field("game") == game)
            return (Terms.read(about), rows) if len(rows) else None
        except InputError:
            raise
        except (pa.ArrowException, OSError, LookupError, ValueError, TypeError, AttributeError):
            raise InputError("this is not a monocalc log, or it is damaged.") from None


def _check_columns(rows: pa.Table) -> None:
    """Raise `ValueError` unless the rows can be replayed, which shows whether they are true."""
    rows.validate(full=True)
    if not (
        {field.name for field in rows.schema if pa.types.is_integer(field.type)} == _NUMBERS
        and {field.name for field in rows.schema if field.type in _TEXT_TYPES} == _TEXTS
        and not any(column.null_count for column in rows.columns)
        and all(game >= 0 for game in rows["game"].unique().to_pylist())
        and all(
            re.fullmatch(r"(\d{1,9}( \d{1,9})*)?", deeds)
            for way in ("gives", "gets")
            for deeds in rows[way].unique().to_pylist()
        )
    ):
        raise ValueError("these are not the columns of a log")


def _may_hold(file: pq.ParquetFile, game: int) -> bool:
    column = file.schema_arrow.get_field_index("game")
    spans = (
        file.metadata.row_group(n).column(column).statistics for n in range(file.num_row_groups)
    )
    return any(span is None or span.min <= game <= span.max for span in spans)
