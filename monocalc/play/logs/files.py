"""A log is a folder of Parquet files. Each holds whole games, and the terms of their run."""

import json
import secrets
import tempfile
from os import PathLike
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from monocalc.game.errors import InputError
from monocalc.game.files.forms import check_format, within
from monocalc.play.terms import Terms
from monocalc.play.whole_files import write_whole

FORMAT = 1
_KEY = b"monocalc"
_ENCODINGS = {  # the smallest for each; the other columns are dictionaries
    **dict.fromkeys(("game", "step", "round", "turn"), "DELTA_BINARY_PACKED"),
    "seat": "BYTE_STREAM_SPLIT",
}


class LogFolder:
    """Where one run writes. Its files have a name that no other run has."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder, self.run = Path(folder), secrets.token_hex(6)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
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
    about = {"format": FORMAT, **terms.anonymous().written()}
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        rows.schema,
        compression="zstd",
        compression_level=12,
        data_page_size=1 << 26,
        max_rows_per_page=1 << 20,
        use_dictionary=[name for name in rows.column_names if name not in _ENCODINGS],
        column_encoding=_ENCODINGS,
        write_statistics=["run", "game"],
        store_schema=False,
    ) as writer:
        writer.write_table(rows)
        writer.add_key_value_metadata({_KEY: json.dumps(about, separators=(",", ":"))})
    return bytes(sink.getvalue())


def log_files(log: str | PathLike[str]) -> list[Path]:
    """The files of a log, given as its folder or as one of them."""
    path = Path(log)
    files = sorted(path.glob("*.parquet")) if path.is_dir() else [path] * path.exists()
    if not files:
        raise InputError(f"{log}: there is no log here. Write one with simulate --log.")
    return files


def read_file(path: Path, game: int | None = None) -> tuple[Terms, pa.Table] | None:
    """A file's terms and rows: all of them, or those of one game if it has that game."""
    with within(path):
        try:
            with pq.ParquetFile(path) as file:
                about = json.loads((file.metadata.metadata or {})[_KEY])
                check_format(about, FORMAT)
                if game is not None and not _may_hold(file, game):
                    return None
                rows = file.read()
            rows = rows if game is None else rows.filter(pc.field("game") == game)
            return (Terms.read(about), rows) if len(rows) else None
        except InputError:
            raise
        except (pa.ArrowException, OSError, LookupError, ValueError, TypeError):
            raise InputError("this is not a monocalc log, or it is damaged.") from None


def _may_hold(file: pq.ParquetFile, game: int) -> bool:
    column = file.schema_arrow.get_field_index("game")
    spans = (
        file.metadata.row_group(n).column(column).statistics for n in range(file.num_row_groups)
    )
    return any(span is None or span.min <= game <= span.max for span in spans)
