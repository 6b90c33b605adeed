"""Every action of every game, as Parquet: its rows and its files."""
