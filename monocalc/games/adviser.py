"""The adviser for callers in Python: a position in, and answers with their margins out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from monocalc.engine.adviser.conclusions import conclude
from monocalc.engine.adviser.estimates import estimate
from monocalc.engine.adviser.master import consult_master
from monocalc.engine.adviser.offers import find_offers
from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.questions import (
    ask_about_deal,
    ask_about_decision,
    ask_chances,
    pose,
    pose_throw,
)
from monocalc.engine.adviser.records import REFUSED, Finding, Limit, Study, Trials, Way
from monocalc.engine.adviser.trials import play_trials
from monocalc.engine.bots.records import Bot, Bots
from monocalc.engine.game.codes import NONE, Ask
from monocalc.engine.game.deals import deal_fault
from monocalc.engine.game.records import Offer, State
from monocalc.games.models import Network, shipped
from monocalc.games.moves import Move, decode, explain
from monocalc.games.roster import varied_bot
from monocalc.games.setup import board_of, new_game, odds_of, sizes
from monocalc.games.trades import Trade, Valuer
from monocalc.rules.board import BUS
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Holdings, Position
from monocalc.runtime.host import EngineError, run
from monocalc.runtime.records import Array, blank, clone, copy_record, filled
from monocalc.runtime.threads import threads

_TRIALS_AT_A_TIME = 25  # so that the cores share them evenly, and Ctrl-C is prompt
_TRIALS_BY_PLAYERS = {2: 1000, 3: 600, 4: 400, 5: 350, 6: 300, 7: 250, 8: 200}
_USUAL_DEEDS = 28
OFFERS = 2  # that are looked into for each player
_TRIPLE = (2, 2, 2)  # a utility charges on these: the middle one of the three


def usual_trials(edition: Edition, players: int) -> int:
    """About a second's worth. A larger board has longer games, and more deals to weigh."""
    size = max(len(edition.deeds) / _USUAL_DEEDS, 1)
    return int(_TRIALS_BY_PLAYERS[players] / size**3)


class Studies:
    """The studies of one board. No option is played out twice."""

    def __init__(self, edition: Edition, expert: Bot, trials: int) -> None:
        self._edition, self._expert, self._trials = edition, expert, trials
        self.board, self.odds = board_of(edition), odds_of(edition)
        self._played: dict[tuple[bytes, bytes], Array] = {}

    def of_chances(self, opening: State) -> Study:
        run(ask_chances, study := self._new(opening), self.board)
        return self._concluded(study)

    def of_deal(self, opening: State, deal: Offer, is_negotiable: bool = False) -> Study:
        study = filled(self._new(opening), {"is_negotiable": is_negotiable})
        run(ask_about_deal, study, self.board, self.odds, deal, _no_trials())
        return self._concluded(study)

    def of_decision(self, opening: State) -> Study:
        run(ask_about_decision, study := self._new(opening), self.board, self.odds, _no_trials())
        return self._concluded(study) if study.count > 1 else study

    def offers(self, opening: State) -> list[Offer]:
        """Those that gain the player who is asked to manage, the best first."""
        study, bot = self._new(opening), clone(self._expert)
        run(find_offers, study, self.board, self.odds, bot, clone(study.bots.sheet), self._room())
        return [found.deal for found in study.candidates[: study.listed]]

    def one_trial(
        self, opening: State, deals: Sequence[Offer | None], rounds: int, number: int
    ) -> Array:
        """Every player's result after each deal, or after none. Many such make a price list."""
        run(ask_chances, study := self._new(opening), self.board)
        study.rounds, study.count = rounds, len(deals)
        for option, deal in zip(study.options, deals, strict=False):
            if deal:
                option.way, option.answer.deal, option.price = Way.DEAL, deal, deal.cash
        return np.asarray(self.results(study, range(number, number + 1))[0])

    def results(self, study: Study, numbers: range) -> Array:
        """Of some trials, less their luck: by trial, option and seat."""
        indexes, by_the_model = range(study.count), clone(study)
        run(estimate, by_the_model, self.board, self.odds, _no_trials())
        surprises = [
            self._play_some(study, index, numbers.start, len(numbers)) for index in indexes
        ]
        guesses = [by_the_model.findings[index].chance[:] for index in indexes]
        return np.asarray(np.stack(surprises, axis=1) + guesses)

    def consult_master(self, game: State, bots: Bots) -> None:
        run(consult_master, game, self.board, self.odds, bots, self._new(game), self._room())

    def _room(self) -> Trials:
        return filled(blank(Trials, trials=self._trials), {"count": self._trials})

    def _new(self, opening: State) -> Study:
        study = blank(Study, **sizes(self._edition), players=opening.players)
        study.expert = self._expert
        copy_record(study.opening, opening)
        return study

    def _concluded(self, study: Study) -> Study:
        count = math.ceil(self._trials * study.share)
        trials = filled(blank(Trials, trials=count), {"count": count})
        firsts = range(0, count, _TRIALS_AT_A_TIME)
        counts = [min(_TRIALS_AT_A_TIME, count - first) for first in firsts]
        with threads() as pool:
            for index, option in enumerate(study.options[: study.count if count else 0]):
                key = bytes(study.opening), bytes(option)  # type: ignore[call-overload]
                if key not in self._played:
                    parts = pool.map(partial(self._play_some, study, index), firsts, counts)
                    self._played[key] = np.concatenate(list(parts))
                np.ctypeslib.as_array(trials.surprises)[:, index] = self._played[key]
        run(conclude, study, self.board, self.odds, trials)
        return study

    def _play_some(self, study: Study, index: int, first: int, count: int) -> Array:
        trials = filled(blank(Trials, trials=count), {"first": first, "count": count})
        if run(play_trials, clone(study), self.board, self.odds, index, trials):
            raise EngineError("in a trial, a bot answered illegally. Please report it.")
        return np.ctypeslib.as_array(trials.surprises)[:, index]


def _no_trials() -> Trials:
    return blank(Trials, trials=0)


class Estimate(NamedTuple):
    value: float
    margin: float  # how far its 95% interval reaches on either side

    @property
    def is_close(self) -> bool:
        """Of a gain: whether it could as well be a loss."""
        return abs(self.value) <= self.margin


class Price(NamedTuple):
    value: int
    margin: int
    is_vague: bool  # the margin is more than half of it
    is_moot: bool  # no usual price makes a difference


class Bid(NamedTuple):
    most: Price
    rivals_most: int  # that any of them can raise


@dataclass(frozen=True)
class Choice:
    """One answer to a decision."""

    move: Move  # the first, if it takes several
    gain: Estimate  # in the player's chance of winning, over the advice
    holdings: Holdings  # what it leaves the player
    cash: int


@dataclass(frozen=True)
class Prospect:
    """What a trade would do to its proposer's chance of winning."""

    trade: Trade
    after: Estimate
    gain: Estimate


@dataclass(frozen=True)
class Side:
    """What one of the two players of a trade should do."""

    # The most to pay: negative if they should be paid, and None if the other cannot raise enough.
    limit: Price | None
    is_loan: bool  # the limit is what the bank lends on the deeds, which play put lower
    is_even: bool  # the limit is next to nothing
    accepts: bool
    is_close: bool


@dataclass(frozen=True)
class Judgement:
    trade: Trade
    before: tuple[Estimate, ...]  # every player's chance of winning, if it is refused
    after: tuple[Estimate, ...]
    gains: tuple[Estimate, ...]
    sides: dict[int, Side]  # by seat: the proposer, then the partner

    @property
    def both_gain(self) -> tuple[int, int] | None:
        """The least and the most from the proposer at which both gain, if two can."""
        most, least = (side.limit for side in self.sides.values())
        if len(self.before) == 2 or not most or not least or -least.value > most.value:
            return None
        return int(-least.value), int(most.value)


class Adviser:
    """Answers for one position. With no trials, they are the model's and the expert's alone."""

    def __init__(
        self, position: Position, network: Network | None = None, trials: int | None = None
    ) -> None:
        self.position, self.edition = position, position.edition
        self.valuer, self._seats = Valuer(position, network), range(len(position.players))
        self.trials = usual_trials(self.edition, len(self._seats)) if trials is None else trials
        expert = varied_bot((network or shipped(self.edition)).weights)
        self.opening = new_game(position)  # a caller may add debts, before the first question
        self._studies = Studies(self.edition, expert, self.trials)

    @cached_property
    def chances(self) -> tuple[Estimate, ...]:
        return self.chances_in(self.opening)

    def chances_in(self, game: State) -> tuple[Estimate, ...]:
        """By the seats of a game, which may be in the middle of a turn."""
        return _chances(self._studies.of_chances(game).findings[0], game.players)

    def judge(self, trade: Trade) -> Judgement:
        if fault := deal_fault(self.opening, board_of(self.edition), trade.offer()):
            raise InputError(explain(self.opening, fault))
        study = self._studies.of_deal(self.opening, trade.offer())
        found = study.offered
        sides = {seat: _side(study.limits[seat]) for seat in (trade.proposer, trade.partner)}
        gains = tuple(Estimate(found.gain[s], found.gain_margin[s]) for s in self._seats)
        before, after = (_chances(each, len(gains)) for each in (study.findings[REFUSED], found))
        return Judgement(trade, before, after, gains, sides)

    def offers(self, seat: int) -> list[Prospect]:
        """The best deals that `judge` finds good for the player, and not bad for the other side."""
        if len(self._seats) == 2:  # one gains what the other loses
            return []
        best = self._studies.offers(self.posed(seat, Ask.MANAGE))[:OFFERS]
        studies = (
            self._studies.of_deal(self.opening, Trade.of(deal).offer(), True) for deal in best
        )
        kept = (_prospect(study) for study in studies if study.is_worth_offering)
        return sorted(kept, key=lambda deal: deal.gain.value, reverse=True)

    def building(self, seat: int) -> list[Choice]:
        return self.choices(self.posed(seat, Ask.MANAGE))

    def raising(self, seat: int, amount: int) -> Choice:
        """How to pay a debt that is more than the player's cash, and that they can raise."""
        return self.choices(self.posed(seat, Ask.DEBT, amount))[0]

    def jail(self, seat: int) -> list[Choice]:
        """As if the player were in jail, and about to roll."""
        return self.choices(self.posed(seat, Ask.JAIL))

    def bus(self, seat: int, first: int, second: int) -> list[Choice]:
        """As if the player had just thrown these white dice, and the Bus."""
        return self.choices(self._thrown(seat, first, second, BUS))

    def triple(self, seat: int) -> list[Choice]:
        """The best few squares, as if the player had just thrown three of a kind."""
        return self.choices(self._thrown(seat, *_TRIPLE))

    def auction(self, seat: int, square: int) -> Bid:
        return self.most_to_bid(self.posed(seat, Ask.BID, square))

    def most_to_bid(self, game: State) -> Bid:
        """The price at which the player who is asked would as soon let a rival have the deed."""
        limit = self._studies.of_decision(game).limits[game.actor]
        return Bid(_price(limit), limit.rivals_most)

    def choices(self, game: State) -> list[Choice]:
        """For a pending decision that is no bid and no deal. The best come first."""
        study = self._studies.of_decision(game)
        indexes = sorted(
            range(study.count),
            key=lambda index: (index != study.base, -study.findings[index].gain[study.seat]),
        )
        return [self._choice(study, index) for index in indexes]

    def _choice(self, study: Study, index: int) -> Choice:
        seat, found, game = study.seat, study.findings[index], study.game
        run(carry_out, study, self._studies.board, self._studies.odds, index, 0)
        deeds = {n: game.level[n] for n, owner in enumerate(game.owner) if owner == seat}
        move = decode(study.options[index].answer, study.opening)
        gain = Estimate(found.gain[seat], found.gain_margin[seat])
        return Choice(move, gain, Holdings(self.edition, deeds), game.cash[seat])

    def _thrown(self, seat: int, *dice: int) -> State:
        run(pose_throw, game := new_game(self.position), board_of(self.edition), seat, *dice)
        return game

    def posed(self, seat: int, asked: Ask, detail: int = NONE) -> State:
        run(pose, game := new_game(self.position), board_of(self.edition), seat, asked, detail)
        return game


def _prospect(study: Study) -> Prospect:
    found, seat = study.offered, study.terms.proposer
    after = Estimate(found.chance[seat], found.margin[seat])
    return Prospect(
        Trade.of(study.terms), after, Estimate(found.gain[seat], found.gain_margin[seat])
    )


def _price(limit: Limit) -> Price:
    return Price(limit.price, limit.margin, limit.is_vague, limit.is_moot)


def _side(limit: Limit) -> Side:
    most = None if limit.is_out_of_reach and not limit.is_moot else _price(limit)
    return Side(most, limit.is_loan, limit.is_even, limit.accepts, limit.is_close)


def _chances(found: Finding, players: int) -> tuple[Estimate, ...]:
    return tuple(map(Estimate, found.chance[:players], found.margin[:players]))
