"""The workflow, and scripts/release and scripts/publish against a local bare repository."""

import re
import shutil
import subprocess
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.watching import watched_page
from tests.project import commit, contents, copy_project, git, python
from tests.support import ROOT, need_tool

ADDRESS = "https://example.org/some/where/"
WORKFLOW = ROOT / ".github/workflows/ci.yml"
WHO = {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in {"NAME": "Test", "EMAIL": "test@example.org"}.items()
}


def check_schema(name, path):
    done = python(ROOT, "-m", "check_jsonschema", "--builtin-schema", f"vendor.{name}", path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_workflow_is_valid_and_may_deploy_from_a_pinned_runner():
    check_schema("github-workflows", WORKFLOW)
    jobs = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]
    assert all(re.fullmatch(r"ubuntu-\d+\.\d+", job["runs-on"]) for job in jobs.values())
    assert jobs["publish"]["steps"][-1]["uses"].startswith("actions/deploy-pages@")
    assert jobs["publish"]["environment"]["name"] == "github-pages"
    assert jobs["publish"]["permissions"].items() >= {("pages", "write"), ("id-token", "write")}


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint, which apt lacks")
def test_the_workflow_passes_actionlint():
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def remote(tmp_path):
    git(tmp_path, "init", "--quiet", "--bare", "remote.git")
    return tmp_path / "remote.git"


@pytest.fixture
def project(tmp_path, remote):
    folder = copy_project(tmp_path / "project")
    git(folder, "remote", "add", "origin", remote)
    return folder


def publish(project, address=ADDRESS):
    return python(project, "scripts/publishing.py", MONOCALC_URL=address, **WHO)


def release(project, version, **settings):
    settings = {"MONOCALC_URL": ADDRESS, **WHO, **settings}
    return python(project, "scripts/releasing.py", version, **settings)


def test_a_release_writes_its_date_and_address_into_the_citation_file(project):
    for version in ["7.0.0", "7.1.0"]:
        assert release(project, version, TZ="FAR-13").returncode == 0
    built = "from monocalc.release import RELEASE as r; print(r, r.date.date())"
    text = (project / "CITATION.cff").read_text("utf-8")
    cff = yaml.safe_load(text)
    assert python(project, "-c", built).stdout == f"version 7.1.0 {cff['date-released']}\n"
    assert (cff["version"], cff["url"]) == ("7.1.0", ADDRESS)
    assert "7.0.0" not in text
    check_schema("citation-file-format", project / "CITATION.cff")


def test_a_release_that_is_refused_or_fails_changes_nothing(project):
    git(project, "tag", "v7.0.0")
    assert "released already" in release(project, "7.0.0").stderr
    assert "such as 1.2.3" in release(project, "seven").stderr
    assert "was not made" in release(project, "7.1.0", GIT_AUTHOR_NAME="").stderr
    assert (git(project, "status", "--porcelain"), git(project, "tag")) == ("", "v7.0.0")


@pytest.mark.full
def test_what_could_not_be_cited_is_not_published(project, remote):
    def refused(address=ADDRESS, status=2):
        done = publish(project, address)
        assert (done.returncode, git(remote, "branch")) == (status, "")
        return done.stderr

    assert "set MONOCALC_URL" in refused("")
    (project / "docs/broken.md").write_text("[A dead link](nowhere.md)")
    assert "uncommitted changes" in refused()
    commit(project)
    assert "nowhere.md" in refused(status=1)
    git(project, "checkout", "--quiet", "--detach")
    git(project, "tag", "v7.0.0")
    assert "only main" in refused()


@pytest.mark.full
@pytest.mark.parametrize("limit", ["10**9", "100_000"])
def test_more_bytes_or_files_than_pages_holds_are_not_published(project, remote, limit):
    edit(project / "scripts/publishing.py", f"= {limit} ", "= 100 ")
    commit(project)
    assert "GitHub Pages has no room" in publish(project).stderr
    assert git(remote, "branch") == ""


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def deployed(project, folder):
    """Commit and publish. Gives the files that the workflow would then upload to Pages."""
    commit(project)
    done = publish(project)
    assert done.returncode == 0, done.stderr
    *_, export, upload, _ = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["publish"]["steps"]
    subprocess.run(export["run"], shell=True, cwd=project, check=True, capture_output=True)
    shutil.rmtree(folder, ignore_errors=True)
    (project / upload["with"]["path"]).rename(folder)
    git(project, "worktree", "prune")
    git(project, "update-ref", "-d", "refs/heads/gh-pages")  # as in the next fresh checkout
    return contents(folder)


def citations(files):
    """The path of every citation and embed code on a site's pages."""
    pages = (page.decode() for path, page in files.items() if path.endswith("index.html"))
    pattern = re.compile(rf'(?:mark \w{{12}}\. |data-embed-at="){re.escape(ADDRESS)}([^<" ]*)')
    return {path for page in pages for path in pattern.findall(page)}


@pytest.mark.full
def test_every_citation_outlasts_new_scripts_and_a_correction(tmp_path, remote, monkeypatch):
    def added(before, after):
        megabytes = (sum(map(len, after.values())) - sum(map(len, before.values()))) / 1e6
        print(f"A publication added {megabytes:.2f} MB and {len(after) - len(before):,} files.")
        return megabytes, len(after) - len(before)

    project, site = copy_project(tmp_path / "project", pages=True), tmp_path / "site"
    git(project, "remote", "add", "origin", remote)
    first = deployed(project, site)
    megabytes, files = added({}, first)
    assert megabytes <= 200 and files < 25_000
    home = first["index.html"].decode()
    assert f'rel="canonical" href="{ADDRESS}"' in home
    assert f'"og:image" content="{ADDRESS}preview.png"' in home
    cited = citations(first)
    assert len(cited) > 3_000

    monkeypatch.setattr("tests.project.COMMITTED", "2032-05-06T00:00:00Z")
    edit(project / "monocalc/web/js/figures/charts.js", "start() {", "start() { throw 1;")
    edit(project / "monocalc/web/css/palette.css", "--wash: #f3f4ec", "--wash: #f3f4ed")
    edit(project / "monocalc/site/templates/alone.html", "To cite it", "Cite it so")
    second = deployed(project, site)
    megabytes, files = added(first, second)
    assert megabytes < 1 and files < 50
    assert citations(second) == cited
    assert all(second[path] == first[path] for path in first if "archive/" in path)
    assert b"3 February 2031, mark" in second["index.html"]
    assert b"May 2032, mark" not in second["index.html"]

    edit(project / "monocalc/rules/editions/de.toml", "\nname = ", "\nsalary = 400\nname = ")
    third = deployed(project, site)
    megabytes, files = added(second, third)
    assert megabytes < 10 and files < 1_000
    current = citations(third)
    for path in cited | current:
        page = third[path].decode()
        then = first.get(path, third[path]).decode()
        assert re.sub('(?<=since">).*?(?=</p>)', "", page) == then
        assert ('since"></p>' in page) == (path in current)
        for link in re.findall(r'(?:href=|src=|from )"(?!data:)(.*?)"', page):
            target = urlsplit(urljoin(f"/{path}", unescape(link))).path[1:]
            assert target in third or f"{target}index.html" in third, (path, link)
            assert not target.endswith(".csv") or third[target] == first.get(target, third[target])

    follow = first["de/embed/money/bank/chart-bank-short.html"].decode()
    bank = "de/" + re.search(r"archive/\w+\.html", follow)[0]
    program, problems = need_tool(*chromium.NAMES, how="install Chromium"), []
    with chromium.serving(site) as address, chromium.launched(program) as browser:
        page = watched_page(browser, address, problems, 800)
        page.goto(address + bank)
        expect(page.locator(".since")).to_contain_text("has since been corrected")
        expect(page.locator(".bartext").first).to_be_visible(timeout=60_000)  # by its own scripts
        assert problems == []
        salary = (
            page.locator("tr", has_text="Salary").locator("td").first.get_attribute("data-sort")
        )
        page.goto(page.get_by_text("See the current figure").evaluate("a => a.href"))
        expect(page.locator(".figure__note")).to_contain_text("6 May 2032")
        doubled = (
            page.locator("tr", has_text="Salary").locator("td").first.get_attribute("data-sort")
        )
        assert float(doubled) == pytest.approx(2 * float(salary))


@pytest.mark.full
def test_a_site_of_version_folders_keeps_them_and_its_other_links_lead_on(
    project, remote, tmp_path
):
    old = {"index.html": "a redirect", "CNAME": "example.org", "versions.json": "[]"}
    for home in ("6.0.0", "dev", "latest"):
        names = ["index.html", "uk/index.html", "embed/table-landing-long.html", "assets/a.js"]
        old |= {f"{home}/{name}": "old" for name in [*names, "uk/data/landing-long.csv"]}
    for name, text in old.items():
        (tmp_path / "old" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "old" / name).write_text(text)
    commit(tmp_path / "old")
    git(tmp_path / "old", "push", "--quiet", remote, "HEAD:gh-pages")

    deployed(project, site := tmp_path / "site")
    files = deployed(project, site)
    assert git(remote, "rev-parse", "gh-pages:6.0.0") == git(
        tmp_path / "old", "rev-parse", "HEAD:6.0.0"
    )
    assert files["CNAME"] == b"example.org"
    assert b"Mayfair" in files["latest/uk/data/landing-long.csv"]
    assert "dev/assets/a.js" not in files
    program = need_tool(*chromium.NAMES, how="install Chromium")
    with chromium.serving(site) as address, chromium.launched(program) as browser:
        page = browser.new_page()
        for home, path in [("dev", ""), ("latest", "uk/")]:
            page.goto(f"{address}{home}/{path}?jail=long#table-landing")
            expect(page).to_have_url(f"{address}{path}?jail=long#table-landing")
        page.goto(f"{address}dev/embed/table-landing-long.html")
        expect(page.locator(".figure__assumptions")).to_contain_text("long jail stay")
        page.route("**/dev/preview.png", lambda r: r.fulfill(status=404, path=site / "404.html"))
        page.goto(f"{address}dev/preview.png")
        expect(page).to_have_url(f"{address}preview.png")
