"""What a position is worth. Nothing here loads numba."""
