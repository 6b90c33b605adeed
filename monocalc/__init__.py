"""The mathematics of Monopoly."""

from monocalc.charts import board, chart
from monocalc.markov.model import Model, solve
from monocalc.rules.errors import InputError
from monocalc.tables.catalogue import table
from monocalc.tables.table import Table

__all__ = ["InputError", "Model", "Table", "board", "chart", "solve", "table"]
