"""Simulated figures that ship with the package, so that building the site runs no simulation.

Each is a JSON file that holds its seed, its command, and a fingerprint of everything that it
depends on. Loading takes the fingerprints again, and refuses figures that no longer match.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from monocalc.game.edition import Edition
from monocalc.game.files.edition_file import BUILT_IN, load_edition
from monocalc.play.whole_files import write_json

FORMAT = 1
PACKAGE = Path(__file__).parent.parent
FOLDER = PACKAGE / "play" / "results"

_COSMETIC = ("notes", "colour", "railroad_word", "source", "own_rules")


class Stale(RuntimeError):
    """Stored figures are missing, or something that they depend on has changed."""


@dataclass(frozen=True)
class Stored:
    figures: Any  # anything that JSON holds; arrays come back as lists
    seed: int
    command: str  # repeats the run
    inputs: list[dict[str, Any]]  # from `inputs`


def inputs(
    editions: Iterable[Edition], simulators: Iterable[ModuleType], files: Iterable[Path] = ()
) -> list[dict[str, Any]]:
    """What a run depends on, each with its fingerprint.

    `editions` are built-in ones, under the rules that were played. Each of `simulators` is a
    module that has a `VERSION`. `files` are in the package, such as a model.
    """
    found: list[dict[str, Any]] = [{"simulator": module.__name__} for module in simulators]
    found += [{"file": file.resolve().relative_to(PACKAGE.resolve()).as_posix()} for file in files]
    for edition in dict.fromkeys(editions):
        own = vars(edition.own_rules)
        rules = {name: value for name, value in vars(edition.rules).items() if value != own[name]}
        if edition.source not in BUILT_IN or load_edition(edition.source).under(**rules) != edition:
            raise ValueError(f"stored figures need a built-in edition, not {edition.source}.")
        found.append({"edition": edition.source, "rules": rules})
    return [{**item, "fingerprint": _fingerprint(item)} for item in found]


def path(name: str) -> Path:
    return FOLDER / f"{name}.json"


def save(name: str, stored: Stored) -> None:
    FOLDER.mkdir(exist_ok=True)
    write_json(path(name), {"format": FORMAT, **dict(reversed(vars(stored).items()))})


def load(name: str) -> Stored:
    """The stored figures of this name, if all that they depend on is as it was."""
    remedy = f"Run: scripts/regenerate {name}"
    try:
        record = json.loads(path(name).read_bytes())
        if (version := record.pop("format")) != FORMAT:
            raise ValueError(f"format {version}")
        stored = Stored(**record)
        changed = [_named(item) for item in stored.inputs if _has_changed(item)]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise Stale(f"the stored result {name} cannot be read ({error}). {remedy}") from None
    if changed:
        what = " and ".join(dict.fromkeys(changed))
        raise Stale(f"the stored result {name} is stale: {what} changed since its run. {remedy}")
    return stored


def _named(item: Mapping[str, Any]) -> str:
    kind = next(kind for kind in ("edition", "simulator", "file") if kind in item)
    return f"the {kind} {item[kind]}"


def _has_changed(item: Mapping[str, Any]) -> bool:
    try:
        return bool(_fingerprint(item) != item["fingerprint"])
    except (OSError, ImportError):
        return True


def _fingerprint(item: Mapping[str, Any]) -> str:
    if "simulator" in item:
        return f"version {import_module(item['simulator']).VERSION}"
    if "file" in item:
        return _digest((PACKAGE / item["file"]).read_bytes())
    return edition_digest(load_edition(item["edition"]).under(**item["rules"]))


@cache
def edition_digest(edition: Edition) -> str:
    # Empty fields and the usual two dice are left out, so that a new switch makes nothing stale.
    def telling(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {k: v for k, v in pairs if v and k not in _COSMETIC and (k, v) != ("dice", 2)}

    data = asdict(edition, dict_factory=telling)
    return _digest(json.dumps(data, sort_keys=True).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
