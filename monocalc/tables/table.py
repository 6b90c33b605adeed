"""The one Table. Pages, charts, downloads, citations and the command line are views of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from monocalc.game.edition import Edition
from monocalc.game.errors import InputError, unknown
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.column import Cell, Column

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, repr=False)
class Table:
    """Rows at full precision, typed columns with units, and the assumptions behind them.

    Iterating gives each row as a dictionary, and `table["per_roll"]` gives a column's values.
    """

    id: str
    title: str
    description: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...] = field(hash=False)
    assumptions: Assumptions
    command: str  # reproduces it

    @property
    def edition(self) -> Edition:
        return self.assumptions.edition

    @property
    def header(self) -> list[str]:
        return [column.key for column in self.columns]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        header = self.header
        return (dict(zip(header, row, strict=True)) for row in self.rows)

    def __getitem__(self, key: str) -> list[Any]:
        index = self.columns.index(self.column(key))
        return [row[index] for row in self.rows]

    def column(self, key: str) -> Column:
        if key not in self.header:
            raise unknown("column", key, self.header)
        return self.columns[self.header.index(key)]

    def where(self, **wanted: Any) -> "Table":
        """The rows with these values; a list stands for any of its items."""
        rows = self.rows
        for key, value in wanted.items():
            index = self.columns.index(self.column(key))
            allowed = value if isinstance(value, list | tuple | set | range) else [value]
            rows = tuple(row for row in rows if row[index] in allowed)
        return replace(self, rows=rows)

    def row(self, **wanted: Any) -> Mapping[str, Any]:
        """The one row with these values."""
        found = list(self.where(**wanted))
        if len(found) != 1:
            raise InputError(f"{self.id} has {len(found)} rows with {wanted}, not one.")
        return found[0]

    def format(self, name: str = "text") -> str:
        """The table as text, csv, json, markdown, latex or html."""
        from monocalc.tables.formats import write  # the writers need this module

        return write(self, name)

    def to_pandas(self) -> "pandas.DataFrame":
        try:
            import pandas
        except ImportError as error:
            raise ImportError("to_pandas needs pandas: pip install pandas") from error
        frame = pandas.DataFrame(self.rows, columns=self.header)
        frame.attrs.update(title=self.title, assumptions=str(self.assumptions))
        return frame

    def __repr__(self) -> str:
        return self.format("text")

    def _repr_html_(self) -> str:
        return self.format("html")
