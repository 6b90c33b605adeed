"""One game, held in Python and played a decision at a time."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from copy import copy
from os import PathLike
from random import Random
from typing import NamedTuple, Self

import numpy as np

from monocalc.engine.adviser.master import consult_master
from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.loop import follow, seat_bots
from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import ALWAYS, NONE, Ask
from monocalc.engine.game.machine import answer_and_proceed, begin
from monocalc.engine.game.records import MOST_EVENTS, Answer, Event, Log, State
from monocalc.games import series
from monocalc.games.adviser import new_study, new_trials, usual_trials
from monocalc.games.lineup import PERSON, Terms, opening_position, read_seed
from monocalc.games.logs import Row, game_table
from monocalc.games.moves import IllegalMove, Move, decode, encode, explain
from monocalc.games.roster import (
    VARIED,
    bot_name,
    caveats,
    is_master,
    new_bot,
    table_of,
    warn_of_caveats,
)
from monocalc.games.setup import board_of, new_game, new_log, odds_of, position_of
from monocalc.games.view import View, visible
from monocalc.intervals import estimate
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import EditionSource
from monocalc.rules.errors import InputError, within
from monocalc.rules.position import Position
from monocalc.runtime.host import EngineError, run
from monocalc.runtime.records import Array, as_array, blank, clone, dtype

MOST_TRIALS = 10**9
_TRIALS_AT_A_TIME = 200  # so that Ctrl-C is prompt
_EVENT = dtype(Event)


class Chance(NamedTuple):
    """A seat's share of the trials, and how far its 95% interval reaches on the wider side."""

    chance: float
    margin: float


class _Follower(NamedTuple):
    """A bot in every seat, which has thought about the first `events` of a game."""

    state: State
    bots: Bots
    events: int


class Game:
    """A game that waits at every decision of every seat.

    Args:
        players: How many, 2 to 8. Four, unless a position says otherwise.
        seed: Decides the dice and the order of the decks.
        edition: A built-in edition's name, or a file.
        rules: Switches, such as `{"auctions": False}`.
        position: A position file to start from.

    Example:
        >>> game = Game(players=2, seed=1)
        >>> while not game.over:
        ...     game.apply(game.suggest("expert"))
        >>> game.winner in (0, 1)
        True
    """

    def __init__(
        self,
        players: int | None = None,
        seed: int = 0,
        *,
        edition: EditionSource | None = None,
        rules: Mapping[str, object] | None = None,
        position: str | PathLike[str] | Position | None = None,
    ) -> None:
        with within("players"):
            count = None if players is None else values.whole(players)
        if not isinstance(rules or {}, Mapping):
            raise InputError('rules: expected switches by name, such as {"auctions": False}.')
        if isinstance(position, Position) and (edition or rules):
            raise InputError("a Position has its own edition and rules, so give no others.")
        start = opening_position(4 if count is None else count, edition, position, rules or {})
        if count not in (None, seats := len(start.players)):
            raise InputError(f"the position has {seats} players, not {count}.")
        self._open(Terms(start, read_seed(seed), (PERSON,) * seats, (ALWAYS,) * seats), 0)

    @classmethod
    def on_terms(cls, terms: Terms, number: int) -> Self:
        """One of the games of a run, as a log or a saved game describes it."""
        game = cls.__new__(cls)
        game._open(terms, number)
        return game

    @property
    def over(self) -> bool:
        return self.state.asked == Ask.OVER

    @property
    def winner(self) -> int | None:
        """The winner's seat. None while the game goes on, or if it was stopped unfinished."""
        return None if self.state.winner == NONE else self.state.winner

    @property
    def notice(self) -> str | None:
        """Says so if the built-in model, which `suggest` and `rollout` use, does not fit."""
        return next(iter(caveats(["expert"], self.edition)), None)

    @property
    def view(self) -> View:
        """What the seat that is asked can see. Later moves do not change it."""
        if (seat := self.state.actor) not in self._randoms:
            self._randoms[seat] = Random(f"{self.terms.seed} {self.number} {seat}")
        return View(self.edition, self.board, visible(self.state), self._randoms[seat])

    def apply(self, move: Move) -> None:
        """Make the move of the seat that is asked, and play on to the next decision.

        An illegal move raises `InputError`, and changes nothing.
        """
        self._check_not_over()
        self._proceed(encode(move, self.state, self.edition))

    def suggest(self, bot: str = "expert") -> Move:
        """What a built-in bot would answer, if it had held this seat from the start."""
        self._check_not_over()
        if (name := bot_name(bot)) not in self._followers:
            warn_of_caveats([name], self.edition)
        bots, state = clone(self._follower(name).bots), visible(self.state)
        with self._naming_the_seed():
            return answer_of(bots, state, self.edition, is_master(name))

    def copy(self) -> Self:
        """An independent game, with the same dice to come."""
        vars(twin := object.__new__(type(self))).update(vars(self))
        twin.state, twin._log, twin._events = clone(self.state), clone(self._log), self._events[:]
        twin._randoms = {seat: copy(random) for seat, random in self._randoms.items()}
        twin._followers = dict(self._followers)
        return twin

    def __copy__(self, _: object = None) -> Self:
        return self.copy()

    __deepcopy__ = __copy__

    def rollout(
        self, trials: int = 1000, seed: int = 0, *, move: Move | None = None, bot: str = "expert"
    ) -> tuple[Chance, ...]:
        """Each seat's chance of winning, found by playing to the end again and again.

        Each trial draws anew all that the player who is asked cannot see: the dice, the order of
        the decks, the sealed bids, and what the rivals had in mind.

        Args:
            trials: How many games to play.
            seed: Decides the dice of the trials. Compare moves with one seed.
            move: The answer to the pending decision. Without it the bot answers.
            bot: The built-in bot that plays every seat. Any but `master`.
        """
        if is_master(name := bot_name(bot)):
            raise InputError(
                "master plays rollouts of its own, and is too slow for one. Use expert."
            )
        with within("trials"):
            trials = values.whole(trials, 1, MOST_TRIALS)
        warn_of_caveats([name], self.edition)
        seed, opening, seats = read_seed(seed), visible(self.state), range(self.state.players)
        lineup, wins = [new_bot(name, self.edition)] * len(seats), np.zeros(len(seats), int)
        answer, opening.logging = None, False
        if move is not None:
            self.copy().apply(move)  # to refuse an illegal one
            answer = encode(move, opening, self.edition)
        if self.over:
            return tuple(Chance(float(seat == self.winner), 0.0) for seat in seats)
        for first in range(0, trials, _TRIALS_AT_A_TIME):
            numbers = range(trials)[first : first + _TRIALS_AT_A_TIME]
            played = series.play(self.edition, opening, lineup, seed, numbers, answer)
            if played.last.fault:
                raise EngineError(f"in a rollout with seed {seed}, {bot} answered illegally.")
            wins += np.sum(played.outcomes["winner"][:, None] == seats, axis=0)
        chances = (estimate(count, trials) for count in wins.tolist())
        return tuple(
            Chance(share, max(share - low, high - share) if opening.standing >> seat & 1 else 0.0)
            for seat, (share, low, high) in enumerate(chances)
        )

    # For the rest of the package.

    @property
    def event_count(self) -> int:
        return len(self._events) // _EVENT.itemsize

    def events(self, start: int = 0) -> Array:
        """What has happened so far, as records of `Event`."""
        return np.frombuffer(self._events[start * _EVENT.itemsize :], _EVENT)

    def log(self, start: int = 0, end: int | None = None) -> Log:
        """The same, for the engine to read."""
        events = self.events(start)[: None if end is None else end - start]
        log = new_log(1 << len(events).bit_length())
        as_array(log.events, Event)[: len(events)], log.count = events, len(events)
        return log

    def rows(self, start: int = 0) -> list[Row]:
        """The same, as rows of the log. `start` is an earlier `event_count`."""
        return list(game_table(self.terms, self.number, self.events(start)).to_pylist())

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.terms.position.players]

    def position(self) -> Position:
        return position_of(self.state, self.edition, self.names)

    def opening(self) -> State:
        """The game before its first move."""
        terms = self.terms
        state = new_game(terms.position, terms.version)
        for seat in range(state.players):
            state.attends[seat] = terms.attends[terms.bot_in(seat, self.number)]
        run(begin, state, board_of(self.edition), terms.seed, self.number)
        return state

    def _open(self, terms: Terms, number: int) -> None:
        self.terms, self.number, self.edition = terms, number, terms.position.edition
        self.board, self.state = board_of(self.edition), self.opening()
        self.state.logging, self._log, self._events = True, new_log(4 * MOST_EVENTS), bytearray()
        self.tags: list[tuple[int, int, int]] = []  # a deed, its owner, and the price that they set
        self._randoms: dict[int, Random] = {}
        self._followers: dict[str, _Follower] = {}
        self._proceed(blank(Answer))

    def _proceed(self, answer: Answer) -> None:
        state = self.state
        while True:
            with self._naming_the_seed():
                run(answer_and_proceed, state, self.board, answer, self._log)
            if state.fault:
                raise IllegalMove(explain(state, state.fault))
            self._keep(self._log)
            if state.asked != Ask.NOTHING:
                return

    def _keep(self, log: Log) -> None:
        self._events += as_array(log.events, Event)[: log.count].tobytes()
        log.count = 0

    def _follower(self, name: str) -> _Follower:
        """The bots of this name, once they have caught up with the game."""
        if name not in self._followers:
            state = self.opening()
            lineup = table_of([new_bot(name, self.edition)] * state.players, self.edition)
            bots = clone(lineup)
            run(seat_bots, clone(state), lineup, bots, self.terms.seed, self.number)
            self._followers[name] = _Follower(state, bots, 0)
        state, bots, seen = self._followers[name]
        state, bots, log = clone(state), clone(bots), self.log(seen)
        with self._naming_the_seed():
            run(follow, state, self.board, odds_of(self.edition), bots, log, blank(Answer))
        self._followers[name] = _Follower(state, bots, self.event_count)
        return self._followers[name]

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMove("the game is over.")

    def _naming_the_seed(self) -> AbstractContextManager[None]:
        return within(f"game {self.number} of seed {self.terms.seed}")


def answer_of(bots: Bots, game: State, edition: Edition, is_master: bool) -> Move:
    """What the actor's bot answers. Asking may change its memory."""
    board, odds = board_of(edition), odds_of(edition)
    if is_master:
        study = new_study(edition, game.players, new_bot(VARIED))
        study.expert.net = bots.each[game.actor].net
        trials = new_trials(range(usual_trials(edition, game.players)))
        run(consult_master, visible(game), board, odds, bots, study, trials)
    else:
        run(consult, game, board, odds, bots)
    return decode(bots.each[game.actor].answer, game)
