"""What releasing and publishing share."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import click

from monocalc.cli import BadInput
from monocalc.rules.errors import InputError
from monocalc.site.editions import BuildFailed, public_address, tidy_if_terminated


class GitError(RuntimeError):
    """A git command failed."""


def git(*arguments: str, **settings: str) -> str:
    done = subprocess.run(
        ["git", *arguments], env=os.environ | settings, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise GitError(f"git {shlex.join(arguments)}: {done.stderr.strip()}")
    return done.stdout.strip()


def citable_address() -> str:
    """The site's public address, provided that a citation could name these sources."""
    if not (address := public_address()):
        raise InputError("set MONOCALC_URL to the site's public address: citations point there.")
    if git("status", "--porcelain"):
        raise InputError("there are uncommitted changes, which no citation could name.")
    return address


@contextmanager
def plainly(outcome: str) -> Iterator[None]:
    """Ends a failure with one message."""
    try:
        with tidy_if_terminated():
            yield
    except InputError as error:
        raise BadInput(str(error)) from None
    except (BuildFailed, GitError, OSError) as error:
        raise click.ClickException(f"{outcome}.\n{error}") from None
