"""Simulated figures that ship with the package, so that building the site runs no simulation.

Each is a JSON file that holds its seed, its command, and a fingerprint of everything that it
depends on. Loading takes the fingerprints again, and refuses figures that no longer match.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from monocalc.files import json_lines, write_whole
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, edition_digest, load_edition

FORMAT = 1
PACKAGE = Path(__file__).parent.parent
FOLDER = PACKAGE / "results"
RECIPES = PACKAGE.parent / "scripts" / "recipes"  # which an installed package does not have
# The code that can move a simulated figure. The exact half has its own checks.
_DECIDING = (
    "recipes.",
    "monocalc.engine.",
    "monocalc.games.",
    "monocalc.results.card",
    "monocalc.intervals",
    "monocalc.tables.runs",
)
_IMPORT = re.compile(r"^ *from ((?:monocalc|recipes)[\w.]*) import (\([^)]*\)|.*)", re.M)
_NOT_CODE = re.compile(r'(?s:""".*?""")|(?:^|  )\s*# .*', re.M)


class Stale(RuntimeError):
    """Stored figures are missing, or something that they depend on has changed."""


@dataclass(frozen=True)
class Stored:
    figures: Any  # anything that JSON holds; arrays come back as lists
    seed: int
    command: str  # repeats the run
    inputs: list[dict[str, Any]]  # from `inputs`; saving adds the recipe


def inputs(
    editions: Iterable[Edition], files: Iterable[Path] = (), results: Iterable[str] = ()
) -> list[dict[str, Any]]:
    """What a run depends on besides code, each with its fingerprint.

    `editions` are built-in ones, under the rules that were played. `files` are in the package,
    such as a model. `results` are other stored ones.
    """
    found: list[dict[str, Any]] = [{"result": name} for name in results]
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
    """Store figures as those of today's code."""
    code = {"recipe": name, "fingerprint": _code_digest(name)}
    stored = replace(stored, inputs=[code, *(i for i in stored.inputs if "recipe" not in i)])
    FOLDER.mkdir(exist_ok=True)
    write_whole(path(name), json_lines({"format": FORMAT, **dict(reversed(vars(stored).items()))}))


def load(name: str) -> Stored:
    """The stored figures of this name, if all that they depend on is as it was."""
    stored = read(name)
    if changed := [_named(item) for item in stored.inputs if _has_changed(item)]:
        what = " and ".join(dict.fromkeys(changed))
        raise Stale(
            f"the stored result {name} is stale: {what} changed since its run. "
            f"Run: scripts/regenerate {name}"
        )
    return stored


def read(name: str) -> Stored:
    """The same, stale or not."""
    try:
        record = json.loads(path(name).read_bytes())
        if (version := record.pop("format")) != FORMAT:
            raise ValueError(f"format {version}")
        return Stored(**record)
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        remedy = f"Run: scripts/regenerate {name}"
        raise Stale(f"the stored result {name} cannot be read ({error}). {remedy}") from None


def figures_digest(name: str) -> str:
    return _digest(json.dumps(read(name).figures).encode())


def _named(item: Mapping[str, Any]) -> str:
    if "recipe" in item:
        return "its recipe, or the code that the recipe runs,"
    kind = next(kind for kind in ("edition", "result", "file") if kind in item)
    return f"the {kind} {item[kind]}"


def _has_changed(item: Mapping[str, Any]) -> bool:
    if "recipe" in item:
        return RECIPES.is_dir() and _code_digest(item["recipe"]) != item["fingerprint"]
    try:
        return bool(_fingerprint(item) != item["fingerprint"])
    except (OSError, Stale):
        return True


def _fingerprint(item: Mapping[str, Any]) -> str:
    if "result" in item:
        return figures_digest(item["result"])
    if "file" in item:
        return _digest((PACKAGE / item["file"]).read_bytes())
    return edition_digest(load_edition(item["edition"]).under(**item["rules"]))


@cache
def _code_digest(recipe: str) -> str:
    """Of a recipe and the deciding code that it imports, however indirectly."""
    modules = [f"recipes.{recipe.replace('-', '_')}"]
    for module in modules:  # which grows as it is read
        modules += [found for found in _module(module)[1] if found not in modules]
    return _digest("".join(sorted(_module(module)[0] for module in modules)).encode())


@cache
def _module(name: str) -> tuple[str, set[str]]:
    """A module's code, less its imports and comments, and the deciding names that it imports."""
    root = RECIPES.parent if name.startswith("recipes") else PACKAGE.parent
    file = root / f"{name.replace('.', '/')}.py"
    text = _NOT_CODE.sub("", file.read_text("utf-8")) if file.is_file() else ""
    named = {
        module
        for source, names in _IMPORT.findall(text)
        for module in [source, *(f"{source}.{each}" for each in re.findall(r"\w+", names))]
    }
    code = "\n".join(filter(str.strip, _IMPORT.sub("", text).splitlines()))
    return code, {module for module in named if module.startswith(_DECIDING) and module != __name__}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
