"""The figures that `scripts/bench --store` last measured."""

import json
from importlib.resources import files
from typing import Any

from monocalc.site.context import Context
from monocalc.site.registry import macro


@macro
def benchmarks(_: Context) -> list[dict[str, Any]]:
    stored = files("monocalc.site").joinpath("benchmarks.json").read_text("utf-8")
    return list(json.loads(stored).values())
