"""What a Table holds, which is all that its writers need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from operator import itemgetter
from typing import Any, Self

from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, unknown, within
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.column import Cell, Column


@dataclass(frozen=True, repr=False)
class TableData:
    id: str
    title: str
    description: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...] = field(hash=False)
    assumptions: Assumptions
    command: str  # reproduces it
    notice: str = ""  # what a reader might not expect: rows left out, or an input made up

    @property
    def edition(self) -> Edition:
        return self.assumptions.edition

    @property
    def header(self) -> list[str]:
        return [column.key for column in self.columns]

    @cached_property
    def shown(self) -> list[list[str]]:
        """Each column as people read it: its label, then its cells."""
        # A matrix is mostly zeros, so each distinct value of each kind of column is written once.
        kinds = {(column.kind, column.digits): column for column in self.columns}
        writers = {
            kind: lru_cache(None, typed=True)(partial(column.show, edition=self.edition))
            for kind, column in kinds.items()
        }
        return [
            [
                column.label,
                *map(writers[column.kind, column.digits], map(itemgetter(at), self.rows)),
            ]
            for at, column in enumerate(self.columns)
        ]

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

    def where(self, **wanted: Any) -> Self:
        """A table of some of the rows.

        Args:
            **wanted: Each column's value. A list stands for any of its items.

        Example:
            >>> monocalc.table("dice").where(total=[2, 7])["ways"]
            [1, 6]
        """
        rows = self.rows
        for key, value in wanted.items():
            index = self.columns.index(self.column(key))
            allowed = value if isinstance(value, list | tuple | set | range) else [value]
            rows = tuple(row for row in rows if row[index] in allowed)
        return replace(self, rows=rows)

    def row(self, **wanted: Any) -> Mapping[str, Any]:
        """The one row with some values, as a dictionary.

        Args:
            **wanted: As `where` takes them. They must fit exactly one row.

        Example:
            >>> monocalc.table("dice").row(total=7)["ways"]
            6
        """
        found = list(self.where(**wanted))
        if len(found) != 1:
            raise InputError(f"{self.id} has {len(found)} rows with {wanted}, not one.")
        return found[0]

    def sort(self, by: str) -> Self:
        """The same table in another order. Cells with no value come last.

        Args:
            by: A column, to rise by it. With a minus before it, to fall.

        Example:
            >>> monocalc.table("dice").sort("-ways")["total"][:3]
            [7, 6, 8]
        """
        at = self.columns.index(self.column(by.removeprefix("-")))
        known = [row for row in self.rows if row[at] is not None]
        known.sort(key=itemgetter(at), reverse=by.startswith("-"))
        return replace(self, rows=(*known, *(row for row in self.rows if row[at] is None)))

    def select(self, *columns: str) -> Self:
        """A table of some of the columns.

        Args:
            *columns: Their names, in the order wanted.

        Example:
            >>> monocalc.table("dice").select("ways", "total").rows[0]
            (1, 2)
        """
        if not columns or len(set(columns)) < len(columns):
            raise InputError("columns: name at least one, and each only once.")
        rows = zip(*(self[key] for key in columns), strict=True)
        return replace(self, columns=tuple(map(self.column, columns)), rows=tuple(rows))

    def head(self, top: int = 5) -> Self:
        """A table of the first rows.

        Args:
            top: How many to keep, at most.

        Example:
            >>> monocalc.table("dice").head(3)["total"]
            [2, 3, 4]
        """
        with within("top"):
            return replace(self, rows=self.rows[: values.whole(top, 0, values.LARGEST_AMOUNT)])
