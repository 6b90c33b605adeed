"""Random numbers that depend only on a seed, a game's number and what they are for.

The generator is SplitMix64 (Steele, Lea and Flood, 2014). Logs are replayed from their seed, so
it must never change.
"""

from monocalc.engine.game.records import Stream
from monocalc.runtime.marks import kernel

DICE, CARDS, FIRST_SEAT, THIRD_DIE = 0, 1, 2, 1 << 32  # purposes; each seat has its own

_STEP, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_ALL_BITS = 2**64 - 1


@kernel
def next_bits(stream: Stream) -> int:
    """64 random bits."""
    stream.state = bits = stream.state + _STEP & _ALL_BITS
    bits = (bits ^ bits >> 30) * _FIRST & _ALL_BITS
    bits = (bits ^ bits >> 27) * _SECOND & _ALL_BITS
    return bits ^ bits >> 31


@kernel
def seed_stream(stream: Stream, seed: int, number: int, purpose: int) -> None:
    stream.state = seed
    stream.state = next_bits(stream) ^ number
    stream.state = next_bits(stream) ^ purpose
    stream.state = next_bits(stream)


@kernel
def below(stream: Stream, count: int) -> int:
    """One of 0 to `count` - 1, which is under a million. Each is off by 2⁻⁴⁰ at most."""
    return (next_bits(stream) >> 24) * count >> 40
