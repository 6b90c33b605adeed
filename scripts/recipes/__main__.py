"""Find the recipes, and run those that are named or stale."""

from importlib import import_module
from pkgutil import iter_modules

import click

import recipes
from monocalc.results import stored

NAMES = [m.name.replace("_", "-") for m in iter_modules(recipes.__path__) if m.name[0] != "_"]


def stale() -> dict[str, str]:
    """What is wrong with each result that does not load."""
    faults = {}
    for name in NAMES:
        try:
            stored.load(name)
        except stored.Stale as error:
            faults[name] = str(error)
    return faults


def regenerate(name: str) -> None:
    click.echo(f"Running {name} ...", err=True)
    stored.save(name, import_module(f"recipes.{name.replace('-', '_')}").run())
    stored.load(name)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--check", is_flag=True, help="Run nothing, and fail if a result is stale.")
@click.option(
    "--keep",
    is_flag=True,
    help="Run nothing, and keep the figures: only after a change to code that cannot move any.",
)
def main(names: tuple[str, ...], check: bool, keep: bool) -> None:
    """Run the simulations behind the stored results again: those named, or else the stale ones."""
    if keep:
        for name in names or NAMES:
            stored.save(name, stored.read(name))
    elif not check:
        for name in names:
            regenerate(name)
        # One result can be another's input, so staleness is judged afresh after each run.
        while not names and (waiting := stale()):
            regenerate(next(iter(waiting)))
    if faults := stale():
        click.echo("\n".join(faults.values()), err=True)
        raise SystemExit(int(check or keep))
    click.echo("Every stored result is up to date.", err=True)


if __name__ == "__main__":  # and not in a worker
    main(prog_name="scripts/regenerate")
