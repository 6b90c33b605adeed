"""The code of each message in the catalogue: `message.BUY_IT` is that of `buy-it`.

A code is the CRC-32 of the message's name, so the engine and the hosts need share no list.
"""

import zlib


def __getattr__(name: str) -> int:
    if not name.isupper():
        raise AttributeError(name)
    return zlib.crc32(name.lower().replace("_", "-").encode())
