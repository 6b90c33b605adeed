"""A *speech* is a list of phrases. Each is a message of the catalogue, with what it is about."""

from enum import IntEnum, auto
from typing import Annotated

from monocalc.engine.game.codes import NONE, Action
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Int32, Record, Vector


class Part(IntEnum):
    """What a paragraph is for, so that a host can place it."""

    # In a game.
    STORY = 0
    REMARK = auto()  # a bot's, to a person
    MOMENT = auto()  # of the story, that nobody should miss
    RESULT = auto()
    AIM = auto()  # what a bot is after
    QUESTION = auto()
    NOTE = auto()
    # In advice and in a review.
    SITUATION = auto()
    PLAYED = auto()
    VERDICT = auto()
    FOIL = auto()  # the choice that the reason argues against
    REASON = auto()
    RULE = auto()
    RISK = auto()
    OTHER = auto()  # another choice, and what it costs
    CHANCE = auto()
    # Of a deal.
    HURDLE = auto()
    GOODS = auto()
    THEIRS = auto()  # the other side's reason
    RULING = auto()
    LIMIT = auto()
    RANGE = auto()


class Rule(IntEnum):
    """Those of the guide and its card."""

    NONE = 0
    BUY = auto()
    BID = auto()
    COMPLETE = auto()
    BLOCK = auto()
    PRICE = auto()
    HOUSES = auto()
    BUILD = auto()
    CUSHION = auto()
    SHORTAGE = auto()
    RAISE = auto()
    JAIL = auto()
    CLOCK = auto()


class Slot(IntEnum):
    """A phrase is a sentence, or else an item of one of the lists in the sentence before it."""

    SENTENCE = 0
    LIST = auto()
    GIVES = auto()
    GETS = auto()


class Phrase(Record):
    message: int
    part: Part
    slot: Slot
    action: Action
    rule: Rule
    begins: bool  # a paragraph
    event: Int32  # of a story: the last that it tells of
    who: Int32
    whom: Int32  # NONE is the bank
    square: Int32
    group: Int32
    card: Int32
    count: Int32
    amount: float
    more: float  # a second sum of money
    chance: float
    margin: float  # or a second chance


class Speech(Record):
    room: int
    count: int
    phrases: Annotated[Vector[Phrase], "phrases"]
    # For the next phrase.
    part: Part
    begins: bool
    event: int


@kernel
def paragraph(speech: Speech, part: Part) -> None:
    speech.part, speech.begins = part, True


@kernel
def say(
    speech: Speech,
    message: int,
    who: int = NONE,
    whom: int = NONE,
    square: int = NONE,
    group: int = NONE,
    card: int = NONE,
    count: int = 0,
    amount: float = 0.0,
    more: float = 0.0,
    chance: float = 0.0,
    margin: float = 0.0,
    action: int = 0,
    into: int = 0,
) -> None:
    """The keywords are those of `Phrase`, but that an item goes `into` a `Slot`."""
    if speech.count < speech.room:
        phrase, speech.count = speech.phrases[speech.count], speech.count + 1
        phrase.message, phrase.part, phrase.event = message, speech.part, speech.event
        phrase.slot, phrase.action = into, action  # type: ignore[assignment]
        phrase.who, phrase.whom, phrase.square, phrase.group = who, whom, square, group
        phrase.card, phrase.count, phrase.amount, phrase.more = card, count, amount, more
        phrase.chance, phrase.margin, phrase.rule = chance, margin, Rule.NONE
        phrase.begins, speech.begins = speech.begins, False
