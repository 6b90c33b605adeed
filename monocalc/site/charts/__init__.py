"""Charts: `@chart` functions from a Table to a plotly figure, found by module."""
