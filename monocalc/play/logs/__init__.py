"""Every action of every game, as Parquet: its rows, its files, and playing a game again."""
