"""A trained network and its file: JSON, with a format version and the command that made it."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from monocalc.engine.valuation.records import FEATURES, HIDDEN, INPUTS, Net
from monocalc.files import CHECKSUM, canonical, checksum, json_lines, verify
from monocalc.markov.chain import Floats
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import fits
from monocalc.rules.errors import InputError, quoted, within
from monocalc.runtime.records import blank

FORMAT = 2  # which added the checksum
ENOUGH_GAMES = 18_000  # the first point of `bot-learning` at which a model plays well
SHIPPED = Path(__file__).with_name("trained") / "expert.json"
FOR_SPEED_DIE = SHIPPED.with_name("speed-die.json")

Weights = dict[str, Floats]  # by the names of SHAPES
SHAPES = {"first": (INPUTS, HIDDEN), "bias": (HIDDEN,), "second": (HIDDEN,)}
LARGEST_WEIGHT = 20.0  # so that no score overflows
_LARGEST_FILE = 1024 * 1024
_TEXTS = ("edition", "fingerprint", "command")


@dataclass(frozen=True)
class Network:
    weights: Weights
    edition: str  # the name of the edition that it was trained on
    fingerprint: str  # of that edition's board and rules
    command: str
    games: int  # on that board and under those rules, that it has learned from
    title: str = field(default="The model", compare=False)  # which no file holds

    @property
    def digest(self) -> str:
        """Of its weights, which tells two models apart."""
        return hashlib.sha256(canonical(self.weights).encode()).hexdigest()[:16]

    def caveat(self, edition: Edition) -> str | None:
        """What to tell a user, unless it was well trained for this board and these rules."""
        if not fits(self.fingerprint, edition):
            return (
                f"{self.title} was trained on {self.edition} and its rules, not for this board and "
                "these rules, so its chances are less accurate. `monocalc train` makes one to fit."
            )
        if self.games < ENOUGH_GAMES:
            return (
                f"{self.title} has learned from only {self.games:,} games of this board and these "
                "rules, so its chances are less accurate. "
                f"Train one on at least {ENOUGH_GAMES:,}."
            )
        return None


def net_of(weights: Weights) -> Net:
    net = blank(Net)
    for name in SHAPES:
        np.ctypeslib.as_array(getattr(net, name))[:] = weights[name]
    return net


def shipped(edition: Edition | None = None) -> Network:
    """The usual model or, for an edition with the Speed Die, the one that was trained with it."""
    return _loaded(FOR_SPEED_DIE if edition and edition.rules.speed_die else SHIPPED)


@cache
def _loaded(path: Path) -> Network:
    return replace(load_network(path), title="The built-in model")


def load_network(path: Path) -> Network:
    with within(str(path)):
        try:
            with path.open("rb") as file:
                written = json.loads(file.read(_LARGEST_FILE))
            if (version := written["format"]) in range(1, FORMAT + 1):
                verify(written, is_required=version >= 2)
                return replace(_read(written), title=f"The model in {path.name}")
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        except (ValueError, LookupError, TypeError, RecursionError, OverflowError):
            raise InputError("not a whole model file. `monocalc train` writes one.") from None
        raise InputError(
            f"its format is {quoted(version)}, and this release reads up to {FORMAT}. "
            "Upgrade monocalc."
        )


def _read(written: dict[str, Any]) -> Network:
    weights = {name: np.array(written[name], float) for name in SHAPES}
    by_feature = dict(zip(written["features"], weights["first"], strict=True))
    # A feature that is newer than the file has no weight in it.
    weights["first"] = np.array([by_feature.pop(name, np.zeros(HIDDEN)) for name in FEATURES])
    for name, array in weights.items():
        if array.shape != SHAPES[name] or not (abs(array) <= LARGEST_WEIGHT).all():
            raise ValueError
    if by_feature:
        raise ValueError
    texts = {name: str(written[name]) for name in _TEXTS}
    return Network(weights, games=int(written["games"]), **texts)


def network_file(network: Network) -> bytes:
    about = {name: getattr(network, name) for name in (*_TEXTS, "games")}
    fields = {"format": FORMAT, **about, "features": list(FEATURES), **network.weights}
    return json_lines({**fields, CHECKSUM: checksum(canonical(fields))})
