import os
import subprocess

from tests.support import ROOT, need_tool


def test_scripts_and_styles_pass_the_linter_and_the_type_checker():
    npm = need_tool("npm", how="install Node.js: https://nodejs.org")
    for command in [["install", "--no-audit", "--no-fund"], ["run", "check"]]:
        done = subprocess.run(
            [npm, *command], cwd=ROOT, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_games_state_without_a_browser(built_site):
    node = need_tool("node", how="install Node.js: https://nodejs.org")
    done = subprocess.run(
        [node, "--test", *ROOT.glob("tests/js/*.test.js")],
        env={**os.environ, "MONOCALC_BUILT_SITE": str(built_site)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
