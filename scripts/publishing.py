"""Publish with mike: main to dev/, and a release once, to a folder that never changes again."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml
from mike import commands, git_utils
from packaging.version import Version
from repository import citable_address, git, plainly

from monocalc.release import RELEASE, ROOT
from monocalc.rules.errors import InputError
from monocalc.site.editions import build_all

BRANCH, UNTAGGED, NEWEST = "gh-pages", "dev", "latest"
PAGES_LIMIT = 10**9  # bytes


@click.command()
@click.option("--remote", default="origin", show_default=True, help="The git remote to push to.")
def main(remote: str) -> None:
    """Publish this commit's site, with all its editions, to the branch gh-pages."""
    with plainly("nothing was published"):
        publish(remote)


def publish(remote: str) -> None:
    address, on_main = citable_address(), is_main(remote)
    if not (on_main or RELEASE.tagged):
        raise InputError(f"only main and the tag v{RELEASE.number} (see pyproject.toml) publish.")
    # While main stands at a release, its citations too point to the frozen address.
    cited = f"{address}{RELEASE.number if RELEASE.tagged else UNTAGGED}/"

    releases = published_releases(remote)
    folders = [UNTAGGED] * on_main
    if RELEASE.tagged and RELEASE.number in releases:
        if releases[RELEASE.number] != RELEASE.commit:
            raise InputError(f"{RELEASE.number} is frozen at another commit: raise the version.")
        click.echo(f"{RELEASE.number} is published already, and stays as it is.")
    elif RELEASE.tagged:
        if yaml.safe_load((ROOT / "CITATION.cff").read_bytes()).get("url") != cited:
            raise InputError(f"CITATION.cff does not point to {cited}: tag with scripts/release.")
        folders.append(RELEASE.number)
        releases[RELEASE.number] = RELEASE.commit
    if not folders:
        return

    newest = max(releases, key=Version, default=None)
    with TemporaryDirectory() as work:
        site = Path(work, "site")
        build_all(site, cited)
        for folder in folders:
            with commands.deploy(
                {"site_dir": str(site)},
                folder,
                aliases=[NEWEST] * (folder == newest),
                update_aliases=True,
                alias_type=commands.AliasType.copy,  # Pages follows no link, and redirects no file
                message=f"Publish {RELEASE} to {folder}/",
                allow_empty=True,
                set_props=[("commit", RELEASE.commit)],
            ):
                pass  # mike leaves the building to its caller, and commits the result
    set_front(NEWEST if newest else UNTAGGED)
    if (size := published_size()) > PAGES_LIMIT:
        raise InputError(
            f"the site would take {size / 1e6:,.0f} MB, and GitHub Pages holds "
            f"{PAGES_LIMIT / 1e6:,.0f} MB. See docs/reference/publishing.md."
        )
    git_utils.push_branch(remote, BRANCH)
    click.echo("\n".join(f"Published {address}{folder}/" for folder in folders))
    click.echo(f"All versions take {size / 1e6:,.0f} of {PAGES_LIMIT / 1e6:,.0f} MB.")


def is_main(remote: str) -> bool:
    """A tag at main's tip counts: Pages deploys a commit once, so both its jobs must do it all."""
    tip = git("ls-remote", remote, "refs/heads/main").partition("\t")[0]
    return git("branch", "--show-current") == "main" or tip == RELEASE.commit


def published_releases(remote: str) -> dict[str, str]:
    """The commit of each release. The local branch is first made the same as the remote's."""
    if git("ls-remote", "--heads", remote, BRANCH):
        git("fetch", "--quiet", remote, f"+{BRANCH}:{BRANCH}")
    else:
        git("update-ref", "-d", f"refs/heads/{BRANCH}")
    found = (info for info in commands.list_versions(BRANCH) if str(info.version) != UNTAGGED)
    return {str(info.version): info.get_property("commit") for info in found}


def set_front(folder: str) -> None:
    """The root leads to this folder, and has its 404 page: Pages looks for one nowhere else."""
    commands.set_default(folder, allow_empty=True)
    page = git_utils.read_file(BRANCH, f"{folder}/404.html")
    with git_utils.Commit(BRANCH, f"Use the 404 page of {folder}/", allow_empty=True) as commit:
        commit.add_file(git_utils.FileInfo("404.html", page))


def published_size() -> int:
    return sum(int(line.split()[3]) for line in git("ls-tree", "-r", "-l", BRANCH).splitlines())


if __name__ == "__main__":
    main()
