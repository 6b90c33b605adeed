"""The loop at the terminal: let the bots play, tell what happened, ask, and save."""

import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from os.path import expanduser
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.text import Text

from monocalc.cli.review import reports
from monocalc.cli.terminal import board, hints, reading
from monocalc.cli.terminal.reading import Intentions
from monocalc.cli.terminal.seating import SaveFile, Scene
from monocalc.cli.text import WIDTH, wrapped
from monocalc.engine.game.codes import Action
from monocalc.engine.game.endings import net_worth
from monocalc.engine.words.speech import Part
from monocalc.games.match import Match
from monocalc.games.moves import Move
from monocalc.games.trades import deeds_named
from monocalc.games.view import View
from monocalc.messages import listing, say
from monocalc.rules.errors import InputError, quoted
from monocalc.runtime.host import run

_ANY_TIME = ("board", "deeds", "hint", "auto", "help", "save", "quit")
_ON_A_DEED = ("keep", "price", "ask")
_SHORT = {"b": "board", "d": "deeds", "h": "hint", "?": "help", "q": "quit", "exit": "quit"}
_WORST = 3  # mistakes, in the summary at the end
_BELOW_THE_BOARD = 9  # lines, for the news of a round and a question


class Session:
    def __init__(self, match: Match, file: SaveFile, trials: int | None = None) -> None:
        self.match, self.file, self.scene = match, file, Scene(match, trials)
        self._console = Console(width=WIDTH, markup=False, emoji=False, highlight=False)
        turns = match.events()["turn"]  # of a resumed game, whose last turn is told again
        self._told = int(turns.searchsorted(turns[-1])) if len(turns) else 0
        self._saved = self._drawn = -1  # the count of events, and the turn, when last done
        self._is_behind = False  # the last try at saving failed
        self._intentions = Intentions(self.scene)
        self._aims: dict[int, str] = {}  # by seat, as last told

    def run(self) -> None:
        """Play until the game ends or the people leave. Either way it is saved."""
        self.file.save(self.match)
        self._say(say("saved-as-you-go", file=str(self.file.path)))
        if rules := self.scene.edition.under(polite=False).rules.in_words():
            self._say(say("rules-on", list=", ".join(rules)))
        try:
            while not self.match.over:
                self.match.play()
                if not self.match.over:
                    self._decide(self.match.view)
        except (KeyboardInterrupt, EOFError):
            # The match may have been stopped in mid-move; the file holds the last whole one.
            start, file = "saved" if self._is_behind else "here", shlex.quote(str(self.file.path))
            self._show(["", say("to-continue", start=start, file=file)])
            return
        self._save()
        self._catch_up(self.match.view, with_board=True)
        self._show(["", *(wrapped(text) for _, text in self.match.ending())])
        self._sum_up()

    def _sum_up(self) -> None:
        with suppress(KeyboardInterrupt):  # the game is over and saved
            for report in reports(self.match, self.scene.people)[1]:
                self._show(["", report.text(_WORST)])
        self._show(["", say("whole-review", file=shlex.quote(str(self.file.path)))])

    def _decide(self, view: View) -> None:
        if (move := self._intentions.answer(view)) is None:
            is_new_turn = self.scene.is_about_to_roll(view) and self._drawn != view.turn
            self._catch_up(view, with_board=is_new_turn or self._drawn < 0)
            self._ask(view)
        elif fault := view.fault(move):
            self._intentions.drop_orders()
            self._catch_up(view)
            deed = self.scene.edition.names[int(move.square or 0)]
            self._say(say("cannot", action=move.action, name=deed, fault=fault))
        else:
            self.match.apply(move)

    def _ask(self, view: View) -> None:
        self._save()
        told, answers = self.match.question(), _usual_answers(self.scene, view)
        asked = told.joined(Part.QUESTION, Part.NOTE)
        if self.scene.is_about_to_roll(view):
            self._tell_aims(view, told.of(Part.AIM))
            asked += f" {self._clock(view)}" if view.last_round else ""
        self._console.print(Text(wrapped(asked), "bold"), soft_wrap=True)
        prompt = f"{self.scene.names[view.seat]} {self.scene.money(view.cash[view.seat])} > "
        while True:
            self._console.print(Text(wrapped(f"[{', '.join(answers)}, hint, help]", "  "), "dim"))
            try:
                line = " ".join(input(prompt).split())
                if not sys.stdin.isatty():
                    self._say(line)
                if self._obey(view, line):
                    break
            except UnicodeError:
                self._say(say("not-text"))
            except InputError as error:
                self._say(say("sorry", problem=str(error)))
        self._save()

    def _tell_aims(self, view: View, aims: list[str]) -> None:
        """Those that have changed."""
        for seat in view.standing:
            if seat not in self.scene.people and self._aims.get(seat) != aims[seat]:
                self._aims[seat] = aims[seat]
                said = say("says", who=self.scene.names[seat], words=aims[seat])
                self._show([wrapped(said, "· ")])

    def _clock(self, view: View) -> str:
        worths = (
            (self.scene.names[seat], run(net_worth, self.match.state, self.match.board, seat))
            for seat in view.standing
        )
        each = listing(self.scene.say("worth-of", who=who, amount=worth) for who, worth in worths)
        return say("clock", round=view.round, last=view.last_round, list=each)

    def _obey(self, view: View, line: str) -> bool:
        """Carry out a line, and say whether it answered the question."""
        words = reading.WORDS[view.asked]
        if view.asked in ("bid", "bid_building", "want") and reading.is_sum(self.scene, line):
            line = f"{next(iter(words))} {line}"
        word, _, rest = line.partition(" ")
        word = _SHORT.get(word.lower(), word.lower())
        if "move" in words and word not in (*words, *_ANY_TIME, *_ON_A_DEED, ""):
            word, rest = "move", line
        if word == "auto":
            move = hints.experts_move(self.scene)
            self._say(say("experts-answer", typed=hints.typed(self.scene, view, move)))
            self._answer(view, word, move)
        elif word in _ANY_TIME:
            self._aside(view, word, rest)
            return False
        elif word in _ON_A_DEED:
            self._haggle(view, word, rest)
            return False
        elif word not in words:
            raise _no_answer(word, words)
        elif words[word] in reading.ON_DEEDS:
            self._intentions.order(view, reading.read_orders(self.scene, view, words[word], rest))
        else:
            self._answer(view, word, reading.read_move(self.scene, view, words[word], rest))
        return True

    def _answer(self, view: View, word: str, move: Move) -> None:
        self.match.apply(move)
        self._intentions.note(view, word, move)

    def _aside(self, view: View, word: str, rest: str) -> None:
        scene = self.scene
        match word:
            case "board":
                self._show(board.board(scene, view))
            case "deeds" if rest:
                for deed in deeds_named(scene.edition, rest):
                    self._say(board.title_deed(scene, deed))
            case "deeds":
                self._show(board.deeds(scene, view))
            case "hint" if rest:
                self._show([hints.verdict(scene, view, reading.read_deal(scene, view, rest))])
            case "hint":
                self._show(hints.hint(scene, view))
            case "help":
                self._show([say("help")])
            case "save":
                path = Path(expanduser(rest or self.file.path))  # noqa: PTH111 (Path's may raise)
                file = self.file if path == self.file.path else SaveFile(path)
                file.save(self.match)
                self.file, self._is_behind = file, False
                self._say(say("saved-in", file=str(file.path)))
            case _:
                raise EOFError

    def _haggle(self, view: View, word: str, rest: str) -> None:
        deeds, price = reading.read_tag(self.scene, view, word, rest)
        for deed in deeds:
            if word == "ask":
                self._say(hints.asking_price(self.scene, view, deed.number))
            else:
                self.match.tag(deed.number, view.seat, price)
                self._say(self.scene.say("tagged", square=deed.name, amount=price))
        self._saved = -1
        self._save()

    def _catch_up(self, view: View, with_board: bool = False) -> None:
        if with_board:
            self._drawn = view.turn
            lines = board.board(self.scene, view)
            if sys.stdout.isatty() and len(lines) + _BELOW_THE_BOARD > self._console.height:
                lines = board.low_board(self.scene, view)
            self._show(["", *lines, ""])
        for part, paragraph in self._news(view):
            is_marked = part in (Part.MOMENT, Part.RESULT)
            self._show([Text(wrapped(paragraph, "★ " if is_marked else "· "), "bold" * is_marked)])

    def _news(self, view: View) -> list[tuple[Part, str]]:
        """What has happened since last time. Once every person is out, only the result."""
        first, events = self._told, self.match.events(self._told)
        self._told = self.match.event_count
        if set(self.scene.people) & set(view.standing):
            return self.match.story(first)
        is_exit = (events["action"] == Action.GIVE_UP) & np.isin(events["seat"], self.scene.people)
        end = first + int(max(is_exit.nonzero()[0], default=-1)) + 1
        return self.match.story(first, end) + self.match.story(max(end, self._told - 1))

    def _save(self) -> None:
        if self._saved != self.match.event_count:
            try:
                if self.file.save(self.match):
                    self._say(say("file-was-changed", file=str(self.file.path)))
                self._saved, self._is_behind = self.match.event_count, False
            except InputError as error:
                if not self._is_behind:
                    self._say(say("not-saved", problem=str(error)))
                self._is_behind = True

    def _say(self, text: str) -> None:
        self._show([text if "\n" in text else wrapped(text)])

    def _show(self, lines: Iterable[Text | str]) -> None:
        for line in lines:
            if isinstance(line, Text):
                line.rstrip()
            self._console.print(line, soft_wrap=True)


def _usual_answers(scene: Scene, view: View) -> list[str]:
    legal = [move.action for move in view.legal]
    if view.asked == "bus":
        squares = (int(move.square or 0) for move in view.legal)
        return [f"{scene.edition.names[square]} (#{square})" for square in squares]
    on_deeds = [action for action in reading.ON_DEEDS if action in legal]
    first = "continue" if view.at[view.seat] == scene.edition.in_jail else "roll"
    hurry = ["go"] * ("build" in legal or view.roller != view.seat)
    ways = {
        "manage": [first if scene.is_about_to_roll(view) else "wait", *hurry, *on_deeds, "offer"],
        "buy": ["yes", "auction" if scene.edition.rules.auctions else "no"],
        "bid": ["bid", "pass"],
        "want": ["want", "none"],
        "bid_building": ["bid_building", *["pass"] * ("pass" in legal)],
        "debt": [*on_deeds, *(["offer", "give_up"] if "give_up" in legal else ["auto"])],
        "jail": ["fine" if action == "pay" else action for action in legal],
        "fine": ["pay", "draw"],
        "triple": ["square"],
        "reply": ["yes", "no", "counter", "keep"],
    }
    return [scene.say("way", way=way, amount=view.amount or 0) for way in ways[view.asked]]


def _no_answer(word: str, answers: Iterable[str]) -> InputError:
    message = say("no-answer", word=quoted(word) if word else "Enter")
    if not any(word in words for words in reading.WORDS.values()):
        for near in get_close_matches(word[:20], [*answers, *_ANY_TIME, *_ON_A_DEED], n=1):
            message += " " + say("did-you-mean", word=near)
    return InputError(message)
