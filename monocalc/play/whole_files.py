"""Write a file so that it is either all there or as it was."""

import secrets
from pathlib import Path

from monocalc.game.errors import InputError


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
