"""The one Table. Pages, charts, downloads, citations and the command line are views of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from monocalc.rules import values
from monocalc.rules.errors import InputError
from monocalc.tables.citation import Citation
from monocalc.tables.column import Cell
from monocalc.tables.formats import WRITERS
from monocalc.tables.table_data import TableData

if TYPE_CHECKING:
    import pandas


class Table(TableData):
    """Rows at full precision, typed columns with units, and the assumptions behind them.

    Iterating gives each row as a dictionary, and `table["per_roll"]` gives a column's values.
    """

    @property
    def citation(self) -> Citation:
        """How to cite it: `.text`, or `.bibtex`."""
        return Citation(self)

    def format(self, name: str = "text") -> str:
        """The table written out.

        Args:
            name: text, csv, json, markdown, latex or html.

        Example:
            >>> monocalc.table("dice").format("csv").splitlines()[0]
            'total,ways,chance,term'
        """
        return WRITERS[values.choice(name, WRITERS, "format")](self)

    def to_pandas(self) -> "pandas.DataFrame":
        """The rows as a DataFrame, whose `attrs` have the title and the assumptions.

        Example:
            >>> monocalc.table("dice").to_pandas().shape
            (11, 4)
        """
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


def arrange(
    table: Table,
    where: Mapping[str, Any] | None = None,
    sort: str = "",
    top: int | None = None,
    columns: Sequence[str] | None = None,
    pivot: tuple[str, str] | None = None,
    labels: Mapping[str, str] | None = None,
    digits: int | None = None,
) -> Table:
    """Some of its rows and columns, as the macro `table` and the command line choose them."""
    table = table.where(**where or {})
    if sort:
        table = table.sort(sort)
    if pivot:
        table = _pivoted(table, columns or [], *pivot)
    elif columns:
        table = table.select(*columns)
    relabelled = (
        replace(
            column,
            label=(labels or {}).get(column.key, column.label),
            digits=column.digits if digits is None else digits,
        )
        for column in table.columns
    )
    table = replace(table, columns=tuple(relabelled))
    return table if top is None else table.head(top)


def _pivoted(table: Table, kept: Sequence[str], across: str, value: str) -> Table:
    """One row for each value of the kept columns, and one column for each value of `across`."""
    cells: dict[tuple[Cell, ...], dict[Cell, Cell]] = {}
    for row in table:
        line = cells.setdefault(tuple(row[key] for key in kept), {})
        if row[across] in line:
            raise InputError(
                f"{table.id} has several rows for one cell. Use `where` to choose one."
            )
        line[row[across]] = row[value]
    # The fullest row goes first, since it shows the natural order of the columns.
    fullest_first = sorted(cells.values(), key=len, reverse=True)
    heads = list(dict.fromkeys(head for line in fullest_first for head in line))
    turned, figure = table.column(across), table.column(value)
    new = (replace(figure, key=str(h), label=turned.show(h, table.edition)) for h in heads)
    return replace(
        table,
        columns=(*map(table.column, kept), *new),
        rows=tuple((*key, *map(line.get, heads)) for key, line in cells.items()),
    )
