"""Advice on a Bus, as text and as JSON."""

import re
from collections.abc import Sequence
from typing import Any

from monocalc.cli.advice.decisions import moves_in_words
from monocalc.cli.advice.words import wrapped
from monocalc.games.adviser import Adviser, Choice
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, quoted


def white_dice(edition: Edition, given: str) -> tuple[int, int]:
    if not edition.rules.speed_die:
        raise InputError("only the Speed Die has a Bus. Add --rule speed_die=true.")
    if len(dice := re.split(r"[\s,+]+", given.strip())) != 2:
        raise InputError(f"expected the two white dice, such as 2,5, not {quoted(given)}.")
    first, second = (values.whole(die, 1, edition.rules.sides) for die in dice)
    return first, second


def bus_text(adviser: Adviser, seat: int, dice: tuple[int, int]) -> str:
    player, labels = adviser.position.players[seat], adviser.edition.labels
    heading = (
        f"{player.name}, after rolling {dice[0]}+{dice[1]} and the Bus from {labels[player.at]}"
    )
    lines = moves_in_words(adviser, seat, adviser.bus(seat, *dice))
    return "\n".join([wrapped(heading), *(wrapped(line, "  ") for line in lines)])


def bus_json(adviser: Adviser, seat: int, dice: tuple[int, int]) -> dict[str, Any]:
    name = adviser.position.players[seat].name
    return {"name": name, "bus": moves_json(adviser, adviser.bus(seat, *dice))}


def moves_json(adviser: Adviser, choices: Sequence[Choice]) -> list[dict[str, Any]]:
    """The advice comes first."""
    return [
        {
            "square": adviser.edition.labels[int(choice.move.square or 0)],
            "gain": choice.gain.value,
            "margin": choice.gain.margin,
        }
        for choice in choices
    ]
