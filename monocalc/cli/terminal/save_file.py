"""The file in which one game is kept. It never replaces a file that this game did not write."""

from os.path import lexists
from pathlib import Path

from monocalc.files import OwnFile
from monocalc.games.match import Match
from monocalc.games.saving import Recorder
from monocalc.rules.errors import InputError

USUAL = Path("monocalc-game.json")


class SaveFile(OwnFile):
    def __init__(self, path: Path | None = None, resumed: bool = False) -> None:
        """Without a path, the game takes the first free name that is like USUAL."""
        if path and not resumed and lexists(path):
            raise InputError(f"{path} exists already, and is left as it is. Choose another name.")
        super().__init__(path or USUAL, may_replace=resumed)
        self._recorder: Recorder | None = None

    def save(self, match: Match) -> bool:
        """Gives whether the game moved to a new name, since another program had used this one."""
        self._recorder = self._recorder or Recorder(match)
        return self.write(self._recorder.contents())
