import re
import tomllib
import unicodedata
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import monocalc
from monocalc import InputError
from monocalc.rules.edition_file import load_edition
from tests.support import ROOT, refusal

HARBOUR = ROOT / "tests/boards/harbour.toml"
CLEAN = HARBOUR.read_text("utf-8")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("editions") / "mine.toml"

    def save(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def test_a_board_of_its_own():
    edition = load_edition(HARBOUR)
    assert (edition.name, edition.salary, edition.jail_fine) == ("Harbour édition", 120, 50)
    assert (len(edition.squares), edition.jail, edition.rules.sides) == (17, 6, 4)
    assert list(edition.groups) == ["teal", "sand", "gold", "railroad", "utility"]
    assert edition.place("cafe") == 3


def test_extending_inherits_square_by_square_and_deck_by_deck(saved):
    edition = load_edition(
        saved("""
        extends = "uk"
        [squares]
        39 = { name = "Captain's Walk" }
        38 = { kind = "free" }
        [decks]
        chest = [{ do = "jail" }]
        """)
    )
    last, london = edition.squares[39], load_edition("uk")
    assert (last.name, last.price, edition.currency) == ("Captain's Walk", 400, "£")
    assert (edition.squares[38].name, edition.squares[38].amount) == ("Super Tax", 0)
    assert (edition.decks["chance"], len(edition.decks["chest"])) == (london.decks["chance"], 1)
    assert edition.name != london.name


def test_a_misspelt_deck_does_not_leave_the_inherited_one_in_play(saved):
    misspelt = 'extends = "us"\ndecks.chanse = [{ do = "jail" }]\n'
    message = refusal("table", "landing", "--edition", saved(misspelt))
    assert "decks.chanse: no square draws from this deck" in message
    assert "chance or chest" in message
    assert "chanse" in load_edition(saved(misspelt + 'squares.7.deck = "chanse"')).decks


def test_flags_override_the_files_rules():
    assert monocalc.solve(HARBOUR).edition.rules.sides == 4
    assert monocalc.solve(HARBOUR, sides=6).edition.rules.sides == 6


AS_PEOPLE_SAVE_IT = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "capital keys": re.sub(r"\w+(?= =|\]\n)", lambda key: key[0].upper(), CLEAN),
    "capital words": re.sub(r'(?:kind|do|deck|group) = "\w+"', lambda x: x[0].title(), CLEAN),
    "spaced words": CLEAN.replace("go_to_jail", "Go To Jail").replace("back_to", "back-to"),
    "stray spaces": re.sub(r'"(.*?)"', r'"  \1 "', CLEAN),
    "hard spaces": CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
    "quoted numbers": re.sub(r"-?\d+", lambda number: f'"{int(number[0]):,}"', CLEAN),
    "decimal points": CLEAN.replace("salary = 120", "salary = 120.00"),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved, form):
    assert load_edition(saved(AS_PEOPLE_SAVE_IT[form])) == load_edition(HARBOUR)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("salary", "salery", "unknown key 'salery'. Did you mean 'salary'?"),
        ("price = 60", "prise = 60", "squares.1: unknown key 'prise'. Did you mean 'price'?"),
        ("price = 60, ", "", "squares.1: 'price' is missing"),
        ('"tax"', '"taxx"', "squares.4.kind: unknown kind of square 'taxx'. Did you mean 'tax'?"),
        ("\n11 = ", "\n17 = ", "square 11 is missing"),
        ("\n11 = ", "\n010 = ", "square 10 is given twice"),
        ("to = 1", "to = 17", "decks.tide[4]: to = 17 leads off the board"),
        ("to = 1", 'to = "Net Loft"', "decks.tide[4].to: expected a square's number"),
        ("\n11 = ", "\nBeach = ", "squares.Beach: expected a square's number"),
        ("sides = 4", "sides = 4\njail_fine = 9", "'jail_fine' is not a rule. Move its line above"),
        ("160, 250]", "160]", "squares.1.rents: expected 6 rents"),
        ("[25, 50]", "[25]", "squares.5.rents: expected 2 rents"),
        ("salary = 120", "salary = 1.200", "salary: 1.200 is ambiguous"),
        ("salary = 120", "salary = -1", "salary: expected a whole number from 0"),
        ("salary = 120", "salary = 120\nSalary = 9", "'salary' is given twice"),
        ("salary = 120", "salary = ", "not valid TOML"),
        ("salary = 120", "format = 2\nnovelty = 1", "reads up to format 1"),
        ("salary = 120", 'extends = "usa"', "extends: unknown edition 'usa'. Did you mean 'us'?"),
        ("sides = 4", "sides = 101", "rules: sides: expected a whole number from 2 to 100"),
        ("sides = 4", "side = 4", "Did you mean 'sides'?"),
        ('kind = "jail"', 'kind = "free"', 'no square has kind = "jail"'),
        ('kind = "go"', 'kind = "free"', 'must have kind = "go"'),
        ("tide = [", "tides = [", "unknown deck 'tide'. Did you mean 'tides'?"),
        ("\n11 = ", "\n1000 = ", "limit of 1,000 squares"),
        ("# A short", "#" * 2**20, "limit of 1 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_gets_one_message_with_file_field_and_remedy(saved, old, new, message):
    assert old in CLEAN
    said = refusal("table", "landing", "--edition", saved(CLEAN.replace(old, new, 1)))
    assert "mine.toml: " in said
    assert message in said


def test_cards_that_branch_without_end_are_refused(saved):
    squares = {str(n): {"name": "Card", "kind": "card", "deck": "deck"} for n in range(2, 45)}
    squares |= {"0": {"name": "Go", "kind": "go"}, "1": {"name": "Rest", "kind": "free"}}
    deck = [{"do": "back", "steps": 1}, {"do": "back", "steps": 2}]
    with pytest.raises(InputError, match="more than 20,000 ways"):
        load_edition(saved(tomli_w.dumps({"squares": squares, "decks": {"deck": deck}})))


def test_a_missing_file_and_a_folder(tmp_path):
    assert "No such file" in refusal("table", "landing", "--edition", tmp_path / "none.toml")
    assert "cannot be read" in refusal("table", "landing", "--edition", tmp_path)


def model_or_clear_error(path):
    with suppress(InputError):
        assert sum(monocalc.solve(path).landing.values()) == pytest.approx(1)


WORDS = sorted(set(re.findall(r"[a-z_]+", CLEAN)) | {"extends", "us", "format", "groups", "notes"})
ATOMS = st.one_of(
    st.sampled_from(WORDS),
    st.integers(-3, 20),
    st.integers(),
    st.floats(),
    st.booleans(),
    st.text(),
    st.dates(),
)
VALUES = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=5,
)


@settings(max_examples=4 * settings().max_examples)
@given(st.data())
def test_any_value_anywhere_gives_a_model_or_a_clear_error(saved, data):
    holder = table = tomllib.loads(CLEAN)
    for _ in range(data.draw(st.integers(0, 3))):
        inside = holder.values() if isinstance(holder, dict) else holder
        if nested := [value for value in inside if isinstance(value, dict | list)]:
            holder = data.draw(st.sampled_from(nested))
    keys = [*holder, *WORDS[:: len(WORDS) // 3]] if isinstance(holder, dict) else range(len(holder))
    holder[data.draw(st.sampled_from(keys))] = data.draw(VALUES)
    model_or_clear_error(saved(tomli_w.dumps(table)))


@settings(max_examples=4 * settings().max_examples)
@given(st.integers(0, len(CLEAN)), st.integers(0, 40), st.binary(max_size=8))
def test_any_damage_to_the_bytes_gives_a_model_or_a_clear_error(saved, at, lost, added):
    clean = CLEAN.encode()
    model_or_clear_error(saved(clean[:at] + added + clean[at + lost :]))


@pytest.mark.parametrize(
    "text",
    ["", "a = " + "[" * 5000, "salary = " + "9" * 5000, "a." * 400_000 + "a = 1", '"' * 99_999],
    ids=["empty", "nested", "long number", "long key", "quotes"],
)
def test_monsters_are_refused(saved, text):
    with pytest.raises(InputError):
        load_edition(saved(text))
