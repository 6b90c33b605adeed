"""Names as people type them. The cases in tests/game/typed.toml hold `names.js` to this too."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

SHORT_FORMS = {
    "ave": ("avenue",),
    "blvd": ("boulevard",),
    "gdns": ("gardens",),
    "ln": ("lane",),
    "mt": ("mount",),
    "rd": ("road",),
    "rr": ("railroad", "railway"),
    "st": ("saint", "street"),
    "stn": ("station",),
}
_SHORT = {word: short for short, words in SHORT_FORMS.items() for word in words}
_FILLERS = ("and", "the")
# Without the keys for them, people drop a letter's mark or write it out: Munchner, Muenchner.
_UNMARKED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "\u0131": "i"}
)
_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})

Words = tuple[str, ...]


def fitting(given: str, names: Sequence[str]) -> list[int]:
    """The indices of the names that `given` fits best: in full, by whole words, or loosely."""
    for fits in (_is_all_of, _is_words_of, _is_short_for):
        if found := [at for at, name in enumerate(names) if _words(given) and fits(given, name)]:
            return found
    return []


def spelling(given: str, names: Sequence[str]) -> list[int]:
    """The indices of the names that `given` spells in full."""
    exact = [at for at, name in enumerate(names) if _words(given) and _is_all_of(given, name)]
    typed = _in_short(given)
    return exact or [at for at, name in enumerate(names) if typed & _in_short(name)]


def _is_all_of(given: str, name: str) -> bool:
    return "".join(_words(given)) == "".join(_words(name))


def _is_words_of(given: str, name: str) -> bool:
    """One letter is no word: `b` begins Baltic as much as B. & O."""
    typed = " ".join(_words(given))
    return len(typed) > 1 and f" {typed} " in f" {' '.join(_words(name))} "


def _is_short_for(given: str, name: str) -> bool:
    """Some words in a row, each begun or abbreviated (`Penn RR`), or all run together (`BO`)."""
    runs = (words[start:] for words in _spellings(name) for start in range(len(words)))
    return any(
        (len(typed) <= len(run) and all(map(_stands_for, typed, run)))
        or "".join(typed) in accumulate(run)
        for run in runs
        for typed in _spellings(given)
    )


def _stands_for(typed: str, word: str) -> bool:
    return word.startswith(typed) or _SHORT.get(typed, typed) == _SHORT.get(word, word)


def _in_short(name: str) -> set[str]:
    return {"".join(_SHORT.get(word, word) for word in words) for words in _spellings(name)}


@lru_cache(maxsize=4096)
def _spellings(name: str) -> frozenset[Words]:
    lower = unicodedata.normalize("NFC", name.casefold())
    forms = [_words(form.translate(_UNMARKED)) for form in (lower, lower.translate(_WRITTEN_OUT))]
    forms += [tuple(word for word in words if word not in _FILLERS) for words in forms]
    return frozenset(filter(None, forms))


@lru_cache(maxsize=4096)
def _words(name: str) -> Words:
    """Without case, accents or punctuation: `B. & O.` and `b&o` are `b`, `o`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    kept = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return tuple(re.findall(r"[^\W_]+", kept))
