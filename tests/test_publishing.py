"""The workflow, and scripts/publish against a local bare repository."""

import json
import subprocess

import pytest

from tests.project import commit, copy_project, git, python, set_version
from tests.support import ROOT, need_tool

ADDRESS = "https://example.org/some/where/"


def test_the_workflows_pass_actionlint():
    actionlint = need_tool("actionlint", how="install it from conda-forge")
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    done = subprocess.run([actionlint, *workflows], capture_output=True, text=True, check=False)
    assert workflows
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
    who = {"GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.org"}
    return python(project, "scripts/publishing.py", MONOCALC_URL=address, **who)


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

    git(project, "tag", "v7.0.0")
    succeeds()
    for edition in ["", "us-classic/", "uk/", "uk-classic/"]:
        cited = f"version 7.0.0. {ADDRESS}7.0.0/{edition}?jail=long#table-landing"
        assert cited in published(f"7.0.0/{edition}index.html")
        assert cited in published(f"dev/{edition}index.html")
    assert "Mayfair" in published("7.0.0/uk/data/landing-long.csv")
    assert 'url=latest/"' in published("index.html")
    frozen = git(remote, "rev-parse", "gh-pages:7.0.0")

    git(project, "checkout", "--quiet", "--detach")
    assert "published already" in publish(project).stdout
    commit(project)
    git(project, "tag", "--force", "v7.0.0")
    assert "frozen at another commit" in publish(project).stderr

    set_version(project, "6.0.1")  # a fix to an older line moves neither `latest` nor dev/
    commit(project)
    git(project, "tag", "v6.0.1")
    succeeds()
    versions = {
        found["version"]: found["aliases"] for found in json.loads(published("versions.json"))
    }
    assert versions == {"dev": [], "7.0.0": ["latest"], "6.0.1": []}
    assert "version 7.0.0" in published("dev/index.html")
    assert git(remote, "rev-parse", "gh-pages:7.0.0") == frozen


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
