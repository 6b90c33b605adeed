"""A figure's mark, and what a later build does with an earlier archive."""

import re
from dataclasses import replace

import pytest

import monocalc
from monocalc.site import archive, assets
from tests.project import contents
from tests.support import refusal

LANDING = monocalc.table("landing")
PAGE = '<link href="../assets/{}/a.css"><p class="since"></p>{}'


def scaled(factor):
    rows = tuple((*row[:2], row[2] * factor, *row[3:]) for row in LANDING.rows)
    return replace(LANDING, rows=rows)


def mark(table, drawn=None):
    return archive.Archive(None).add("here", table, drawn).mark


def test_a_mark_changes_with_what_is_shown_but_not_with_the_machines_last_digits():
    assert mark(scaled(1 + 3e-16), [0.1 + 0.2]) == mark(LANDING, [0.3])
    others = [scaled(1 + 1e-7), replace(LANDING, title="Other"), LANDING.head(5)]
    others += [monocalc.table("landing", "us-classic"), LANDING.sort("rank")]
    assert len({mark(LANDING), mark(LANDING, "bars"), *map(mark, others)}) == 7


def publish(folder, earlier, bundle, **figures):
    """A site of these figures, each in the place of its name. Gives their marks."""
    made = archive.Archive(earlier)
    marks = {place: made.add(place, table, None).mark for place, table in figures.items()}
    files = {
        f"archive/{mark}.html": PAGE.format(bundle, folder.name).encode() for mark in marks.values()
    }
    for path, content in {**files, **made.files(), f"assets/{bundle}/a.css": b""}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    archive.keep(earlier, folder)
    return marks


def test_each_earlier_state_stays_and_says_what_became_of_it(tmp_path):
    def notices(site, marks):
        pages = {p: (site / f"archive/{m}.html").read_text() for p, m in marks.items()}
        assert all(page.endswith("</p>first") for page in pages.values())
        return {p: re.search('since">(.*)</p>', page)[1] for p, page in pages.items()}

    first, second, third = (tmp_path / name for name in ("first", "second", "third"))
    tables = {
        place: LANDING.head(n) for n, place in enumerate(["same", "fixed", "named", "gone"], 1)
    }
    old = publish(first, tmp_path / "none", "a" * 12, **tables)
    changed = {"fixed": scaled(2), "named": replace(tables["named"], title="New")}
    new = publish(second, first, "b" * 12, same=tables["same"], **changed)
    said = notices(second, old)
    assert (said["same"], new["same"]) == ("", old["same"])
    assert re.search(f'been corrected.*href="{new["fixed"]}.html"', said["fixed"])
    assert re.search(f'same numbers.*href="{new["named"]}.html"', said["named"])
    assert "no longer on the site" in said["gone"]

    assert publish(third, second, "c" * 12, **tables) == old  # the correction is taken back
    assert set(notices(third, old).values()) == {""}
    assert old["fixed"] in (third / f"archive/{new['fixed']}.html").read_text()
    assert {path.name[0] for path in (third / "assets").iterdir()} == {"a", "b", "c"}


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2, "current": {}, "states": {}}'])
def test_a_damaged_ledger_stops_a_rebuild(tmp_path, text):
    (tmp_path / "archive").mkdir()
    (tmp_path / archive.LEDGER).write_text(text)
    (tmp_path / ".monocalc-site.json").write_text('{"files": []}')
    before = contents(tmp_path)
    assert "ledger is damaged" in refusal("site", tmp_path)
    assert contents(tmp_path) == before


def test_the_scripts_folder_changes_with_the_engine_and_pages_load_from_no_other(built_site):
    folders = {assets.for_pages({"js/engine.wasm": data}).folder for data in (b"1", b"2", b"1")}
    assert len(folders) == 2
    loose = [
        path
        for path in contents(built_site / "assets")
        if re.search(r"\.(js|css|wasm|woff2)$", path)
    ]
    assert [path for path in loose if not re.search(r"^\w{12}/|\.\w{8}\.min\.", path)] == []
