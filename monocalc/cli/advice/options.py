"""What `advise` and `trade` share: a position and a model in, text or JSON out."""

import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import Command, Whole, edition_option, format_option, rule_option
from monocalc.rules.edition_file import load_edition

MOST_TRIALS = 100_000

trials_option = click.option(
    "--trials",
    type=Whole(0, MOST_TRIALS),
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
        from monocalc.cli.advice.words import wrapped
        from monocalc.games.adviser import Adviser
        from monocalc.games.models import load_network
        from monocalc.rules.position_file import load_position

        network = None if model is None else load_network(Path(model))
        board = None if edition is None else load_edition(edition)
        adviser = Adviser(load_position(position, board, rules), network, trials)
        result, caveat = command(adviser, **others), adviser.valuer.caveat
        if isinstance(result, dict):
            result |= {"trials": adviser.trials, "notice": caveat}
            click.echo(json.dumps(result, indent=2, ensure_ascii=False))
            if caveat:
                click.echo(caveat, err=True)
        else:
            click.echo(f"{wrapped(caveat)}\n\n{result}" if caveat else result)

    return with_adviser
