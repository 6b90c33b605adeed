"""Hatch's build hook: a wheel or a source archive records the commit that it was made from."""

import json
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StampHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        found = runpy.run_path(str(Path(self.root, "monocalc/release.py")))
        if version == "editable" or Path(self.root, found["STAMP"]).exists():
            return
        self._folder = TemporaryDirectory()  # removed when the build ends
        stamp = Path(self._folder.name, "stamp")
        stamp.write_text(json.dumps(found["RELEASE"]._asdict()), "utf-8")
        build_data["force_include"][str(stamp)] = found["STAMP"]
