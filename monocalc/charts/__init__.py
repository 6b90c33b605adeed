"""Charts: `@chart` functions from a Table to a plotly figure, and the drawn board."""

from monocalc.charts import games, money, odds  # noqa: F401  (each names its charts)
