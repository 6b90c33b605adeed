"""Publish with mike: main to dev/, and a release once, to a folder that never changes again."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from mike import commands, git_utils
from packaging.version import Version

from monocalc.cli import BadInput
from monocalc.game.errors import InputError
from monocalc.site.editions import BuildFailed, build_all, public_address
from monocalc.tables.release import RELEASE

BRANCH, UNTAGGED, NEWEST = "gh-pages", "dev", "latest"


@click.command()
@click.option("--remote", default="origin", show_default=True, help="The git remote to push to.")
def main(remote: str) -> None:
    """Publish this commit's site, with all its editions, to the branch gh-pages."""
    try:
        publish(remote)
    except InputError as error:
        raise BadInput(str(error)) from None
    except (BuildFailed, git_utils.GitError) as error:
        raise click.ClickException(f"nothing was published.\n{error}") from None


def publish(remote: str) -> None:
    on_main = git("branch", "--show-current") == "main"
    if not (address := public_address()):
        raise InputError("set MONOCALC_URL to the site's public address: citations point there.")
    if git("status", "--porcelain"):
        raise InputError("there are uncommitted changes, which no citation could name.")
    if not (on_main or RELEASE.tagged):
        raise InputError(f"only main and the tag v{RELEASE.number} (see pyproject.toml) publish.")

    releases = published_releases(remote)
    folders = [UNTAGGED] * on_main
    if RELEASE.tagged and RELEASE.number in releases:
        if releases[RELEASE.number] != RELEASE.commit:
            raise InputError(f"{RELEASE.number} is frozen at another commit: raise the version.")
        click.echo(f"{RELEASE.number} is published already, and stays as it is.")
    elif RELEASE.tagged:
        folders.append(RELEASE.number)
        releases[RELEASE.number] = RELEASE.commit
    if not folders:
        return

    newest = max(releases, key=Version, default=None)
    with TemporaryDirectory() as work:
        site = Path(work, "site")
        # While main stands at a release, its citations too point to the frozen address.
        build_all(site, f"{address}{RELEASE.number if RELEASE.tagged else UNTAGGED}/")
        for folder in folders:
            with commands.deploy(
                {"site_dir": str(site)},
                folder,
                aliases=[NEWEST] * (folder == newest),
                update_aliases=True,
                message=f"Publish {RELEASE} to {folder}/",
                allow_empty=True,
                set_props=[("commit", RELEASE.commit)],
            ):
                pass  # mike leaves the building to its caller, and commits the result
    commands.set_default(NEWEST if newest else UNTAGGED, allow_empty=True)
    git_utils.push_branch(remote, BRANCH)
    click.echo("\n".join(f"Published {address}{folder}/" for folder in folders))


def published_releases(remote: str) -> dict[str, str]:
    """The commit of each release. The local branch is first made the same as the remote's."""
    if git("ls-remote", "--heads", remote, BRANCH):
        git("fetch", "--quiet", remote, f"+{BRANCH}:{BRANCH}")
    else:
        git("update-ref", "-d", f"refs/heads/{BRANCH}")
    found = (info for info in commands.list_versions(BRANCH) if str(info.version) != UNTAGGED)
    return {str(info.version): info.get_property("commit") for info in found}


def git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise git_utils.GitError(f"git {arguments[0]} failed", done.stderr)
    return done.stdout.strip()


if __name__ == "__main__":
    main()
