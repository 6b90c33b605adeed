"""What `advise` and `trade` share: a position and a model in, text or JSON out."""

import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import Command, edition_option, format_option, rule_option
from monocalc.game.files.edition_file import load_edition


def valued(command: Callable[..., str | dict[str, Any]]) -> Command:
    """The command receives a `Valuer` of the position, and returns what to print."""

    @click.argument("position")
    @click.option("--model", metavar="FILE", help="A model from `monocalc train`.")
    @edition_option
    @rule_option
    @format_option("text", "json")
    @wraps(command)
    def with_valuer(
        position: str, model: str | None, edition: str | None, rules: dict[str, Any], **others: Any
    ) -> None:
        from monocalc.bots.valuation.network import load_network
        from monocalc.bots.valuation.valuer import Valuer
        from monocalc.cli.advice.words import wrapped
        from monocalc.game.files.position_file import load_position

        network = None if model is None else load_network(Path(model))
        board = None if edition is None else load_edition(edition)
        valuer = Valuer(load_position(position, board, rules), network)
        result = command(valuer, **others)
        if isinstance(result, dict):
            click.echo(
                json.dumps({**result, "notice": valuer.caveat}, indent=2, ensure_ascii=False)
            )
            if valuer.caveat:
                click.echo(valuer.caveat, err=True)
        else:
            click.echo(f"{wrapped(valuer.caveat)}\n\n{result}" if valuer.caveat else result)

    return with_valuer
