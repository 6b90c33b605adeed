"""The workflow, and scripts/release and scripts/publish against a local bare repository."""

import json
import re
import shutil
import subprocess

import pytest
import yaml

from tests.project import commit, contents, copy_project, git, python
from tests.support import ROOT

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
    assert (cff["version"], cff["url"]) == ("7.1.0", f"{ADDRESS}7.1.0/")
    assert "7.0.0" not in text
    check_schema("citation-file-format", project / "CITATION.cff")


def test_a_release_that_is_refused_or_fails_changes_nothing(project):
    git(project, "tag", "v7.0.0")
    assert "released already" in release(project, "7.0.0").stderr
    assert "such as 1.2.3" in release(project, "seven").stderr
    assert "was not made" in release(project, "7.1.0", GIT_AUTHOR_NAME="").stderr
    assert (git(project, "status", "--porcelain"), git(project, "tag")) == ("", "v7.0.0")


@pytest.mark.full
def test_main_moves_on_and_a_release_is_frozen_where_its_citations_point(project, remote):
    def published(path):
        return git(remote, "show", f"gh-pages:{path}")

    def succeeds():
        done = publish(project)
        assert done.returncode == 0, done.stderr
        git(project, "update-ref", "-d", "refs/heads/gh-pages")  # as in the next fresh checkout

    succeeds()
    short = git(project, "rev-parse", "--short=10", "HEAD")
    assert f"untagged build of commit {short}. {ADDRESS}dev/?jail=long#" in published(
        "dev/index.html"
    )
    assert 'url=dev/"' in published("index.html")

    assert 'href="/some/where/dev/assets/' in published("404.html")

    release(project, "7.0.0")
    git(project, "push", "--quiet", "--atomic", "origin", "HEAD", "v7.0.0")
    git(project, "checkout", "--quiet", "--detach")  # the tag's job may come before main's
    succeeds()
    for edition in ["", "us-classic/", "uk/", "uk-classic/", "de/", "fr/"]:
        cited = f"version 7.0.0. {ADDRESS}7.0.0/{edition}?jail=long#table-landing"
        assert cited in published(f"7.0.0/{edition}index.html")
        assert cited in published(f"dev/{edition}index.html")
    assert "Mayfair" in published("7.0.0/uk/data/landing-long.csv")
    assert 'url=latest/"' in published("index.html")
    frozen = git(remote, "rev-parse", "gh-pages:7.0.0")

    assert "published already" in publish(project).stdout
    commit(project)
    git(project, "tag", "--force", "v7.0.0")
    assert "frozen at another commit" in publish(project).stderr

    release(project, "6.0.1")  # a fix to an older line moves neither `latest` nor dev/
    succeeds()
    versions = {
        found["version"]: found["aliases"] for found in json.loads(published("versions.json"))
    }
    assert versions == {"dev": [], "7.0.0": ["latest"], "6.0.1": []}
    assert "version 7.0.0" in published("dev/index.html")
    assert git(remote, "rev-parse", "gh-pages:7.0.0") == frozen

    git(project, "fetch", "--quiet", "origin", "gh-pages:gh-pages")
    *_, export, upload, _ = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["publish"]["steps"]
    subprocess.run(export["run"], shell=True, cwd=project, check=True)
    site = project / upload["with"]["path"]
    assert [path for path in site.rglob("*") if path.is_symlink()] == []
    assert contents(site / "latest") == contents(site / "7.0.0")
    links = re.findall(r'"/some/where/([^"]*assets/[^"?]*)', (site / "404.html").read_text("utf-8"))
    assert links
    assert all((site / link).is_file() and link.startswith("7.0.0/") for link in links)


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
    git(project, "tag", "v7.0.1")
    assert "only main and the tag v7.0.0" in refused()
    git(project, "tag", "v7.0.0")
    assert "tag with scripts/release" in refused()


@pytest.mark.full
def test_more_than_pages_holds_is_not_published(project, remote):
    script = project / "scripts/publishing.py"
    script.write_text(script.read_text("utf-8").replace("10**9", "10**6"), "utf-8")
    commit(project)
    assert "GitHub Pages holds 1 MB" in publish(project).stderr
    assert git(remote, "branch") == ""
