"""Make a release: its version, date and address go into the sources, which are then tagged."""

import re
from datetime import UTC, datetime

import click
from repository import citable_address, git, plainly

from monocalc.release import ROOT
from monocalc.rules.errors import InputError, quoted


@click.command()
@click.argument("version")
def main(version: str) -> None:
    """Write VERSION into pyproject.toml and CITATION.cff, commit them, and tag the commit."""
    with plainly("the release was not made"):
        release(version.removeprefix("v"))


def release(version: str) -> None:
    if not re.fullmatch(r"(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*)){2}((a|b|rc)[0-9]+)?", version):
        raise InputError(f"expected a version such as 1.2.3, not {quoted(version)}.")
    address, tag = citable_address(), f"v{version}"
    if git("tag", "--list", tag):
        raise InputError(f"{version} is released already: choose another version.")

    now = datetime.now(UTC).replace(microsecond=0)
    cited = f'version: {version}\ndate-released: "{now.date()}"\nurl: "{address}"\n'
    edits = {
        "pyproject.toml": (r'^version = ".*"\n', f'version = "{version}"\n'),
        "CITATION.cff": (r"(^(version|date-released|url): .*\n)+", cited),
    }
    try:
        for name, (old, new) in edits.items():
            text = (ROOT / name).read_text("utf-8")
            (ROOT / name).write_text(re.sub(old, new, text, count=1, flags=re.M), "utf-8")
        # The site's citations take their date from the commit, so it is the same moment.
        git("commit", "--all", f"--message=Release {version}", GIT_COMMITTER_DATE=now.isoformat())
    finally:
        git("checkout", "HEAD", "--", *edits)  # undoes the edits if they were not committed
    git("tag", "--annotate", f"--message=Release {version}", tag)
    click.echo(f"Tagged {tag}. To publish it: git push --atomic origin HEAD {tag}")


if __name__ == "__main__":
    main()
