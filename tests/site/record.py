"""What the default edition's site has published: its addresses, and its tables' values.

scripts/record runs this module to store them anew.
"""

import json
import lzma
import math
import re
import sys
from fractions import Fraction
from pathlib import Path

STORED = Path(__file__).with_name("record.json.xz")
TOLERANCE = 1e-9  # of the value, or absolute for a value below 1
# What other sites point at. A table as a page shows it has its values from a whole table.
LINKED_FILES = [
    "embed/**/*.html",
    "**/preview.png",
    *(f"data/**/*.{ending}" for ending in ["csv", "json", "md.txt", "tex", "zip"]),
]


def of_site(site):
    addresses = []
    for path in site.rglob("index.html"):
        page = path.relative_to(site).as_posix()
        figures = re.findall(r'class="(?:figures|moved)" id="(.*?)"', path.read_text("utf-8"))
        addresses += [page, *(f"{page}#{anchor}" for anchor in figures)]  # citations lead there
    files = (path for pattern in LINKED_FILES for path in site.glob(pattern))
    addresses += [path.relative_to(site).as_posix() for path in files]
    tables = {
        path.stem: _columns(json.loads(path.read_bytes()))
        for path in sorted(site.glob("data/*.json"))
        if path.with_suffix(".csv").exists()
    }
    return {"pages": sorted(addresses), "tables": tables}


def stored():
    return json.loads(lzma.decompress(STORED.read_bytes()))


def changes(old, new):
    """Whatever was published and is now gone or different."""
    yield from (f"{address} is gone" for address in sorted({*old["pages"]} - {*new["pages"]}))
    for stem, columns in old["tables"].items():
        if stem not in new["tables"]:
            yield f"the table {stem} is gone"
        elif list(new["tables"][stem])[: len(columns)] != list(columns):
            yield f"{stem} no longer starts with the columns {', '.join(columns)}"
        else:
            yield from _changed_cells(stem, columns, new["tables"][stem])


def additions(old, new):
    """Whatever is published and not yet stored."""
    yield from sorted({*new["pages"]} - {*old["pages"]})
    for stem, columns in new["tables"].items():
        if columns.keys() - old["tables"].get(stem, {}).keys():
            yield stem


def _changed_cells(stem, old, new):
    for key, before in old.items():
        if len(before) != len(new[key]):
            yield f"{stem} had {len(before)} rows and has {len(new[key])}"
            return
        for row, (was, now) in enumerate(zip(before, new[key], strict=True), 1):
            numbers = all(isinstance(value, int | float) for value in (was, now))
            near = numbers and math.isclose(was, now, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
            if was != now and not near:
                yield f"{stem}, row {row}, {key}: was {was}, is {now}"


def _columns(table):
    exact = "--exact" in table["command"]

    def compact(cell, kind):
        if exact and isinstance(cell, str) and kind in ("probability", "number"):
            cell = float(Fraction(cell))
        return float(f"{cell:.12g}") if isinstance(cell, float) else cell

    return {
        column["name"]: [compact(row[column["name"]], column["kind"]) for row in table["rows"]]
        for column in table["columns"]
    }


if __name__ == "__main__":
    published = of_site(Path(sys.argv[1]))
    if STORED.exists() and (changed := list(changes(stored(), published))):
        print(*changed, "List any released figure in docs/data/corrections.md.", sep="\n")
    STORED.write_bytes(lzma.compress(json.dumps(published, separators=(",", ":")).encode()))
    print(f"Stored {len(published['tables'])} tables and {len(published['pages'])} addresses.")
