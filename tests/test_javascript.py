import json
import os
import re
import subprocess
from graphlib import TopologicalSorter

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


def test_the_pages_scripts_do_no_work_on_import_and_import_one_way():
    node, scripts = need_tool("node", how="install Node.js"), ROOT / "monocalc/web/js"
    layers = ["base", "figures", "learn", "."]
    graph = {}
    for number, layer in enumerate(layers):
        for file in (scripts / layer).glob("*.js"):
            named = re.findall(r'(?:from |import\(?)"(\.[^"]+)"', file.read_text("utf-8"))
            graph[file] = {(file.parent / name).resolve() for name in named}
            below = {scripts / folder for folder in layers[: number + 1]}
            assert {other.parent for other in graph[file]} <= below, file
    order = TopologicalSorter(graph).static_order()  # which refuses a circle
    pages = [file.as_uri() for file in order if file.name != "search.js"]  # a worker's entry
    program = f"for (const script of {json.dumps(pages)}) await import(script)"
    subprocess.run([node, "--input-type=module", "--eval", program], check=True)
