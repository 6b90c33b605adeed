"""The catalogue has every message that the code names, and no other."""

import re
import zlib
from collections import Counter

from monocalc.messages import FOLDER
from tests.support import ROOT

TEXT = "\n".join(file.read_text("utf-8") for file in (FOLDER / "en").glob("*.ftl"))
IDS = re.findall(r"(?m)^([a-z][\w-]*) *=", TEXT)
FILES = [*(ROOT / "monocalc").rglob("*.py"), *(ROOT / "monocalc/web/js").rglob("*.js")]
CODE = "\n".join(file.read_text("utf-8") for file in FILES)
OF_KERNELS = {name.lower().replace("_", "-") for name in re.findall(r"message\.([A-Z_]+)", CODE)}


def test_each_message_stands_once_and_has_its_own_code():
    assert Counter(zlib.crc32(name.encode()) for name in IDS).most_common(1)[0][1] == 1


def test_every_message_that_is_said_exists():
    named = re.findall(r'\b(?:say|refusal|mixed)\(\s*"([\w-]+)"', CODE)
    assert {*named, *OF_KERNELS} - set(IDS) == set()


def test_every_message_is_used():
    used = {
        *re.findall(r"""["']([\w-]+)(?=["'])""", CODE),
        *re.findall(r"\{ ([\w-]+) \}", TEXT),
        *OF_KERNELS,
    }
    assert set(IDS) - used == set()
