"""Names and amounts mean the same in a file, in an option and at a prompt."""

import json
import re
from pathlib import Path

import pytest
import tomli_w

import monocalc
from monocalc import InputError
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.names import SHORT_FORMS
from monocalc.rules.position_file import load_position
from monocalc.tables.catalogue.plans import read_holdings
from tests.rules.typed import CASES, ENCODINGS, TERSE, with_ann
from tests.support import refusal, run

TRADE = ("trade", "game.toml", "--between", "Ann", "zoe", "--trials", 0)


@pytest.fixture(autouse=True)
def board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board.toml").write_text(tomli_w.dumps(CASES["board"]), "utf-8")
    return load_edition("board.toml")


def game(**ann):
    players = [{"name": "Ann", "cash": 10**7, **ann}, {"name": "Zoë", "cash": 900}]
    return saved(tomli_w.dumps({"edition": "board.toml", "players": players}))


def saved(text):
    Path("game.toml").write_text(text, "utf-8")
    return Path("game.toml")


def test_in_a_file():
    for typed, square in CASES["deeds"].items():
        ann = load_position(game(at=typed, deeds={typed: "0 houses"})).players[0]
        assert (ann.at, ann.holdings.deeds) == (square, {square: 0}), typed
    for typed, amount in CASES["amounts"].items():
        assert load_position(game(cash=typed)).players[0].cash == amount, typed
    for typed, names in CASES["refused_names"].items():
        assert re.search(
            ".*".join(map(re.escape, names)), refusal("advise", game(deeds={typed: 0}))
        )
    for typed, cause in CASES["refused_amounts"].items():
        assert cause in refusal("advise", game(cash=typed))


def test_in_the_options_of_tables(board):
    for typed, square in CASES["deeds"].items():
        assert read_holdings(board, f"{typed}=mortgaged, baltic").deeds == {3: 0, square: -1}, typed
    for typed, squares in CASES["lists"].items():
        assert list(read_holdings(board, typed).deeds) == squares
    assert list(read_holdings(board, "dark blues and RRs").deeds) == [5, 15, 25, 35, 37, 39]
    for typed, amount in CASES["amounts"].items():
        table = monocalc.table("build", board, holdings="brown", budget=typed)
        assert table.command.endswith(f"--budget {amount}")


def test_in_the_options_of_trade(board):
    game(deeds={str(deed.number): 0 for deed in board.deeds})
    for typed, squares in {**CASES["lists"], "Saint James": [16]}.items():
        numbers = [word for square in squares for word in ("--give", square)]
        said, meant = (
            json.loads(run(*TRADE, *given, "--format", "json").stdout)
            for given in (("--give", typed), numbers)
        )
        assert said == meant
    for typed, amount in CASES["amounts"].items():
        assert f"and kr{amount:,}\n" in run(*TRADE, "--give", 1, "--pay", typed).stdout, typed
    for typed, cause in CASES["refused_amounts"].items():
        assert cause in refusal(*TRADE, "--give", 1, "--pay", typed)


def test_at_a_prompt(board):
    game(deeds={str(deed.number): 0 for deed in board.deeds})
    lines = {
        f"hint {t} for nothing": [f"From Ann: {board.names[n]} "] for t, n in CASES["deeds"].items()
    }
    for typed, squares in CASES["lists"].items():
        lines[f"hint {typed} for nothing"] = [board.names[square] for square in squares]
    lines |= {f"hint #3, {t} for nothing": [f"and kr{n:,} "] for t, n in CASES["amounts"].items()}
    lines |= {f"hint #3, {t} for nothing": [why] for t, why in CASES["refused_amounts"].items()}
    lines |= {f"deeds {typed}": names for typed, names in CASES["refused_names"].items()}
    lines["hint baltic for nothing to zoe"] = ["From Ann: Baltic Avenue From Zoë:"]
    typed = "".join(f"{line}\n" for line in lines)
    play = "play", "--position", "game.toml", "--bots", "holder", "--trials", 0
    said = run(*play, input=typed).stdout
    answers = said.split("> ")[1 : len(lines) + 1]
    for (line, wanted), answer in zip(lines.items(), answers, strict=True):
        answer = " ".join(answer.partition("\n")[2].split())
        assert all(words in answer for words in wanted), (line, answer)


def test_the_cases_use_every_short_form():
    typed = set(re.findall(r"\w+", " ".join(CASES["deeds"]).lower()))
    assert typed >= SHORT_FORMS.keys()


@pytest.mark.parametrize("source", BUILT_IN)
def test_every_name_reads_back_alone_and_in_a_list(source):
    edition = load_edition(source)
    assert [edition.place(label) for label in edition.labels] == list(range(len(edition.names)))
    line = " and ".join(deed.name.upper() for deed in edition.deeds)
    assert list(read_holdings(edition, line).deeds) == [deed.number for deed in edition.deeds]


@pytest.mark.parametrize("line", CASES["unquoted"])
def test_what_lacks_quotes_is_shown_with_them(line):
    message = refusal("advise", saved(with_ann(line)))
    assert f"put it in quotes: {CASES['unquoted'][line]}." in message


@pytest.mark.parametrize("lines", CASES["impossible"])
def test_a_position_that_cannot_arise_is_refused(lines):
    assert CASES["impossible"][lines] in refusal("advise", saved(with_ann(lines)))


@pytest.mark.parametrize("lines", CASES["possible"])
def test_one_that_can_is_not(lines):
    assert load_position(saved(with_ann(lines))).players[0].at == CASES["possible"][lines]


def test_no_token_stays_where_every_card_moves_it():
    Path("board.toml").write_text('extends = "us"\ndecks.chance = [{ do = "jail" }]')
    assert "every card there moves a token on" in refusal("advise", game(at=7))


def test_a_rule_may_be_switched_off_from_here_on():
    file = saved(with_ann("jail_cards = 1"))
    assert load_position(file, rules={"cards": False}).players[0].jail_cards == 1


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-32"])
def test_terse_files_open_in_every_encoding(encoding):
    for text in TERSE:
        Path("game.toml").write_text(text, encoding)
        assert load_position("game.toml").players[0].name == "€"


def test_an_unknown_encoding_is_not_guessed_at():
    Path("game.toml").write_text(with_ann('name = "東京、大阪"'), "shift-jis")
    with pytest.raises(InputError, match="Save it as UTF-8"):
        load_position("game.toml")


@pytest.mark.parametrize("name", ["board.csv", "board.json", "board.txt"])
@pytest.mark.parametrize("format", ["csv", "json"])
def test_a_table_given_as_a_file_is_pointed_to_the_formats_page(name, format, pytestconfig):
    Path(name).write_text(run("table", "landing", "--format", format).stdout, "utf-8")
    for command, page in [(("euler", "--edition"), "edition"), (("advise",), "position")]:
        [path] = re.findall(rf"not CSV, JSON.*\((.*{page}-file.md)\)", refusal(*command, name))
        assert (pytestconfig.rootpath / path).is_file()
