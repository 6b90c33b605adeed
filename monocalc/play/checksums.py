"""The checksum of a JSON file. It is of the values, so spacing and the order of keys are free.

The browser's `saved.js` works out the same one.
"""

import json
import zlib
from collections.abc import Mapping

from monocalc.game.errors import InputError

KEY = "crc32"


def canonical(value: object) -> str:
    """As JavaScript would write it, which has no 1.0, but with the keys in order."""
    plain = json.loads(
        json.dumps(value, default=lambda array: array.tolist()),
        parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n,
    )
    return json.dumps(plain, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def verify(written: Mapping[str, object], is_required: bool) -> None:
    """Refuse a file that has changed since it was written. Those of early formats have no sum."""
    others = {key: value for key, value in written.items() if key != KEY}
    if (is_required or KEY in written) and written.get(KEY) != checksum(canonical(others)):
        raise InputError("this file is damaged or was edited: it does not match its checksum.")
