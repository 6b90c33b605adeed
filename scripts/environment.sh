# shellcheck shell=bash
# Sourced by the other scripts: `use_environment [EXTRAS]` moves to the project's root and
# activates .venv, first installing the pinned packages if they are missing or have changed.

UV_VERSION=0.13.15

use_environment() {
  local extras=${1:-} stamp
  cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
  stamp=.venv/installed-$extras-$(cat pyproject.toml scripts/constraints.txt | cksum | cut -d' ' -f1)

  if [ ! -e "$stamp" ]; then
    local python=${PYTHON:-python3}
    if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
      echo "monocalc needs Python 3.11 or later. Set PYTHON to the path of one." >&2
      exit 2
    fi
    echo "Installing monocalc and its pinned packages into .venv (once) ..." >&2
    [ -x .venv/bin/pip ] || "$python" -m venv .venv
    rm -f .venv/installed-"$extras"-*
    local pip=(.venv/bin/python -m pip install --quiet --disable-pip-version-check)
    local wanted=(--constraint scripts/constraints.txt --editable ".${extras:+[$extras]}")
    # uv is several times quicker, but only pip knows a mirror that is set in its own configuration.
    { "${pip[@]}" "uv==$UV_VERSION" &&
      .venv/bin/uv pip install --quiet --compile-bytecode --python .venv "${wanted[@]}"; } ||
      "${pip[@]}" "${wanted[@]}"
    touch "$stamp"
  fi
  export VIRTUAL_ENV=$PWD/.venv PATH=$PWD/.venv/bin:$PATH NO_MKDOCS_2_WARNING=1
}
