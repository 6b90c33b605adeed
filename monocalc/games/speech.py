"""The engine's speeches, as text."""

import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from monocalc.engine.game.codes import NONE, Action
from monocalc.engine.words.speech import Part, Phrase, Rule, Slot, Speech
from monocalc.games.setup import all_cards
from monocalc.messages import caption, catalogue, listing, say
from monocalc.rules.edition import Edition
from monocalc.runtime.records import fields

Written = dict[str, Any]  # a phrase with names in place of its codes, as the browser has it

_ENUMS = {"part": Part, "slot": Slot, "action": Action, "rule": Rule}


class Told(list[tuple[Part, str]]):
    """Paragraphs, each with what it is for."""

    rule = ""  # of the guide, that the reason names

    def of(self, *parts: Part) -> list[str]:
        return [text for part, text in self if part in parts]

    def joined(self, *parts: Part) -> str:
        return " ".join(self.of(*parts))


def phrases_in(speech: Speech) -> list[Written]:
    def written(phrase: Phrase) -> Written:
        plain = {name: getattr(phrase, name) for name in fields(Phrase)}
        named = {name: kind(plain[name]).name.lower() for name, kind in _ENUMS.items()}
        return plain | named | {"message": _messages()[phrase.message]}

    return list(map(written, speech.phrases[: speech.count]))


def tell(edition: Edition, names: Sequence[str], phrases: Iterable[Written]) -> Told:
    sentences: list[tuple[Written, list[Written]]] = []
    for phrase in phrases:
        if phrase["slot"] == "sentence":
            sentences.append((phrase, []))
        else:
            sentences[-1][1].append(phrase)
    told = Told()
    for phrase, items in sentences:
        lists = dict.fromkeys(("list", "gives", "gets"), listing([]))
        for slot, alike in groupby(items, lambda item: item["slot"]):
            lists[slot] = listing(_said(edition, names, item) for item in alike)
        text = _said(edition, names, phrase | lists)
        told.rule = phrase["rule"] if phrase["part"] == "rule" else told.rule
        if phrase["begins"] or not told:
            told.append((Part[phrase["part"].upper()], text))
        else:
            told[-1] = told[-1][0], f"{told[-1][1]} {text}"
    return told


def _said(edition: Edition, names: Sequence[str], phrase: Written) -> str:
    about = {key: "" if phrase[key] == NONE else names[phrase[key]] for key in ("who", "whom")}
    if (square := phrase["square"]) != NONE:
        about |= {"square": edition.labels[square], "name": edition.names[square]}
    if phrase["group"] != NONE:
        group = list(edition.groups.values())[phrase["group"]]
        about |= {"set": group.name, "set_kind": group.kind.value, "size": str(len(group.squares))}
    if phrase["card"] != NONE:
        about["card"] = caption(edition, all_cards(edition)[phrase["card"]])
    return say(phrase["message"], edition, **(phrase | about))


@cache
def _messages() -> dict[int, str]:
    names = (entry.id.name for entry in catalogue().body if hasattr(entry, "id"))
    return {zlib.crc32(name.encode()): name for name in names}
