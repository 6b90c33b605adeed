"""Run the benchmarks. Exits 1 if a target is missed."""

import json
import os
import platform
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from benchmarks.measuring import Result

STORED = Path("monocalc/site/benchmarks.json")
TOPICS = sorted({path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - {"measuring"})


@click.command()
@click.argument("topics", nargs=-1, type=click.Choice(TOPICS))
@click.option("--store", is_flag=True, help="Keep the figures for the site's Speed page.")
def main(topics: tuple[str, ...], store: bool) -> None:
    """Time each piece of work against its baseline, in the same run."""
    results: dict[str, list[Result]] = {}
    for topic in topics or TOPICS:
        click.echo(f"Measuring {topic} ...", err=True)
        results[topic] = list(import_module(f"benchmarks.{topic}").measure())
    everything = [result for found in results.values() for result in found]
    show(everything)
    if store:
        keep(results)
    raise SystemExit(not all(result.met for result in everything))


def show(results: list[Result]) -> None:
    table = Table("Work", "Figure", "Target", "Met", "Measured", show_lines=True)
    for result in results:
        figure = f"{result.figure:,.2f} {result.unit}"
        table.add_row(
            result.work, figure, result.target, "yes" if result.met else "NO", result.detail
        )
    Console(markup=False).print(table)


def keep(results: dict[str, list[Result]]) -> None:
    stored = json.loads(STORED.read_text("utf-8")) if STORED.exists() else {}
    machine = f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}"
    for topic, found in results.items():
        rows = [{**asdict(result), "target": result.target, "met": result.met} for result in found]
        title = (import_module(f"benchmarks.{topic}").__doc__ or topic).splitlines()[0].rstrip(".")
        stored[topic] = {"name": topic, "title": title, "machine": machine, "results": rows}
    STORED.write_text(json.dumps(stored, indent=1, ensure_ascii=False) + "\n", "utf-8")


main(prog_name="scripts/bench")
