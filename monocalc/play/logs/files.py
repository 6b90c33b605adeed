"""A log is a folder of Parquet files. Each holds whole games, and the terms of their run.

Since format 2 a file holds its own checksum. Parquet's cover the pages, but not the footer.
"""

import hashlib
import json
import re
import secrets
from os import PathLike
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from monocalc.game.errors import InputError
from monocalc.game.files.forms import check_format, within
from monocalc.play.terms import Terms
from monocalc.play.whole_files import try_writing, write_whole

FORMAT = 2
_KEY = b"monocalc"
_BEFORE_CHECKSUM, _BLANK = b',"sha256":"', "0" * 64
# The other columns are dictionaries. DuckDB 1 reads no integers in BYTE_STREAM_SPLIT.
_ENCODINGS = dict.fromkeys(("game", "step", "round", "turn"), "DELTA_BINARY_PACKED")
_NUMBERS = {*_ENCODINGS, "seat", "square", "amount", "other", "card", "jail_cards"}
_TEXTS = {"run", "bot", "action", "dice", "gives", "gets"}
_TEXT_TYPES = pa.string(), pa.large_string()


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
