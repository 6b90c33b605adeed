"""`play`, with its input scripted."""

import json
import re
from pathlib import Path

import pytest

from monocalc.cli.terminal.board import low_board
from monocalc.cli.terminal.seating import SaveFile, Scene
from monocalc.games import replay
from monocalc.games.saving import resume
from tests import test_examples
from tests.cli.test_advice import GAME, HOTELS, ORANGE, TWO
from tests.support import ROOT, refusal, run

SAVED = Path("monocalc-game.json")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(*lines, position=None, bots="holder,holder", more=()):
    if position:
        Path("game.toml").write_text(position, "utf-8")
        more = (*more, "--position", "game.toml")
    return typed(lines, "--seed", 1, "--bots", bots, *more)


def typed(lines, *arguments):
    result = run("play", *arguments, input="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.stderr
    return result.stdout


def flat(text):
    return " ".join(text.split())


def player(name, file=SAVED):
    position = resume(file).position()
    return position.players[position.seat(name)]


def test_the_manual(tmp_path, monkeypatch):
    test_examples.test_examples(ROOT / "docs/reference/play.md", tmp_path, monkeypatch)


def test_a_whole_game_is_told_logged_and_the_same_when_interrupted():
    poor = GAME.replace("cash = 900", "cash = 0")
    text = play(*["auto"] * 2000, position=poor, bots="expert,expert", more=("--log", "log"))
    *_, end = replay("log", 0)
    [winner] = end.view.standing
    assert f"{['Ann', 'Bob', 'Cy'][winner]} won: everyone else went bankrupt." in text
    assert re.search(r"ended with a net worth of .*The turning point was in round", flat(text))
    assert max(map(len, text.splitlines())) <= 80
    play(*["auto"] * 9, position=poor, bots="expert,expert", more=("--save", "two.json"))
    assert not resume("two.json").over
    typed(["auto"] * 2000, "--resume", "two.json")
    assert Path("two.json").read_bytes() == SAVED.read_bytes()


def test_mistakes_ask_again_and_change_nothing():
    play(position=GAME)
    mistakes = {
        "biuld": "Did you mean build?",
        "build": "nothing to build now",
        "lift": "say where: Reading Railroad ($110).",
        "build illinois": "needs a whole colour set",
        "mortgage ilinois": "Did you mean 'Illinois Avenue'?",
        "mortgage boardwalk": "not one of the player's properties",
        "offer": "say what you give",
        "offer illinois for 19": "#19 for the square",
        "offer york for illinois": "belongs to Bob",
        "offer illinois for $300": "to Bob or Cy",
        "offer $9,999 for york": "not enough money",
        "offer $50 for york, boardwalk": "name one partner",
        "hint $50 for vermont": "has buildings",
        "deeds go": "not a property",
        "[bold]x": "'[bold]x' is not an answer",
        "save ~no-such-user/game.json": "~no-such-user/game.json: cannot be written",
        "save " + "x" * 300: "File name too long",
        "save no/such/folder.json": "cannot be written",
    }
    text = flat(play(*mistakes, position=GAME, more=("--save", "two.json")))
    assert [message for message in mistakes.values() if message not in text] == []
    assert Path("two.json").read_bytes() == SAVED.read_bytes()


def test_an_offer_of_deeds_cash_and_a_card_and_then_building():
    lines = "offer illinois, $200 for new york and card", "build 4 houses on oranges", "sell orange"
    text = play(*lines, "lift reading", position=GAME, bots="list-price,holder")
    assert "Ann gave Illinois Avenue and $200 to Bob for New York Avenue and 1 jail" in flat(text)
    ann = player("Ann")
    assert (ann.cash, ann.jail_cards) == (900 - 200 - 400 + 50 - 110, 1)
    assert ann.holdings.deeds == {5: 0, 16: 1, 18: 1, 19: 1}


def test_haggling_between_two_people():
    lines = "offer $100 for york", "counter get 500", "counter illinois for york", "yes"
    text = play(*lines, position=GAME, bots="holder", more=("--name", "ann", "--name", "bob"))
    assert "Ann: “I will give you $100 for New York Avenue.”" in text
    assert "Bob: “No. But I would give you New York Avenue for $500.”" in text
    assert "Bob would complete the Red set" in flat(text)
    assert "★ Ann completed the Orange set!" in text
    assert (player("Bob").cash, 24 in player("Bob").holdings.deeds) == (640, True)


@pytest.mark.full
def test_the_expert_names_its_price_and_keeps_to_it():
    position = TWO.format(900, "go", "", "25=0")
    text = play("ignore", "offer $50 for B&O", "hint", "yes", position=position, bots="expert")
    assert "No. But I would give you B. & O. Railroad for $" in text
    assert "Advice: " in text
    assert 25 in player("A").holdings.deeds


def test_the_hint_in_jail_is_the_advice_of_advise():
    position = TWO.format(1200, "In Jail", "5=0, 14=0", HOTELS)  # so that B builds no more
    hint = flat(play("", "hint", position=position, bots="holder"))
    advised = flat(run("advise", "game.toml", "--for", "a").stdout)
    assert re.search(r"1\. (.*?) - ", advised)[1] in hint


def test_a_bot_names_its_price_and_tags_outlast_the_sitting():
    lines = "keep illinois", "price james 700", "ask b&o"
    text = flat(play(*["ignore"] * 2, *lines, position=GAME, bots="expert,expert"))
    assert "Illinois Avenue is not for sale." in text
    [offer] = re.findall(r"To agree, type: (offer .*? for B. & O. Railroad)", text)
    assert resume(SAVED).tags == [(24, 0, -1), (16, 0, 700)]
    assert "It is a deal." in typed([offer], "--resume", SAVED)


def test_hints_count_a_debt_that_cannot_be_paid():
    position = TWO.format(0, "go", "39=0", '6="hotel", 8="hotel", 9="hotel"')
    text = flat(play("", "hint", "hint boardwalk for $700", position=position, bots="holder"))
    assert "Advice: bankrupt" in text
    assert re.search(r"A \S+ ± \d+ \S+ ± \d+ \S+ ± \S+ (accept|close call)", text)


def test_building_before_a_rivals_roll():
    position = TWO.format(900, "go", "", ORANGE)
    text = play("build orange 3", position=position, bots="holder", more=("--name", "b"))
    assert "A rolls next" in text
    assert (resume(SAVED).view.turn, player("B").holdings.houses) == (0, 3)


def test_resuming_does_not_pass_for_someone_who_was_building():
    position = TWO.format(900, "go", "", ORANGE)
    play("build orange 9", position=position, bots="holder", more=("--name", "b"))
    assert "A rolls next" in typed([], "--resume", SAVED)  # though B has no cash left to build


def test_auto_raises_a_whole_debt_and_resuming_retells_the_turn():
    loose = "5=0, 15=0, 25=0, 35=0, 31=0, 39=0"
    position = TWO.format(0, "go", loose, '6="hotel", 8="hotel", 9="hotel"')
    assert "You owe $600" in play("", position=position, bots="holder")  # seed 1 rolls nine
    text = flat(typed(["auto"], "--resume", SAVED))
    assert "A rolled 6+3: Connecticut Avenue." in text
    assert text.count("You owe") == 1
    assert "A paid B $600 in rent." in text


def test_the_low_board_has_every_square_in_a_small_terminal():
    play(position=GAME)
    match = resume(SAVED)
    lines = [line.plain for line in low_board(Scene(match), match.view)]
    assert len(lines) == 10 + 1 + 3
    assert max(map(len, lines)) == 80
    assert [cell.split() for cell in lines[5].split("│")] == [
        ["█Reading", "A", "m"],
        ["█Pennsylvania", "$200"],
        ["█B.", "&", "O.", "B"],
        ["█Short", "Line", "$200"],
    ]
    assert "◂A" in lines[3].split("│")[2]


def test_londons_game_never_says_railroad():
    text = play("deeds", "deeds stations", "help", *["auto"] * 80, more=("--edition", "uk"))
    assert "Marylebone Station (Stations)" in text
    assert "railroad" not in text.lower()


def test_ctrl_c_keeps_the_last_answer(monkeypatch):
    def keyboard(_, lines=["mortgage illinois"]):  # noqa: B006
        if not lines:
            raise KeyboardInterrupt
        return lines.pop()

    monkeypatch.setattr("builtins.input", keyboard)
    assert f"--resume {SAVED}" in play(position=GAME)
    assert player("Ann").cash == 900 + 120


def test_no_other_game_is_overwritten():
    play("")
    first = SAVED.read_bytes()
    text = play(f"save {SAVED}", "save mine.json", "mortgage illinois", position=GAME)
    assert "in monocalc-game-2.json" in text
    assert "exists already" in text
    assert player("Ann", "mine.json").cash == 900 + 120
    assert "exists already" in refusal("play", "--resume", "mine.json", "--save", SAVED)
    one, other = (
        SaveFile(Path("mine.json"), resumed=True),
        SaveFile(Path("mine.json"), resumed=True),
    )
    assert [one.save(resume(SAVED)), other.save(resume("monocalc-game-2.json"))] == [False, True]
    assert SAVED.read_bytes() == Path("mine.json").read_bytes() == first


@pytest.mark.parametrize(
    "spoil",
    [
        lambda moves: [{**move, "action": "dance"} for move in moves],
        lambda moves: [{**move, "action": "roll"} for move in moves],
        lambda moves: [*moves[:-1], {**moves[-1], "action": "pasz"}],
        lambda moves: [{**moves[0], "gives": "39"}, *moves[1:]],
        lambda moves: moves[::-1],
        lambda moves: {},
        lambda moves: "",
    ],
)
def test_a_game_whose_moves_do_not_replay_is_refused_and_left_alone(spoil):
    saved = json.loads((ROOT / "tests/bots/saved-1.json").read_bytes())
    text = json.dumps({**saved, "moves": spoil(saved["moves"])})
    SAVED.write_text(text)
    assert "damaged" in refusal("play", "--resume", SAVED)
    assert {path: path.read_text() for path in Path().iterdir()} == {SAVED: text}


def test_bad_starts_are_refused_and_leave_no_file():
    Path("bad.json").write_text(json.dumps({"format": 1}))
    assert "not a saved game" in refusal("play", "--resume", "bad.json")
    assert "--resume takes" in refusal("play", "--resume", "bad.json", "--seed", 0)
    assert "Did you mean 'expert'" in refusal("play", "--bots", "exprt")
    assert "2 to 8 players" in refusal("play", "--bots", ",".join(["holder"] * 8))
    assert "same name" in refusal("play", "--name", "al", "--name", "Al")
    assert [path.name for path in Path().iterdir()] == ["bad.json"]


@pytest.mark.parametrize("board", ["bare", "harbour", "markup"])
def test_other_boards_fit_the_terminal(board):
    edition = ("--edition", ROOT / f"tests/boards/{board}.toml")
    text = play("deeds", "help", "hint", *["auto"] * 20, bots="expert", more=edition)
    assert ("not for this board" in flat(text)) == (board != "markup")  # which only renames
    assert max(len(line) for line in text.splitlines() if "│" in line) <= 80


def test_a_timed_game_with_the_speed_die_is_played_to_its_count():
    rules = "--rule", "speed_die=true", "--rule", "rounds=9", "--edition", "de", "--trials", 0
    said = run("play", "--bots", "expert", "--seed", 3, *rules, input="auto\n" * 300).output
    assert "You rolled the Bus. Move by either white die, or by both." in said
    assert said.count("ended with a net worth of") == 2


@pytest.mark.parametrize("wanted", [0, 1])
def test_one_answer_about_scarce_houses_lasts_the_turn(wanted):
    hoard = ", ".join(f"{square}=4" for square in (1, 3, 6, 8, 9))
    position = f"""players = [
        {{name = "A", cash = 1500, deeds = {{{ORANGE}}}}},
        {{name = "B", cash = 1400, deeds = {{21=0, 23=0, 24=0}}}},
        {{name = "C", cash = 0, deeds = {{{hoard}}}}},
    ]"""
    text = play(f"want {wanted}" if wanted else "", position=position)
    assert text.count("How many buildings do you want?") == 1
    assert "B built on Kentucky Avenue (×3), Indiana Avenue (×3)" in text
    moves = json.loads(SAVED.read_text("utf-8"))["moves"]
    answers = [(move["action"], move["amount"]) for move in moves[2:24:3]]
    assert answers == [("want", 1) if wanted else ("pass", 0)] * 8
