"""The rule `polite`, read off the logs of real games, and the tags that players set."""

from collections import Counter

import pytest

from monocalc.engine.game.codes import NONE, Action
from monocalc.games.lineup import Entrant, Lineup, line_up
from monocalc.games.match import Match
from monocalc.games.models import shipped
from monocalc.games.moves import Move
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import position_from

USUAL = ["casual", "strong", "expert"]


def played(bots, number, polite=True):
    match = Match(line_up(bots, 5, None, None, {"polite": polite}), number)
    match.play()
    return match


def with_a_person(seed, position=None):
    start = line_up(["holder", *USUAL], seed, None, None, {"polite": True})
    return Match(Lineup(position or start.position, [Entrant.person(), *start.entrants[1:]], seed))


def offers_refused(match, rounds):
    """The view at each offer to a person who refuses them all."""
    while not (match.play() or match.over) and (view := match.view).round <= rounds:
        if view.asked == "reply":
            yield view
        match.apply(Move("refuse") if view.asked == "reply" else match.choice())


@pytest.mark.parametrize("bots", [["expert"] * 4, [*USUAL, "set-trader"], ["hoarder", *USUAL]])
def test_one_opening_a_round_with_each_rival_and_a_refusal_rests_its_deeds(bots):
    group_of = {deed.number: deed.group for deed in load_edition().deeds}
    openings = Counter()
    for number in range(10):
        rests, deal = {}, None
        for row in played(bots, number).rows():
            deeds = [int(deed) for deed in f"{row['gives'] or ''} {row['gets'] or ''}".split()]
            if row["action"] == "offer":
                openings[number, row["round"], row["seat"], row["other"]] += 1
                asked = [(row["seat"], row["other"], deed) for deed in deeds]
                assert all(row["round"] > rests.get(key, -9) + 5 for key in asked)
                rests |= dict.fromkeys(asked, row["round"])
            deal = deeds if row["action"] in ("offer", "counter") else deal
            moved = {"accept": deal, "purchase": [row["square"]], "give_up": group_of}
            sets = {group_of[deed] for deed in moved.get(row["action"], [])}
            rests = {key: since for key, since in rests.items() if group_of[key[2]] not in sets}
    assert len(openings) > 50
    assert max(openings.values()) == 1


def test_a_person_who_refuses_everything_is_asked_at_most_ten_times_in_ten_rounds(full):
    for seed in range(200 if full else 15):
        asked = Counter(view.round for view in offers_refused(with_a_person(seed), 10))
        assert asked.total() <= 10, seed
        assert max(asked.values(), default=0) <= 3


def test_polite_bots_still_complete_sets_and_finish_their_games(full):
    def outcome(polite):
        deals = endless = 0
        for number in range(games):
            match = played(["expert"] * 4, number, polite)
            actions = match.events()["action"]
            for at in (actions == Action.ACCEPT).nonzero()[0]:
                deals += Action.COMPLETES in actions[at : at + 6]
            endless += match.winner is None
        return deals, endless

    games = 1000 if full else 200
    (deals, endless), (usual, _) = outcome(True), outcome(False)
    assert deals >= 0.8 * usual
    assert endless < 0.01 * games


def test_a_tag_keeps_off_every_offer_or_those_below_its_price():
    players = [{"cash": 1500, "deeds": own} for own in ({"19": 0}, {}, {}, {"16": 0, "18": 0})]
    position = position_from({"players": players, "rules": {"polite": True}})

    def prices(tag):
        (match := with_a_person(1, position)).tag(19, 0, tag)
        return [-view.deal.pay for view in offers_refused(match, 3) if 19 in view.deal.give]

    price, *_ = prices(0)
    assert (prices(price)[0], prices(price + 1000), prices(NONE)) == (price, [], [])


def test_manners_are_no_part_of_a_model():
    edition = load_edition().under(polite=True)
    assert not shipped(edition).caveat(edition)
