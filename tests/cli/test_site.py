"""`monocalc site`: what it refuses, what it leaves alone, and that it works once installed."""

import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from itertools import product

import psutil
import pytest

from monocalc.rules.edition_file import BUILT_IN
from monocalc.runtime.host import WASM
from monocalc.runtime.threads import cores
from monocalc.site import editions
from monocalc.site.editions import RECORD, WORK, replacing
from tests.project import contents, copy_project, git, python
from tests.support import ROOT, refusal, run, scripts_of

HARBOUR = ROOT / "tests/boards/harbour.toml"


@pytest.fixture
def pages(monkeypatch):
    """Stands in for MkDocs: a build writes these files, and fails at one that is None."""
    files = {"index.html": "first", "old/page.html": "first"}

    def run_mkdocs(runs):
        for (site, *_), (name, text) in product(runs, files.items()):
            if text is None:
                raise editions.BuildFailed("ERROR - a macro failed")
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text)

    monkeypatch.setattr(editions, "run_mkdocs", run_mkdocs)
    return files


def build(folder):
    return run("site", folder, "--edition", "uk")


def test_by_default_the_editions_lie_side_by_side(tmp_path, pages):
    pages.update({"404.html": "", "assets/main.js": "", "index.html": '<img src="assets/a.svg">'})
    assert run("site", tmp_path).exit_code == 0
    assert list(tmp_path.rglob("assets")) == [tmp_path / "assets"]
    assert (tmp_path / "index.html").read_text() == '<img src="assets/a.svg">'
    assert (tmp_path / "uk/index.html").read_text() == '<img src="../assets/a.svg">'
    homes = {name.removesuffix("index.html") for name in contents(tmp_path) if "index" in name}
    assert homes == {"", "us-classic/", "uk/", "uk-classic/", "de/", "fr/"}


def test_a_rebuild_replaces_its_own_files_and_keeps_the_users(tmp_path, pages):
    site = tmp_path / "new/site"
    assert build(site).exit_code == 0
    (site / "CNAME").write_text("mine")
    pages.clear()
    pages["index.html"] = "second"
    assert build(site).exit_code == 0
    assert sorted(path.name for path in site.iterdir()) == [RECORD, "CNAME", "index.html"]
    assert (site / "index.html").read_text() == "second"
    assert list(site.parent.iterdir()) == [site]


@pytest.mark.parametrize("name", ["mine", "mine/page.html"])
def test_a_users_file_in_the_way_of_a_new_page_stops_the_rebuild(tmp_path, pages, name):
    build(tmp_path)
    (tmp_path / "mine").write_text("mine")
    before = contents(tmp_path)
    pages.update({"index.html": "second", name: "second"})
    assert "in the site's way" in refusal("site", tmp_path, "--edition", "uk")
    assert contents(tmp_path) == before


def test_a_failed_build_leaves_the_old_site_whole_and_nothing_else(tmp_path, pages):
    build(tmp_path / "site")
    before = contents(tmp_path)
    pages.update({"index.html": "second", "broken": None})
    for folder in ["site", "another/site"]:
        result = build(tmp_path / folder)
        assert result.exit_code == 1
        assert "a macro failed" in result.stderr
    assert contents(tmp_path) == before
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_a_second_build_into_a_folder_is_told_of_the_first_which_then_finishes(tmp_path, pages):
    with replacing(tmp_path / "site") as first:
        editions.run_mkdocs([editions.Run(first, "us", "")])
        assert "another `monocalc site` is building" in refusal("site", tmp_path / "site")
    assert contents(tmp_path / "site").keys() == {RECORD, *pages}
    assert build(tmp_path / "site").exit_code == 0


def test_what_a_killed_build_left_is_cleared_away(tmp_path, pages):
    (tmp_path / WORK / "new/site").mkdir(parents=True)
    (tmp_path / WORK / "new/site/half.html").touch()
    assert build(tmp_path).exit_code == 0
    assert contents(tmp_path).keys() == {RECORD, *pages}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_stopped_build_leaves_no_process_and_no_file(tmp_path, stop):
    with psutil.Popen(
        [sys.executable, "-m", "monocalc", "site", tmp_path / "new/site"],
        env={**os.environ, "TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a background job ignores some
    ) as site:
        workers = min(cores(), len(BUILT_IN))
        while sum(editions.__name__ in arguments_of(child) for child in site.children()) < workers:
            assert site.poll() is None
            time.sleep(0.05)
        started = site.children()
        site.send_signal(stop)
        assert b"Traceback" not in site.communicate()[1]
    assert site.returncode != 0
    assert [child for child in started if child.is_running()] == []
    assert list(tmp_path.iterdir()) == []


def arguments_of(process):
    try:
        return process.cmdline()
    except psutil.NoSuchProcess:
        return []


@pytest.mark.full
def test_a_build_without_room_gives_one_message_and_leaves_nothing(tmp_path):
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    program = f"{limited}; from monocalc.cli import main; main()"
    done = python(
        ROOT,
        "-c",
        program,
        "site",
        tmp_path / "site",
        "--edition",
        "uk",
        PYTHONDONTWRITEBYTECODE="1",
    )
    assert done.returncode == 1
    assert done.stderr.splitlines()[1:] == [
        f"Error: the build failed, so {tmp_path / 'site'} is unchanged.",
        "File too large.",
    ]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["index.html", ".hidden", RECORD])
def test_a_folder_that_it_did_not_make_is_refused(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "did not make it" in refusal("site", tmp_path)
    assert "not a folder" in refusal("site", tmp_path / name)
    assert "not a folder" in refusal("site", tmp_path / name / "site")
    assert contents(tmp_path) == {name: b"mine"}


def test_a_damaged_record_removes_nothing_outside_the_folder(tmp_path, pages):
    build(tmp_path / "site")
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "site" / RECORD).write_text(json.dumps({"files": [*pages, "../notes.txt"]}))
    assert build(tmp_path / "site").exit_code == 0
    assert (tmp_path / "notes.txt").exists()


def test_bad_input_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    site, long_board = tmp_path / "site", tmp_path / "long.toml"
    squares = "".join(f'{n} = {{ name = "Park {n}", kind = "free" }}\n' for n in range(40, 101))
    long_board.write_text(f'extends = "us"\n[squares]\n{squares}')
    assert "limit of 100 squares" in refusal("site", site, "--edition", long_board)
    assert "Did you mean 'uk'" in refusal("site", site, "--edition", "ukk")
    assert "missing.toml" in refusal("site", site, "--edition", tmp_path / "missing.toml")
    assert "DIR is empty" in refusal("site", "")
    monkeypatch.setenv("MONOCALC_URL", "example.org")
    assert "such as https://" in refusal("site", site)
    assert not site.exists()


@pytest.mark.full
def test_a_page_that_really_fails_leaves_the_old_site_whole(tmp_path):
    project, site = copy_project(tmp_path / "project"), tmp_path / "site"
    command = ["-m", "monocalc", "site", site, "--edition", "uk"]
    assert python(project, *command).returncode == 0
    before = contents(site)
    (project / "docs/index.md").write_text('{{ table("landng") }}')
    failed = python(project, *command)
    assert failed.returncode == 1
    assert "Did you mean 'landing'" in failed.stderr
    assert contents(site) == before


@pytest.mark.full
@pytest.mark.parametrize("source", ["wheel", "git", "tag"])
def test_it_works_in_a_new_environment_and_knows_its_commit(tmp_path, source, monkeypatch):
    project = copy_project(tmp_path / "project", pages=source == "wheel")
    cited = f"untagged build of commit {git(project, 'rev-parse', '--short=10', 'HEAD')}"
    wanted, programs = f"git+{project.as_uri()}", tmp_path / "new/bin"
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def call(*command):
        done = subprocess.run(command, cwd=elsewhere, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    call(sys.executable, "-m", "venv", programs.parent)
    if source == "wheel":
        call(programs / "pip", "wheel", "--no-deps", project)
        [wanted] = elsewhere.glob("*.whl")
        assert (
            zipfile.Path(wanted, WASM.relative_to(ROOT).as_posix()).read_bytes()
            == WASM.read_bytes()
        )
    elif source == "tag":
        git(project, "tag", "v7.0.0")
        cited, wanted = "version 7.0.0", f"{wanted}@v7.0.0"
    call(programs / "pip", "install", "--no-compile", wanted)
    project.rename(tmp_path / "gone")

    (elsewhere / "my board.toml").write_bytes(HARBOUR.read_bytes())
    call(programs / "monocalc", "site", "out", "--edition", "my board.toml")
    home = (elsewhere / "out/index.html").read_text("utf-8")
    assumed = "Harbour édition, short jail stay (pay at once), sides = 4."
    title = "Where a token lands"
    if source == "wheel":  # the real home page, which gives the table a title of its own
        title = "Where does a token land? The share of rolls that end on each square"
    assert f"(2031). “{title}”. {assumed}" in home
    assert "Table landing of monocalc, 3 February 2031, mark " in home
    assert f"monocalc, {cited}, 2031-02-03." in home
    assert (elsewhere / "out" / scripts_of(elsewhere / "out") / "main.js").exists()

    installed = call(programs / "pip", "freeze")
    assert not any(tool in installed for tool in ("numba", "llvmlite", "ziglang"))
    players = "".join(f'[[players]]\nname = "{name}"\ncash = 5\n' for name in ("Ann", "Bob"))
    (elsewhere / "game.toml").write_text(players)
    for command in [
        "advise game.toml",
        "simulate --bots expert,holder --games 1 --seed 1 --position game.toml",
    ]:
        printed = call(programs / "monocalc", *command.split(), "--format", "json")
        assert len(json.loads(printed)["players"]) == 2
