"""What a player can see of a game at one decision."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from monocalc.engine.game.codes import NONE, Action, Ask
from monocalc.engine.game.deeds import lift_cost
from monocalc.engine.game.legality import amount_asked, fault
from monocalc.engine.game.records import Board, State
from monocalc.engine.words.prompts import Prompt, list_moves
from monocalc.games.moves import Deal, IllegalMove, Move, deal_for, decode, encode, explain
from monocalc.games.setup import sizes
from monocalc.rules.edition import Edition
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.host import run
from monocalc.runtime.records import blank, clear, clone


def visible(game: State) -> State:
    """A copy of a game, without what players cannot see."""
    copy = clone(game)
    clear(copy.hidden)
    return copy


@dataclass(frozen=True, eq=False, repr=False)
class View:
    """A snapshot: it cannot change the game, and the game does not change it."""

    edition: Edition
    _board: Board
    _game: State
    random: Random = field(default_factory=Random)

    # The decision.

    @cached_property
    def asked(self) -> str:
        return Ask(self._game.asked).name.lower()

    @cached_property
    def seat(self) -> int:
        return self._game.actor

    @cached_property
    def square(self) -> int | None:
        is_about_one = self.asked in ("buy", "bid", "want", "bid_building")
        return self._game.square if is_about_one else None

    @cached_property
    def amount(self) -> int | None:
        """The price, the debt or the fine; in an auction, the most that can be answered."""
        amount = amount_asked(self._game, self._board)
        return None if amount == NONE else amount

    @cached_property
    def deal(self) -> Deal | None:
        return deal_for(self._game.deal, self._game, self.seat) if self.asked == "reply" else None

    @property
    def offers_left(self) -> int:
        return self._game.offers_left[self.seat]

    @property
    def reply(self) -> str | None:
        """How this seat's latest offer was answered."""
        action = Action(self._game.reply[self.seat])
        return None if action is Action.PASS else action.name.lower()

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move but deals. Where a move takes an amount, this has the least."""
        run(list_moves, self._game, self._board, prompt := blank(Prompt, **sizes(self.edition)))
        return tuple(decode(move, self._game) for move in prompt.moves[: prompt.count])

    def fault(self, move: Move) -> str | None:
        """Why a move would be illegal; None if it is legal."""
        try:
            found = fault(self._game, self._board, encode(move, self._game, self.edition))
        except IllegalMove as error:
            return str(error)
        return explain(self._game, found) if found else None

    # The table.

    @property
    def round(self) -> int:
        return self._game.rounds

    @property
    def last_round(self) -> int | None:
        """Of a timed game."""
        return self._game.last_round or None

    @property
    def turn(self) -> int:
        return self._game.turns

    @property
    def roller(self) -> int:
        return self._game.roller

    @cached_property
    def standing(self) -> tuple[int, ...]:
        return tuple(s for s in range(self._game.players) if self._game.standing >> s & 1)

    @cached_property
    def cash(self) -> tuple[int, ...]:
        return self._by_seat("cash")

    @cached_property
    def at(self) -> tuple[int, ...]:
        return self._by_seat("at")

    @cached_property
    def jail_tries(self) -> tuple[int, ...]:
        return self._by_seat("jail_tries")

    @cached_property
    def jail_cards(self) -> tuple[int, ...]:
        return self._by_seat("jail_cards")

    @cached_property
    def owner(self) -> tuple[int | None, ...]:
        return tuple(seat if seat >= 0 else None for seat in self._by_square("owner"))

    @cached_property
    def buildings(self) -> tuple[int, ...]:
        return tuple(self.edition.rules.state_at(max(n, 0)) for n in self._by_square("level"))

    @cached_property
    def mortgaged(self) -> tuple[bool, ...]:
        return tuple(level == MORTGAGED for level in self._by_square("level"))

    @cached_property
    def lift_cost(self) -> tuple[int, ...]:
        """By square: what lifting its mortgage costs now, or 0 if it has none."""
        game, board = self._game, self._board
        return tuple(lift_cost(game, board, n) if m else 0 for n, m in enumerate(self.mortgaged))

    @property
    def houses_left(self) -> int:
        return self._game.houses

    @property
    def hotels_left(self) -> int:
        return self._game.hotels

    @property
    def pot(self) -> int:
        return self._game.pot

    def _by_seat(self, name: str) -> tuple[int, ...]:
        return tuple(getattr(self._game, name)[: self._game.players])

    def _by_square(self, name: str) -> list[int]:
        return list(getattr(self._game, name)[: self._board.length])
