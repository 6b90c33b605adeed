"""The command line. Results go to standard output; progress and errors to standard error."""

import errno
import io
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from monocalc.cli import commands
from monocalc.rules.errors import InputError, unknown

_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    """Loads only the command that is asked for, and turns bad input into one message."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            if error.errno not in _NO_ROOM:
                raise
            _give_up_output()
            BadInput(f"the output cannot be written: {error.strerror}.").show()
            sys.exit(BadInput.exit_code)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing:
            raise unknown("command", args[0], self.list_commands(ctx))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise BadInput(str(error)) from None


def _give_up_output() -> None:
    """Drop what cannot be written, or Python tries again as it exits, and complains."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="monocalc")
def main() -> None:
    """The mathematics of Monopoly."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a redirected £ is the same on every system
