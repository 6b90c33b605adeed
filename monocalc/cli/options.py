"""What several commands share: their options, and a progress bar."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from monocalc.rules import values
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION, load_edition
from monocalc.rules.errors import InputError, quoted, within
from monocalc.rules.switches import CONVENTIONS, JAIL_TRIES, SWITCHES, read_switches
from monocalc.rules.values import LARGEST_SEED
from monocalc.runtime.threads import MOST_JOBS

Command = Callable[..., None]


class Whole(click.ParamType):  # type: ignore[type-arg]
    """A whole number within bounds. `1e9` and `1_000_000` are accepted."""

    name = "n"

    def __init__(self, least: int = 1, most: int = 10**15) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        with within(param.opts[0] if param else "number"):
            return values.whole(value, self.least, self.most)


def read_rules(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    with within(option.opts[0]):
        for pair in given:
            if "=" not in pair:
                raise InputError(f"expected NAME=VALUE, such as cards=false, not {quoted(pair)}.")
        return read_switches(dict(pair.split("=", 1) for pair in given))


edition_option = click.option(
    "--edition",
    metavar="NAME|FILE",
    help=f"{', '.join(BUILT_IN)}, or an edition file.  [default: {DEFAULT_EDITION}]",
)
jobs_option = click.option(
    "--jobs", type=Whole(1, MOST_JOBS), help="Processor cores to use.  [default: all]"
)
seed_option = click.option(
    "--seed",
    type=Whole(0, LARGEST_SEED),
    default=0,
    show_default=True,
    help="The same seed gives the same dice.",
)


def rule_option(command: Command) -> Command:
    """The command receives `--convention` and `--rule` together, as `rules`."""

    @click.option("--convention", metavar="|".join(CONVENTIONS), help="A named set of rules.")
    @click.option(
        "--rule",
        "rules",
        metavar="NAME=VALUE",
        multiple=True,
        callback=read_rules,
        help=f"Change a rule. May be repeated. The rules are: {', '.join(SWITCHES)}.",
    )
    @wraps(command)
    def with_rules(convention: str | None, rules: dict[str, Any], **others: Any) -> None:
        command(rules=read_switches({"convention": convention}) | rules, **others)

    return with_rules


def model_options(command: Command) -> Command:
    """The options that choose a board and its rules. The command receives them as `edition`."""

    @edition_option
    @click.option(
        "--jail",
        metavar="|".join(JAIL_TRIES),
        help="What a player does in jail: short pays at once, long stays as long as allowed, "
        "and 1 or 2 tries for doubles that many times.  [default: short]",
    )
    @click.option("--sides", metavar="N", help="Sides on each die, 2 to 100.  [default: 6]")
    @rule_option
    @wraps(command)
    def with_edition(
        edition: str | None,
        jail: str | None,
        sides: str | None,
        rules: dict[str, Any],
        **others: Any,
    ) -> None:
        board = load_edition(DEFAULT_EDITION if edition is None else edition)
        command(board.under(**{"jail": jail, "sides": sides, **rules}), **others)

    return with_edition


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, with the first of these as its default."""
    return click.option(
        "--format",
        metavar="|".join(formats),
        default=formats[0],
        show_default=True,
        callback=lambda _, __, given: values.choice(given, formats, "format"),
        help="How to write the result.",
    )


trials_option = click.option(
    "--trials",
    type=Whole(0, 100_000),
    metavar="N",
    help="How many games the bots play to test each choice. 0 gives a rough answer at once.  "
    "[default: 400 for four players]",
)


def advised(command: Callable[..., str | dict[str, Any]]) -> Command:
    """The command receives an `Adviser` for the position, and returns what to print."""

    @click.argument("position")
    @click.option("--model", metavar="FILE", help="Use a model made by `monocalc train`.")
    @trials_option
    @edition_option
    @rule_option
    @format_option("text", "json")
    @wraps(command)
    def with_adviser(
        position: str,
        model: str | None,
        trials: int | None,
        edition: str | None,
        rules: dict[str, Any],
        **others: Any,
    ) -> None:
        from monocalc.cli.text import wrapped
        from monocalc.games.adviser import Adviser
        from monocalc.games.models import load_network
        from monocalc.rules.position_file import load_position

        network = None if model is None else load_network(Path(model))
        board = None if edition is None else load_edition(edition)
        adviser = Adviser(load_position(position, board, rules), network, trials)
        result, caveat = command(adviser, **others), adviser.network.caveat(adviser.edition)
        if isinstance(result, dict):
            result |= {"trials": adviser.trials, "notice": caveat}
            click.echo(json.dumps(result, indent=2, ensure_ascii=False))
            if caveat:
                click.echo(caveat, err=True)
        else:
            click.echo(f"{wrapped(caveat)}\n\n{result}" if caveat else result)

    return with_adviser


@contextmanager
def progress_bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done."""
    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task(doing, total=total))
