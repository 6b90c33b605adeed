"""The adviser for callers in Python: it puts a question to the engine, and plays its trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from monocalc.engine.adviser.records import Finding, Limit, Study, Trials
from monocalc.engine.adviser.trials import play_trials
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.ledger import players_left
from monocalc.engine.game.records import State
from monocalc.engine.odds.outlook import Outlook, Prospect, look_ahead
from monocalc.engine.words.advice import Conclusion, close_study, open_study
from monocalc.engine.words.speech import Part
from monocalc.games.models import Network, shipped
from monocalc.games.moves import Move, decode
from monocalc.games.roster import varied_bot
from monocalc.games.setup import board_of, new_game, odds_of, sizes
from monocalc.games.speech import Told, phrases_in, tell
from monocalc.games.trades import Trade
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Holdings, Position
from monocalc.runtime.host import EngineError, run
from monocalc.runtime.records import Array, blank, clone, copy_record, filled
from monocalc.runtime.threads import threads

_TRIALS_AT_A_TIME = 25  # so that the cores share them evenly, and Ctrl-C is prompt
_TRIALS_BY_PLAYERS = {2: 1000, 3: 600, 4: 400, 5: 350, 6: 300, 7: 250, 8: 200}
_USUAL_DEEDS = 28


class Estimate(NamedTuple):
    value: float
    margin: float  # how far its 95% interval reaches on either side

    @property
    def is_close(self) -> bool:
        """Of a gain: whether it could as well be a loss."""
        return abs(self.value) <= self.margin


class Alternative(NamedTuple):
    """One answer to a decision."""

    move: Move  # the first, if it takes several
    gain: Estimate  # in the player's chance of winning, over the advice
    holdings: Holdings  # what it leaves the player
    cash: int


@dataclass(frozen=True, eq=False)
class Advice:
    """The engine's `Conclusion`, with its words, and its figures as Python's own."""

    found: Conclusion
    seat: int  # that it is for
    told: Told
    choices: Sequence[Alternative]  # the advice comes first
    before: Sequence[Estimate]  # by seat
    after: Sequence[Estimate]
    gains: Sequence[Estimate]

    @property
    def trade(self) -> Trade:
        return Trade.of(self.found.deal)

    @property
    def sides(self) -> dict[int, Limit]:
        """Of a deal, by seat."""
        return {seat: self.found.limits[seat] for seat in (self.trade.proposer, self.trade.partner)}


class Adviser:
    """Answers for a position, or for a game of its players. With no trials, they are rough."""

    def __init__(
        self,
        position: Position,
        network: Network | None = None,
        trials: int | None = None,
        game: State | None = None,
    ) -> None:
        self.position, self.edition = position, position.edition
        self.network, self.game = network or shipped(self.edition), game or new_game(position)
        usual = usual_trials(self.edition, players_left(self.game))
        self.trials = usual if trials is None else trials
        self.board, self.odds = board_of(self.edition), odds_of(self.edition)
        self.expert = varied_bot(self.network.weights)
        self._played: dict[tuple[bytes, bytes], Array] = {}  # no option is played out twice

    @cached_property
    def chances(self) -> Sequence[Estimate]:
        return self.ask(Ask.NOTHING).before

    def prospects(self) -> list[Prospect]:
        outlook = blank(Outlook, **sizes(self.edition))
        run(look_ahead, self.game, self.board, self.odds, outlook)
        return outlook.prospects[: self.game.players]

    def judge(self, trade: Trade, seat: int | None = None, is_negotiable: bool = False) -> Advice:
        """For one of its sides, by default the proposer."""
        seat = trade.proposer if seat is None else seat
        advice = self.ask(Ask.REPLY, seat, deal=trade.offer(), is_negotiable=is_negotiable)
        if not advice.found.can_be_made:
            raise InputError(advice.told.joined(Part.HURDLE) or "that is no deal.")
        return advice

    def offers(self, seat: int) -> tuple[list[Advice], str]:
        """The deals that are worth offering, the best first, and what to say if there are none."""
        search = self.ask(Ask.MANAGE, seat, seeks_offers=True)
        deals = search.found.offers[: search.found.listed]
        judged = (self.judge(Trade.of(deal), is_negotiable=True) for deal in deals)
        kept = [advice for advice in judged if advice.found.is_worth_offering]
        kept.sort(key=lambda advice: -advice.gains[seat].value)
        return kept, search.told.joined(Part.NOTE)

    def pending(self) -> Advice:
        """On the decision that the game waits for."""
        if self.game.asked == Ask.REPLY:
            return self.judge(Trade.of(self.game.deal), self.game.actor)
        return self.ask(self.game.asked, self.game.actor, is_pending=True)

    def ask(self, asked: Ask, seat: int = 0, **details: object) -> Advice:
        """`Question` has the details."""
        return self.concluded(self.study(asked, seat, **details))

    def study(self, asked: Ask, seat: int = 0, **details: object) -> Study:
        study = new_study(self.edition, self.game.players, self.expert)
        copy_record(study.given, self.game)
        filled(study.question, {"asked": asked, "seat": seat, "trials": self.trials, **details})
        room = new_trials(range(self.trials * study.question.seeks_offers))
        run(open_study, study, self.board, self.odds, room)
        return study

    def concluded(self, study: Study) -> Advice:
        numbers = range(study.wanted)
        trials, found = new_trials(numbers), blank(Conclusion, **sizes(self.edition))
        batches = [numbers[at : at + _TRIALS_AT_A_TIME] for at in numbers[::_TRIALS_AT_A_TIME]]
        with threads() as pool:
            for index, option in enumerate(study.options[: study.count if numbers else 0]):
                key = bytes(study.opening), bytes(option)  # type: ignore[call-overload]
                if key not in self._played:
                    parts = pool.map(partial(self.play, study, index), batches)
                    self._played[key] = np.concatenate(list(parts))
                np.ctypeslib.as_array(trials.surprises)[:, index] = self._played[key]
        found.speech.room = len(found.speech.phrases)
        run(close_study, study, self.board, self.odds, trials, found)
        return self._read(found, study.question.seat)

    def play(self, study: Study, index: int, numbers: range) -> Array:
        """Some trials of an option: by trial and seat, the result less the model's guess."""
        trials = new_trials(numbers)
        if run(play_trials, clone(study), self.board, self.odds, index, trials):
            raise EngineError("in a trial, a bot answered illegally. Please report it.")
        return np.ctypeslib.as_array(trials.surprises)[:, index]

    def _read(self, found: Conclusion, seat: int) -> Advice:
        def estimates(finding: Finding, value: str, margin: str) -> list[Estimate]:
            both = (getattr(finding, name)[: self.game.players] for name in (value, margin))
            return list(map(Estimate, *both))

        levels = np.reshape(found.levels[:], (-1, len(self.game.owner))).tolist()
        deeds = [square for square, owner in enumerate(self.game.owner) if owner == seat]
        choices = [
            Alternative(
                decode(choice.answer, self.game),
                Estimate(choice.gain, choice.margin),
                Holdings(self.edition, {square: level[square] for square in deeds}),
                choice.cash,
            )
            for choice, level in zip(found.choices[: found.count], levels, strict=False)
        ]
        names = [player.name for player in self.position.players]
        return Advice(
            found,
            seat,
            tell(self.edition, names, phrases_in(found.speech)),
            choices,
            estimates(found.before, "chance", "margin"),
            estimates(found.after, "chance", "margin"),
            estimates(found.after, "gain", "gain_margin"),
        )


def usual_trials(edition: Edition, players: int) -> int:
    """About a second's worth. A larger board has longer games, and more deals to weigh."""
    size = max(len(edition.deeds) / _USUAL_DEEDS, 1)
    return int(_TRIALS_BY_PLAYERS[players] / size**3)


def new_study(edition: Edition, players: int, expert: Bot) -> Study:
    return filled(blank(Study, **sizes(edition), players=players), {"expert": expert})


def new_trials(numbers: range) -> Trials:
    room = {"first": numbers.start, "count": len(numbers)}
    return filled(blank(Trials, trials=len(numbers)), room)
