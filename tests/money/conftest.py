import pytest

from monocalc.rules.edition_file import load_edition


@pytest.fixture
def board(tmp_path):
    """An edition from its squares, each an inline table's contents, after Go."""

    def make(*squares, top=""):
        listed = ['name = "Go", kind = "go"', *squares]
        lines = [f"{number} = {{ {square} }}" for number, square in enumerate(listed)]
        path = tmp_path / "board.toml"
        path.write_text("\n".join(['name = "Tiny"', top, "[squares]", *lines]), encoding="utf-8")
        return load_edition(path)

    return make
