"""The file in which one game is kept. It never replaces a file that this game did not write."""

from itertools import count
from os.path import lexists
from pathlib import Path

from monocalc.bots.match import Match
from monocalc.bots.saving import save
from monocalc.game.errors import InputError

USUAL = Path("monocalc-game.json")


class SaveFile:
    def __init__(self, path: Path | None = None, resumed: bool = False) -> None:
        """Without a path, the game takes the first free name that is like USUAL."""
        if path and not resumed and lexists(path):
            raise InputError(f"{path} exists already, and is left as it is. Choose another name.")
        self.path = path or USUAL
        self._written = self._contents() if resumed else None

    def write(self, match: Match) -> bool:
        """Save, under a new name if another program has used this one. Gives whether it moved."""
        usual = self.path
        is_new = self._written is None or self._contents() != self._written
        path = _claim(usual) if is_new else usual
        try:
            save(match, path)
        except BaseException:
            if is_new:
                path.unlink(missing_ok=True)
            raise
        self.path = path
        self._written = self._contents()
        return self.path != usual

    def _contents(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except OSError:
            return None


def _claim(path: Path) -> Path:
    """Create this file, or else the first numbered one after it that does not exist."""
    for number in count(1):
        name = path.with_stem(f"{path.stem}-{number}") if number > 1 else path
        try:
            name.touch(exist_ok=False)
        except FileExistsError:
            continue
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", error)
            raise InputError(f"{name}: the game cannot be saved there: {why}.") from None
        break
    return name
