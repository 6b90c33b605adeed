"""One game with its seats filled, played from Python: it stops wherever a person must decide."""

from collections.abc import Callable
from typing import Any, Self

from monocalc.engine.bots.loop import play_on, seat_bots
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.machine import begin
from monocalc.engine.valuation.records import Worksheet
from monocalc.engine.words.prompts import Prompt, put_question
from monocalc.engine.words.speech import Speech
from monocalc.engine.words.story import LOOK_BACK, tell_ending, tell_story
from monocalc.games.game import Game, answer_of
from monocalc.games.lineup import PERSON, Lineup, Terms, described
from monocalc.games.moves import Deal, IllegalMove, Move, explain
from monocalc.games.roster import is_master, new_bot, table_of
from monocalc.games.setup import odds_of, sizes
from monocalc.games.speech import Told, Written, phrases_in, tell
from monocalc.rules.errors import quoted
from monocalc.runtime.host import run
from monocalc.runtime.records import blank, clone, filled


class Match(Game):
    """`play()`, and while that leaves it not over, `apply(move)` for the person in `view`."""

    def __init__(self, lineup: Lineup, number: int = 0, terms: Terms | None = None) -> None:
        self._open(terms or lineup.terms(), number)
        self.lineup, self.odds = lineup, odds_of(self.edition)
        starting = table_of(lineup.bots(), self.edition)
        self.bots = clone(starting)
        run(seat_bots, clone(self.state), starting, self.bots, lineup.seed, number)
        seats = range(self.state.players)
        self.entrants = [lineup.entrants[self.terms.bot_in(seat, number)] for seat in seats]
        self.people = [seat for seat in seats if self.entrants[seat].name == PERSON]
        self._own = [e.code and self._call(seat, e.code) for seat, e in enumerate(self.entrants)]

    def play(self) -> None:
        """Let the bots play until the game is over or a person must decide."""
        while not self.over:
            if not self._is_for_python():
                self.play_compiled()
            elif self.entrants[self.state.actor].name == PERSON:
                return
            else:
                self._answer_for_bot(self.choice())

    def play_compiled(self) -> None:
        """Let the compiled bots play for a while, and no further than a decision for Python."""
        game = self.state
        with self._naming_the_seed():
            run(play_on, game, self.board, self.odds, self.bots, self._log)
        self._keep(self._log)
        if game.fault:
            problem = f"answered illegally: {explain(game, game.fault)}"
            raise self.lineup.blame(game.actor, self.number, problem)

    def choice(self) -> Move:
        """What the actor's bot answers. Asking may change its memory."""
        seat = self.state.actor
        if self._own[seat] is not None and self._is_for_python():
            move: Move | None = self._call(seat, self._own[seat].decide, self.view)
            if move is not None:
                return move
        with self._naming_the_seed():
            has_trials = is_master(self.entrants[seat].name)
            return answer_of(self.bots, self.state, self.edition, has_trials)

    def story(self, first: int = 0, end: int | None = None) -> Told:
        """What happened from one event up to another, as the people are told it."""
        log = self.log(start := max(first - LOOK_BACK, 0), end)
        people, speech = sum(1 << seat for seat in self.people), _speech(2 * len(log.events))
        run(tell_story, self.state, self.board, log, self.bots, people, first - start, speech)
        return tell(self.edition, self.names, phrases_in(speech))

    def ending(self) -> Told:
        """How each player ended, and the turning point."""
        sheet, speech = blank(Worksheet, **sizes(self.edition)), _speech(2 * LOOK_BACK)
        sheet.net, opening = new_bot("expert", self.edition).net, self.opening()
        bots = clone(self.bots)
        run(tell_ending, opening, self.board, self.odds, sheet, self.log(), bots, speech)
        return tell(self.edition, self.names, phrases_in(speech))

    def tag(self, square: int, seat: int, price: int) -> None:
        """Tell the bots what a deed would cost: NONE if it is not for sale, or 0 to say nothing."""
        filled(self.bots.tags[square], {"seat": seat, "price": price})
        others = [tag for tag in self.tags if tag[0] != square]
        self.tags = [*others, *[(square, seat, price)] * (price != 0)]

    def asking_price(self, square: int) -> Deal | None:
        """What a bot would want for its deed, from the side of the actor. The game is unchanged."""
        twin, least = self.copy(), Deal(self.state.owner[square], get=(square,), pay=0)
        twin.apply(Move("offer", deal=least))
        twin.apply(answer := twin.choice())
        return {"accept": least, "counter": twin.view.deal}.get(answer.action)

    def question(self) -> Told:
        """The pending decision, as a person is asked it."""
        return tell(self.edition, self.names, self.asked())

    def asked(self) -> list[Written]:
        room = sizes(self.edition)
        prompt, speech = blank(Prompt, **room), _speech(room["phrases"])
        run(put_question, self.state, self.board, self.odds, self.bots, prompt, speech)
        return phrases_in(speech)

    def copy(self) -> Self:
        """With the compiled bots' memories. Python bots are shared."""
        twin = super().copy()
        twin.bots = clone(self.bots)
        return twin

    def redraw(self, seed: int, number: int) -> None:
        """Give the game other dice and decks."""
        run(begin, self.state, self.board, seed, number)

    def _is_for_python(self) -> bool:
        asked = self.state.asked
        return asked != Ask.NOTHING and bool(self.entrants[self.state.actor].outside >> asked & 1)

    def _answer_for_bot(self, move: Move) -> None:
        try:
            self.apply(move)
        except IllegalMove as error:
            shown = move if isinstance(move, Move) else quoted(move)
            problem = f"answered {shown} illegally: {error}"
            raise self.lineup.blame(self.state.actor, self.number, problem) from None

    def _call(self, seat: int, function: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise self.lineup.blame(seat, self.number, f"raised {described(error)}.") from error


def _speech(room: int) -> Speech:
    return filled(blank(Speech, phrases=room), {"room": room})
