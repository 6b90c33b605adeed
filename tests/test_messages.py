"""Each language's catalogue has every message that the code names, and no other."""

import re
import zlib
from collections import Counter

import pytest
from fluent.syntax import ast, parse

from monocalc.messages import FOLDER, LANGUAGES
from monocalc.site.macros.tools import _OWN_MESSAGES
from monocalc.site.tools import words_data
from tests.support import ROOT

ENGLISH_ONLY = {"terminal", "mix"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
TEXT = "\n".join(file.read_text("utf-8") for file in (FOLDER / "en").glob("*.ftl"))
IDS = re.findall(r"(?m)^([a-z][\w-]*) *=", TEXT)
SCRIPTS = ROOT / "monocalc/web/js"
FILES = [
    *(ROOT / "monocalc").rglob("*.py"),
    *SCRIPTS.rglob("*.js"),
    *(ROOT / "monocalc/site/templates").glob("*.html"),
    *(ROOT / "docs/overrides").rglob("*.html"),
]
CODE = "\n".join(file.read_text("utf-8") for file in FILES)
OF_KERNELS = {name.lower().replace("_", "-") for name in re.findall(r"message\.([A-Z_]+)", CODE)}
SAID = re.compile(r'\b(?:say|refusal|mixed)\(\s*"([\w-]+)"')


def catalogue(language):
    """By file, then by id. A term, such as -bank, is a language's own helper."""
    files = {f.stem: parse(f.read_text("utf-8")).body for f in (FOLDER / language).glob("*.ftl")}
    assert [e.content for body in files.values() for e in body if isinstance(e, ast.Junk)] == []
    return {
        name: {entry.id.name: entry for entry in body if isinstance(entry, ast.Message)}
        for name, body in files.items()
    }


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    children = node if isinstance(node, list) else getattr(node, "__dict__", {}).values()
    for child in children:
        yield from nodes(child, kind)


def variables(message, others):
    """Those that it reads, itself or through another message."""
    found = {node.id.name for node in nodes(message, ast.VariableReference)}
    for node in nodes(message, ast.MessageReference):
        found |= variables(others[node.id.name], others)
    return found


def cases(message):
    """The codes that it has words for. Plurals and persons differ from language to language."""
    keys = (variant.key for variant in nodes(message, ast.Variant) if not variant.default)
    return {key.name for key in keys if isinstance(key, ast.Identifier)} - {*PLURALS, "you", "bank"}


def flat(files):
    return {name: message for messages in files.values() for name, message in messages.items()}


def test_each_message_stands_once_and_has_its_own_code():
    codes = Counter(zlib.crc32(name.encode()) for name in IDS)
    assert [name for name in IDS if codes[zlib.crc32(name.encode())] > 1] == []


def test_every_message_that_is_said_exists():
    assert {*SAID.findall(CODE), *OF_KERNELS} - set(IDS) == set()


def test_every_message_is_used():
    used = {
        *re.findall(r"""["']([\w-]+)(?=["'])""", CODE),
        *re.findall(r"\{ ([\w-]+) \}", TEXT),
        *OF_KERNELS,
    }
    assert set(IDS) - used == set()


def imported_by(script, seen):
    seen.add(script)
    for path in re.findall(r'(?:from |import\()"(\.[^"]+)"', script.read_text("utf-8")):
        other = (script.parent / path).resolve()
        if other not in seen and other.is_relative_to(SCRIPTS) and other.exists():
            imported_by(other, seen)
    return seen


@pytest.mark.parametrize("tool", sorted(file.stem for file in (SCRIPTS / "tools").glob("*.js")))
def test_a_tool_loads_the_messages_that_its_own_scripts_say(tool):
    scripts = imported_by(SCRIPTS / f"tools/{tool}.js", set())
    own = [script for script in scripts if script.parent.name == tool or script.stem == tool]
    said = {name for script in own for name in SAID.findall(script.read_text("utf-8"))}
    loaded = words_data("en", *_OWN_MESSAGES.get(tool, ()))["messages"]
    assert said - set(re.findall(r"(?m)^([a-z][\w-]*) *=", loaded)) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_messages_of_english_and_no_others(language):
    english = {name: set(ids) for name, ids in catalogue("en").items() if name not in ENGLISH_ONLY}
    assert {name: set(ids) for name, ids in catalogue(language).items()} == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_every_case_and_figure_and_reads_only_what_it_is_given(language):
    english, own = flat(catalogue("en")), flat(catalogue(language))
    persons, of_a_set = {"who_is", "whom_is"}, {"set_kind", "size"}
    faults = []
    for name, message in own.items():
        given, read = variables(english[name], english), variables(message, own)
        allowed = given | persons | (of_a_set if "set" in given else set()) | {"key"}
        faults += [(name, "reads", each) for each in read - allowed]
        faults += [(name, "drops", each) for each in given - read - persons - of_a_set]
        faults += [(name, "lacks", each) for each in cases(english[name]) - cases(message)]
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_is_left_in_english(language):
    def sentences(language):
        texts = nodes(list(flat(catalogue(language)).values()), ast.TextElement)
        return {text.value for text in texts if len(re.findall(r"[a-z]{2,}", text.value)) > 2}

    assert sentences(language) & sentences("en") == set()
