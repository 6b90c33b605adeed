"""One module for each stored result, with a function `run() -> Stored`.

The result of `game_length.py` is named `game-length`. A module whose name starts with an
underscore is no recipe, and holds what several of them share.
"""
