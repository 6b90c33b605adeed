"""Which monocalc this is: a tagged release, or an untagged build of some commit.

A checkout asks git. A wheel or a source archive carries the answer in a stamp, which
scripts/stamp_hook.py makes by running this file: so it imports only the standard library.
"""

import json
import os
import subprocess
import tomllib
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

STAMP = "monocalc/release.json"
ROOT = Path(__file__).resolve().parents[1]

_SHORT_COMMIT = 10


class Release(NamedTuple):
    number: str  # as pyproject.toml has it
    commit: str = ""  # empty for sources that came without their history
    time: int = 0  # the commit's, never the clock's, so that two builds are the same
    tagged: bool = False  # the commit bears the tag v<number>, and no file differs from it
    modified: bool = False

    @property
    def version(self) -> str:
        """`0.1.0` for a release, and `0.1.0+untagged.<commit>` for anything else."""
        marks = ["untagged", self.commit[:_SHORT_COMMIT], "modified" * self.modified]
        return self.number if self.tagged else f"{self.number}+{'.'.join(filter(None, marks))}"

    @property
    def date(self) -> datetime | None:
        return datetime.fromtimestamp(self.time, UTC) if self.commit else None

    def __str__(self) -> str:
        if self.tagged:
            return f"version {self.number}"
        commit = f"commit {self.commit[:_SHORT_COMMIT]}" if self.commit else "an unknown commit"
        return f"untagged build of {commit}{' with uncommitted changes' * self.modified}"


def release_at(root: Path) -> Release:
    """The release whose `monocalc` folder lies in `root`."""
    if (root / STAMP).is_file():
        return Release(**json.loads((root / STAMP).read_text("utf-8")))
    number = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    # Without a .git of its own, git would describe whatever repository lies around this one.
    head = (root / ".git").exists() and _git(root, "log", "-1", "--format=%H %ct")
    if not head:
        return Release(number)
    commit, time = head.splitlines()[-1].split()
    modified = bool(_git(root, "status", "--porcelain", "--untracked-files=no"))
    tagged = not modified and bool(_git(root, "tag", "--points-at", "HEAD", f"v{number}"))
    return Release(number, commit, int(time), tagged, modified)


def _git(root: Path, *arguments: str) -> str:
    """What git prints; nothing if it is missing or fails."""
    # Inside a git hook, these would point at the hook's repository.
    elsewhere = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    settings = {name: value for name, value in os.environ.items() if name not in elsewhere}
    command = ["git", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(command, cwd=root, env=settings, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode(errors="replace").strip()


RELEASE = release_at(ROOT)
VERSION = RELEASE.version
