"""The one Table. Pages, charts, downloads, citations and the command line are views of it."""

from typing import TYPE_CHECKING

from monocalc.tables.formats import write
from monocalc.tables.table_data import TableData

if TYPE_CHECKING:
    import pandas


class Table(TableData):
    """Rows at full precision, typed columns with units, and the assumptions behind them.

    Iterating gives each row as a dictionary, and `table["per_roll"]` gives a column's values.
    """

    def format(self, name: str = "text") -> str:
        """The table as text, csv, json, markdown, latex or html."""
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
