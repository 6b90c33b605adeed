"""Games actually played: the token walk, the full engine and its logs."""
