"""`monocalc chart`: save a chart of the site, or the shaded board."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from monocalc import charts
from monocalc.charts.style import CHARTS
from monocalc.cli.commands.table import tables_own_options
from monocalc.cli.options import model_options, progress_bar
from monocalc.files import write_whole
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.tables import runs

BOARD = "board"
_PICTURES = (".svg", ".png", ".pdf")


@click.command("chart")
@click.argument("name", required=False)
@click.argument("file", required=False, type=Path)
@model_options
@click.option("--title", help="In place of the chart's own.")
@click.option("--table", metavar="ID", help="What shades the board.  [default: landing]")
@click.option("--column", help="The figure to draw, or to shade the board by.")
@click.option("--level", help="Of building, such as house3.")
@click.option("--bot", help="Whose games to show.")
@click.option("--players", metavar="N", help="At the table.")
@click.option("--leader", metavar="STREET", help="The street that starts ahead.")
@click.option("--chaser", metavar="STREET", help="The street to compare it with.")
@tables_own_options
def command(edition: Edition, name: str | None, file: Path | None, **options: Any) -> None:
    """Save the chart NAME in FILE. With no NAME, list the charts and their own options.

    FILE ends in .html or .json, or with kaleido installed in .svg, .png or .pdf. The name `board`
    gives the shaded board, as .svg or .png.
    """
    if name is None:
        listed = {key: (found.title, found.options) for key, found in sorted(CHARTS.items())}
        listed[BOARD] = "The board, shaded by a column of a table", ["table", "column"]
        for key, (title, own) in listed.items():
            flags = f"  (--{' --'.join(own)})" * bool(own)
            click.echo(f"{key:{max(map(len, listed))}}  {title}{flags}")
        return
    name = values.choice(name, [*CHARTS, BOARD], "chart")
    if file is None:
        example = f"{name}.svg" if name == BOARD else f"{name}.html"
        raise InputError(f"name a file too, as in: monocalc chart {name} {example}")
    given = {key: value for key, value in options.items() if value is not None}
    runs.progress.set(progress_bar)
    if name == BOARD:
        charts.board(given.pop("table", "landing"), edition=edition, **given).save(file)
    else:
        write_whole(file, _written(name, file, edition=edition, **given))


def _written(name: str, file: Path, **options: Any) -> bytes:
    ending = file.suffix.lower()
    if ending not in (".html", ".json", *_PICTURES):
        raise InputError(f"{file}: a chart is saved as .html, .json, .svg, .png or .pdf.")
    if ending in _PICTURES and not find_spec("kaleido"):
        raise InputError(f"{file}: plotly needs kaleido for that. Run: pip install kaleido")
    figure = charts.chart(name, **options)
    if ending not in _PICTURES:
        config = {"displaylogo": False, "showSendToCloud": False}
        return str(figure.to_html(config) if ending == ".html" else figure.to_json()).encode()
    try:
        return bytes(figure.to_image(ending[1:], scale=2 if ending == ".png" else 1))
    except RuntimeError as error:  # kaleido has found no Chrome
        raise InputError(" ".join(str(error).split())) from None
