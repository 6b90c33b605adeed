"""Random small boards, and the chain worked out die by die as a second opinion."""

from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import assume
from hypothesis import strategies as st

from monocalc import InputError
from monocalc.rules.edition_file import edition_from


def board(kinds, deck=(), **rules):
    """An edition from its squares' kinds after Go."""
    squares = {"0": {"name": "Go", "kind": "go"}}
    for number, kind in enumerate(kinds, start=1):
        extra = {"deck": "deck"} if kind == "card" else {}
        squares[str(number)] = {"name": f"S{number}", "kind": kind, **extra}
    decks = {"deck": list(deck)} if deck else {}
    return edition_from({"squares": squares, "decks": decks, "rules": rules})


@st.composite
def boards(draw):
    has_jail = draw(st.booleans())
    plain = ["free", "free", "card"] + ["go_to_jail"] * has_jail
    kinds = draw(st.lists(st.sampled_from(plain), min_size=1, max_size=10))
    if has_jail:
        kinds.insert(draw(st.integers(0, len(kinds))), "jail")
    quiet = st.sampled_from([0] + [n for n, kind in enumerate(kinds, 1) if kind != "card"])
    steps = st.integers(1, 3)
    cards = st.one_of(
        st.builds(
            lambda do, to: {"do": do, "to": to}, st.sampled_from(["advance", "back_to"]), quiet
        ),
        st.fixed_dictionaries({"do": st.sampled_from(["back", "forward"]), "steps": steps}),
        st.just({"do": "cash", "amount": 5}),
        st.just({"do": "jail" if has_jail else "jail_free"}),
    )
    jail = draw(st.sampled_from(["short", "long", "1", "2"]))
    switches = ["three_doubles", "go_to_jail", "pay_before_last_try", "jail_doubles_roll_again"]
    switches += ["doubles_survive_jail"] * (jail == "short")
    rules = {name: draw(st.booleans()) for name in switches}
    rules["most_jail_turns"] = draw(st.integers(1, 3))
    deck = draw(st.lists(cards, min_size=1, max_size=4))
    try:
        return board(kinds, deck, jail=jail, sides=draw(st.integers(2, 6)), **rules)
    except InputError:
        assume(False)


def one_roll(edition, place, count):
    """The chance of each (place, count, turn over, salaries) that can follow a state."""
    rules, size, jailed = edition.rules, len(edition.squares), edition.in_jail
    most = rules.most_jail_turns
    tries = min(
        {"short": 0, "1": 1, "2": 2, "long": 3}[rules.jail], most - rules.pay_before_last_try
    )
    found = Counter()

    def arrive(square, chance, doubles, again, laps):
        kind = "jailed" if square == jailed else edition.squares[square].kind
        if kind == "jailed" or (kind == "go_to_jail" and rules.go_to_jail):
            found[jailed, doubles if rules.doubles_survive_jail else 0, True, laps] += chance
            return
        for card in (deck := edition.decks["deck"] if kind == "card" else [None]):
            share, do = chance / len(deck), card and card.do
            if do in ("advance", "back_to"):
                arrive(
                    card.to, share, doubles, again, laps + (do == "advance" and card.to < square)
                )
            elif do == "back":
                arrive((square - card.steps) % size, share, doubles, again, laps)
            elif do == "forward":
                to = (square + card.steps) % size
                arrive(to, share, doubles, again, laps + (to < square))
            elif do == "jail":
                arrive(jailed, share, doubles, again, laps)
            else:
                found[square, doubles, not again, laps] += share

    chance = Fraction(1, rules.sides**2)
    for a, b in product(range(1, rules.sides + 1), repeat=2):
        start, doubles, again = place, count, a == b
        if place == jailed:
            start, doubles = edition.jail, count if rules.doubles_survive_jail else 0
            if count < tries and a != b and count < most - 1:
                found[jailed, count + 1, True, 0] += chance
                continue
            if count < tries:
                again = a == b and rules.jail_doubles_roll_again
        if a == b and doubles == 2 and rules.three_doubles:
            found[place if edition.jail is None else jailed, 0, True, 0] += chance
            continue
        laps, square = divmod(start + a + b, size)
        arrive(square, chance, doubles + 1 if again and rules.three_doubles else 0, again, laps)
    return found
