"""A small copy of the project in a git repository of its own, to tag, package and publish."""

import os
import re
import shutil
import subprocess
import sys

from tests.support import ROOT, need_tool

COMMITTED = "2031-02-03T04:05:06Z"
HOME_PAGE = '# Home\n\n{{ table("landing", top=1) }}\n'


def git(folder, *arguments):
    who = {
        f"GIT_{role}_{key}": value
        for role in ("AUTHOR", "COMMITTER")
        for key, value in {"NAME": "Test", "EMAIL": "test@example.org", "DATE": COMMITTED}.items()
    }
    settings = {**os.environ, **who, "GIT_CONFIG_GLOBAL": os.devnull}
    command = [need_tool("git", how="install it"), *map(str, arguments)]
    return subprocess.check_output(command, cwd=folder, env=settings, text=True).strip()


def commit(folder):
    """Commit everything, making the repository if need be, and give the commit."""
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message=Change")
    return git(folder, "rev-parse", "HEAD")


def set_version(folder, number):
    path = folder / "pyproject.toml"
    text = re.sub(r'(?m)^version = ".*"', f'version = "{number}"', path.read_text("utf-8"))
    path.write_text(text, "utf-8")


def copy_project(folder, pages=False):
    """Version 7.0.0. Without `pages`, its site has little but a home page, and builds quickly."""
    for name in ["monocalc", "scripts", "docs"]:
        left_out = ["__pycache__", *(["*.md"] if name == "docs" and not pages else [])]
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*left_out))
    for name in [
        "pyproject.toml",
        "mkdocs.yml",
        "README.md",
        "LICENSE",
        "CITATION.cff",
        ".gitignore",
    ]:
        shutil.copy(ROOT / name, folder)
    if not pages:
        config = (folder / "mkdocs.yml").read_text("utf-8")
        (folder / "mkdocs.yml").write_text(re.sub(r"(?m)^nav:\n( .*\n)+", "", config), "utf-8")
        (folder / "docs/index.md").write_text(HOME_PAGE)
        (folder / "docs/properties/_deed.md").write_text("---\ntitle: Deed\n---\n")
    set_version(folder, "7.0.0")
    commit(folder)
    return folder


def python(package, *arguments, cwd=None, **settings):
    """Run Python with the monocalc that lies in the folder `package`."""
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd or package,
        env={**os.environ, "PYTHONPATH": str(package), **settings},
        capture_output=True,
        text=True,
        check=False,
    )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
