"""Which release this is, and how a table of it is cited."""

import subprocess
import tomllib

import pytest
import yaml

import monocalc
from monocalc.release import Release, release_at
from monocalc.rules.edition_file import edition_from
from monocalc.tables.citation import AUTHOR, Citation
from tests.project import commit, git
from tests.support import ROOT, need_tool

TAGGED = Release("1.2.3", "abcdef0123" * 4, 1_927_857_906, tagged=True)  # in February 2031
ADDRESS = "https://example.org/a_b/1.2.3/uk/odds/landing/?jail=long#table-landing"


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nversion = "1.2.3"\n')
    commit(tmp_path)
    return tmp_path


def test_a_release_is_a_clean_commit_that_bears_its_versions_tag(checkout):
    short = git(checkout, "rev-parse", "--short=10", "HEAD")
    git(checkout, "tag", "v1.2.30")
    assert str(release_at(checkout)) == f"untagged build of commit {short}"
    assert release_at(checkout).version == f"1.2.3+untagged.{short}"

    git(checkout, "tag", "--annotate", "--message=Release", "v1.2.3")
    release = release_at(checkout)
    assert (str(release), release.version) == ("version 1.2.3", "1.2.3")
    assert release.date.isoformat() == "2031-02-03T04:05:06+00:00"

    (checkout / "pyproject.toml").write_text('[project]\nversion = "1.2.3"  # edited\n')
    assert str(release_at(checkout)) == f"untagged build of commit {short} with uncommitted changes"
    later = commit(checkout)
    assert str(release_at(checkout)) == f"untagged build of commit {later[:10]}"


def test_sources_without_history_do_not_borrow_the_repository_around_them(checkout):
    (inner := checkout / "unzipped").mkdir()
    (inner / "pyproject.toml").write_text('[project]\nversion = "1.2.3"\n')
    git(checkout, "tag", "v1.2.3")
    citation = Citation(monocalc.table("landing"), version=release_at(inner))
    assert citation.text.endswith("untagged build of an unknown commit.")
    assert "year" not in citation.bibtex


def test_a_citation_names_the_table_the_assumptions_the_version_and_the_address():
    assert Citation(monocalc.table("landing", "uk", "long"), ADDRESS, TAGGED).text == (
        "The monocalc contributors (2031). “Where a token lands”. UK edition, long jail stay "
        "(wait for doubles). "
        f"Exact. The mathematics of Monopoly. Table landing of monocalc, version 1.2.3. {ADDRESS}"
    )


def test_with_no_public_address_none_is_made_up():
    citation = Citation(monocalc.table("landing"), version=TAGGED)
    assert citation.text.endswith("version 1.2.3.")
    assert "url" not in citation.bibtex


@pytest.mark.parametrize(("style", "package"), [("plain", "url"), ("plainnat", "natbib,url")])
def test_bibtex_compiles_whatever_the_edition_is_called(tmp_path, style, package):
    how = "install TeX, for instance with `apt install texlive-latex-recommended`"
    latex = [need_tool("pdflatex", how=how), "-halt-on-error", "paper"]
    bibtex = [need_tool("bibtex", how=how), "paper"]
    awkward = edition_from({"extends": "uk", "name": r"Café } 5% & £ \b_c @x #1"})
    tables = [monocalc.table("landing", e, stay) for e in ("uk", awkward) for stay in (1, "long")]
    entries = "\n".join(Citation(table, ADDRESS, TAGGED).bibtex for table in tables)
    (tmp_path / "paper.bib").write_text(entries, "utf-8")
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{lmodern,{package}}}\begin{{document}}\nocite{{*}}"
        rf"\bibliographystyle{{{style}}}\bibliography{{paper}}\end{{document}}"
    )
    for command in [latex, bibtex, latex]:
        done = subprocess.run(command, cwd=tmp_path, input=b"", capture_output=True, check=False)
        assert done.returncode == 0, done.stdout.decode(errors="replace")
    assert "Warning" not in (tmp_path / "paper.blg").read_text("utf-8")
    listed = " ".join((tmp_path / "paper.bbl").read_text("utf-8").split())
    assert listed.count("version 1.2.3, 2031") == len(tables)


def test_the_citation_file_has_what_its_format_requires_and_this_version():
    cff = yaml.safe_load((ROOT / "CITATION.cff").read_text("utf-8"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (cff["cff-version"], cff["authors"]) == ("1.2.0", [{"name": AUTHOR}])
    assert (cff["title"], cff["version"]) == (project["name"], project["version"])
    assert cff["message"]


def test_stored_games_are_not_said_to_be_played_on_another_edition():
    borrowed = "on the US edition, which has the same prices and rules."
    assert borrowed in Citation(monocalc.table("game-length", "de")).text
    assert borrowed not in Citation(monocalc.table("game-length")).text
    assert borrowed not in Citation(monocalc.table("winning-sets", "de", games=1)).text
