"""The scripts that run the checks and serve the site."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.project import copy_project, python
from tests.support import ROOT

CHECKS = ["python3", "ruff", "mypy", "lint-imports", "mkdocs", "pytest"]


@pytest.fixture
def ci(tmp_path):
    """Runs .ci/run where there is only Python and apt. Each program just notes its arguments."""
    for name in [".ci/run", "scripts/test"]:
        (tmp_path / name).parent.mkdir()
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "scripts/environment.sh").write_text("use_environment() { :; }")
    (programs := tmp_path / "bin").mkdir()
    for name in ["bash", "dirname", "env", "id", "mktemp", "rm"]:
        (programs / name).symlink_to(shutil.which(name))

    def run(**endings):
        bodies = {name: f'echo {name} "$@" >>calls' for name in [*CHECKS, "apt-get"]}
        for name, body in {**bodies, "sudo": '"$@"'}.items():
            (programs / name).write_text(f"#!/bin/sh\n{body}\n{endings.get(name, '')}")
            (programs / name).chmod(0o755)
        done = subprocess.run(
            tmp_path / ".ci/run", env={"PATH": programs}, capture_output=True, text=True
        )
        return done, (tmp_path / "calls").read_text()

    return run


def test_ci_needs_only_python_and_apt_and_installs_before_it_tests(ci):
    done, calls = ci()
    assert (done.returncode, done.stderr) == (0, "")
    assert calls.index("chromium-headless-shell nodejs npm") < calls.index("pytest")


def test_a_failed_install_says_so_and_stops_ci(ci):
    done, calls = ci(**{"apt-get": 'case "$*" in *chromium*) exit 100; esac'})
    assert done.returncode == 1
    assert "apt could not install chromium" in done.stderr
    assert "pytest" not in calls


@pytest.mark.full
def test_serving_prints_progress_warnings_and_the_address_and_nothing_else(tmp_path):
    project = copy_project(tmp_path / "project")
    (project / "docs/broken.md").write_text("[A dead link](nowhere.md)")
    (scratch := tmp_path / "scratch").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        refused = python(project, "scripts/serving.py", "--dev-addr", address).stderr
    assert "already in use. Choose another" in refused
    assert "Traceback" not in refused

    with subprocess.Popen(
        [sys.executable, "scripts/serving.py", "--dev-addr", address],
        cwd=project,
        env={
            **os.environ,
            "PYTHONPATH": str(project),
            "TMPDIR": str(scratch),
            "NO_MKDOCS_2_WARNING": "1",
        },
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            assert server.stdout.readline() == "Building the site ...\n"
            assert "nowhere.md" in server.stdout.readline()
            assert server.stdout.readline().startswith(f"The site is at http://{address}/ ")
            assert build_opener(ProxyHandler({})).open(f"http://{address}/").status == 200
            (project / "docs/broken.md").write_text("Mended")
            assert server.stdout.readline() == "Building the site ...\n"
            assert server.stdout.readline() == "The site is up to date.\n"
        finally:
            server.send_signal(signal.SIGTERM)
        assert server.stdout.read() == ""
    assert list(scratch.iterdir()) == []
