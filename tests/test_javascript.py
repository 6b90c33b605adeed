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
    layers = ["base", "messages", "rules", "engine", "state", "ui", "tools", "figures", "learn"]

    def height(file):
        folder = file.relative_to(scripts).parts[0]
        return layers.index(folder) if folder in layers else len(layers)

    graph = {}
    for file in scripts.rglob("*.js"):
        code = re.sub(r"(?s)/\*\*.*?\*/", "", file.read_text("utf-8"))  # types are not imported
        named = re.findall(r'(?:from |import\(?)"(\.[^"]+)"', code)
        graph[file] = {(file.parent / name).resolve() for name in named if "vendor" not in name}
        assert all(height(other) <= height(file) for other in graph[file]), file
    workers = ("search.js", "offline.js")  # which start as they load
    order = TopologicalSorter(graph).static_order()  # which refuses a circle
    pages = [file.as_uri() for file in order if file.name not in workers]
    program = f"for (const script of {json.dumps(pages)}) await import(script)"
    subprocess.run([node, "--input-type=module", "--eval", program], check=True)
