"""Random numbers that depend only on a seed, a game's number and what they are for.

The generator is SplitMix64 (Steele, Lea and Flood, 2014). Logs are replayed from their seed, so
it must never change. NumPy's functions stand for + and * because they wrap without a warning.
"""

from typing import Any, TypeAlias

import numpy as np

from monocalc.play.compiling import kernel

Stream: TypeAlias = Any  # a record of STREAM

DICE, CARDS, FIRST_SEAT = 0, 1, 2  # purposes; each seat has its own

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@kernel
def next_bits(stream: Stream) -> Any:
    """64 random bits."""
    stream.state = bits = np.add(stream.state, _STEP)
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), _FIRST)
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), _SECOND)
    return bits ^ (bits >> np.uint64(31))


@kernel
def seed_stream(stream: Stream, seed: int, number: int, purpose: int) -> None:
    stream.state = np.uint64(seed)
    stream.state = next_bits(stream) ^ np.uint64(number)
    stream.state = next_bits(stream) ^ np.uint64(purpose)
    stream.state = next_bits(stream)


@kernel
def below(stream: Stream, count: int) -> Any:
    """One of 0 to `count` - 1, which is under a million. Each is off by 2⁻⁴⁰ at most."""
    return (np.int64(next_bits(stream) >> np.uint64(24)) * count) >> 40
