"""Publish main to the branch gh-pages: the site at its root, with all that was ever cited."""

import re
import shutil
from pathlib import Path
from posixpath import dirname, relpath
from tempfile import TemporaryDirectory

import click
from repository import citable_address, git, plainly

from monocalc.release import RELEASE
from monocalc.rules.errors import InputError
from monocalc.site.archive import forwarding
from monocalc.site.editions import build

BRANCH = "gh-pages"
PAGES_LIMIT = 10**9  # bytes
MOST_FILES = 100_000  # our own limit: Pages gives a deployment ten minutes

# Before there was an archive, each release had a folder, and the site stood under these two.
OLD_HOMES = ("dev", "latest")
_KEPT = re.compile(r"\d+\.\d+\.\d+\w*|versions\.json|CNAME")
_WHOLE_TABLE = re.compile(r"([\w-]+/)?data/[\w-]+\.(csv|json|zip)")


@click.command()
@click.option("--remote", default="origin", show_default=True, help="The git remote to push to.")
def main(remote: str) -> None:
    """Publish this commit's site, with all its editions, to the branch gh-pages."""
    with plainly("nothing was published"):
        publish(remote)


def publish(remote: str) -> None:
    address = citable_address()
    if git("branch", "--show-current") != "main" and tip(remote, "main") != RELEASE.commit:
        raise InputError("only main is published.")
    with TemporaryDirectory() as work:
        earlier, site = Path(work, "earlier"), Path(work, "site")
        earlier.mkdir()
        if parent := tip(remote, BRANCH):
            git("fetch", "--quiet", remote, BRANCH)
            git_in(earlier, "read-tree", "--reset", "-u", parent)
        build(site, address, earlier)
        keep_old_addresses(earlier, site)
        taken = check_room(site)
        git_in(site, "add", "--all", "--force")
        tree, message = git_in(site, "write-tree"), f"Publish {RELEASE}"
    commit = git("commit-tree", tree, "-m", message, *["-p", parent] * bool(parent))
    git("push", "--quiet", remote, f"{commit}:refs/heads/{BRANCH}")
    git("update-ref", f"refs/heads/{BRANCH}", commit)
    click.echo(f"Published {address}\n{taken}")


def tip(remote: str, branch: str) -> str:
    return git("ls-remote", remote, f"refs/heads/{branch}").partition("\t")[0]


def git_in(folder: Path, *arguments: str) -> str:
    """With another folder as the work tree, so that the checkout and its index stay as they are."""
    settings = {"GIT_WORK_TREE": str(folder), "GIT_INDEX_FILE": f"{folder}.index"}
    return git("-c", "core.autocrlf=false", *arguments, **settings)


def keep_old_addresses(earlier: Path, site: Path) -> None:
    for path in list(earlier.iterdir()):
        if _KEPT.fullmatch(path.name):
            path.rename(site / path.name)
    for home in OLD_HOMES:
        for file in (earlier / home).rglob("*.*"):
            name = file.relative_to(earlier / home).as_posix()
            kept, is_page = site / home / name, file.suffix == ".html"
            if is_page or (_WHOLE_TABLE.fullmatch(name) and (site / name).exists()):
                kept.parent.mkdir(parents=True, exist_ok=True)
                if is_page:
                    link = relpath(name, dirname(f"{home}/{name}"))
                    kept.write_bytes(forwarding(link.removesuffix("index.html")))
                else:  # a program follows no page that forwards
                    shutil.copyfile(site / name, kept)


def check_room(site: Path) -> str:
    sizes = [path.stat().st_size for path in site.rglob("*") if path.is_file()]
    taken = (
        f"The site takes {sum(sizes) / 1e6:,.1f} of {PAGES_LIMIT / 1e6:,.0f} MB, "
        f"in {len(sizes):,} of {MOST_FILES:,} files."
    )
    if sum(sizes) > PAGES_LIMIT or len(sizes) > MOST_FILES:
        raise InputError(f"GitHub Pages has no room. {taken} See docs/reference/publishing.md.")
    return taken


if __name__ == "__main__":
    main()
