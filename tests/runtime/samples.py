"""Digests of seeded runs, to compare the ways of running the engine."""

import hashlib
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from monocalc.games import series
from monocalc.games.lineup import Terms
from monocalc.games.logs import log_table
from monocalc.games.roster import new_bot
from monocalc.games.setup import new_game, odds_of
from monocalc.games.training.arena import Arena, Scheme
from monocalc.games.walk import walk
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import position_from
from monocalc.runtime.records import IS_PLAIN

# Far enough on that a few rounds bring deals, building and debts.
PLAYERS = [
    {"cash": 700, "deeds": {"16": 0, "18": 0, "24": 0, "5": "mortgaged"}},
    {"cash": 400, "deeds": {"19": 0, "21": 0, "23": 0, "25": 0}, "at": "In Jail"},
    {"cash": 30, "deeds": {"6": 3, "8": 3, "9": 3, "12": 0}, "at": 14},
]


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def games(edition, rules, bots, rounds, count):
    position = position_from({"players": PLAYERS}, load_edition(edition), rules)
    opening = new_game(position)
    opening.logging, opening.most_rounds = True, rounds
    played = series.play(position.edition, opening, list(map(new_bot, bots)), 7, range(count))
    assert len(played.outcomes) == count
    terms, outcomes = Terms(position, 7, tuple(bots), (0,) * 3), played.outcomes
    rows = log_table(terms, outcomes["number"], outcomes["events"], played.events).to_pydict()
    odds = bytes(odds_of(position.edition))
    return {"rows": digest(rows), "odds": digest(odds), "actions": sorted({*rows["action"]})}


def walks(edition, rolls):
    runs = [
        walk(load_edition(edition).under(jail=jail), rolls, 1, real_decks, jobs=1)
        for jail, real_decks in (("short", False), ("long", True))
    ]
    return digest(np.array(runs).tolist())


def training(rounds, count):
    expert, scheme = new_bot("expert"), Scheme(2, True, 0.8, explores=rounds, rounds=rounds)
    with ThreadPoolExecutor(1) as workers:
        rows = Arena(load_edition(), workers).rows([expert] * 2, count, 1, expert, scheme)
    assert len(rows)
    return digest([rows[name].tolist() for name in rows.dtype.names])


if __name__ == "__main__":
    assert IS_PLAIN
    print(json.dumps(globals()[sys.argv[1]](*json.loads(sys.argv[2]))))
    assert "wasmtime" not in sys.modules
