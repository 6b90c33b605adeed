"""From what people type to moves, and to the later answers that follow from it.

A line that makes no sense raises `InputError`.
"""

import re
from contextlib import suppress
from dataclasses import replace

from monocalc.cli.terminal import hints
from monocalc.cli.terminal.seating import Scene
from monocalc.engine.game.codes import NONE
from monocalc.games.moves import Deal, Move
from monocalc.games.trades import deeds_named, is_jail_card
from monocalc.games.view import View
from monocalc.messages import say
from monocalc.rules import values
from monocalc.rules.board import Square
from monocalc.rules.edition import items
from monocalc.rules.errors import InputError, quoted
from monocalc.rules.names import fitting, spelling

ON_DEEDS = ("build", "sell", "mortgage", "lift")
_NO = dict.fromkeys(("pass", "no", "n"), "pass")
_PROPERTY = {"sell": "sell", "mortgage": "mortgage", "offer": "offer", "trade": "offer"}
WORDS = {  # for each decision, the action that a first word stands for
    "manage": dict.fromkeys(("", "roll", "pass", "wait", "go", "r"), "pass")
    | {"build": "build", "lift": "lift", "unmortgage": "lift", **_PROPERTY},
    "debt": {**_PROPERTY, "bankrupt": "give_up"},
    "buy": dict.fromkeys(("yes", "y", "buy"), "buy") | _NO | {"auction": "pass"},
    "bid": {"bid": "bid", **_NO},
    "bid_building": {"bid": "bid", **_NO},
    "want": {"want": "want", "": "pass", **_NO},
    "reply": dict.fromkeys(("yes", "y", "accept"), "accept")
    | dict.fromkeys(("no", "n", "refuse", "ignore"), "refuse")
    | {"counter": "counter", "offer": "counter"},
    "jail": {"pay": "pay", "card": "use_card", "roll": "try", "stay": "try", "try": "try"},
    "fine": {"pay": "pay", "draw": "draw"},
    "bus": {"move": "move"},
    "triple": {"move": "move"},
}
_MOST_AT_ONCE = 100
_COUNTED = (  # `3 houses on orange`, `orange 3`, `on illinois`
    r"(?P<count>\d+) (houses? )?(on |from )?(?P<name>.+)",
    r"(on |from )?(?P<name>.+?)( x?(?P<count>\d+)( houses?)?)?",
)

Order = tuple[str, tuple[Square, ...]]  # an action, on whichever of these deeds is next in line
Moment = tuple[int, str, int, int | None]
_MANAGING = (*ON_DEEDS, "offer", "accept")


def read_move(scene: Scene, view: View, action: str, rest: str) -> Move:
    """Any move but those of ON_DEEDS."""
    if action == "move":
        return Move(action, _square_named(scene, view, rest.removeprefix("to ")))
    if action == "counter" and view.deal:
        way, _, amount = rest.partition(" ")
        if sign := {"pay": 1, "get": -1}.get(way.lower()):
            return Move(action, deal=replace(view.deal, pay=sign * _cash(scene, amount)))
        if not re.search(r"\bfor\b", rest, re.IGNORECASE):
            raise InputError(say("how-to-counter"))
    if action in ("offer", "counter"):
        return Move(action, deal=read_deal(scene, view, rest))
    if action == "bid" and view.asked == "bid_building":
        amount, _, name = rest.partition(" on ")
        sites = [move.square for move in view.legal if move.action == "bid"]
        usual = view.square if view.square in sites else next(iter(sites), None)
        return Move(action, name or usual, _cash(scene, amount))
    if action in ("bid", "want"):
        return Move(action, amount=_cash(scene, rest, view.amount or 0))
    if rest and action in ("accept", "give_up"):
        raise InputError(say("by-itself", rest=quoted(rest)))
    return Move(action)


def _square_named(scene: Scene, view: View, name: str) -> int:
    """Only the squares in reach count, so that a Bus to the one Chance needs no number."""
    if name.isdecimal():  # which could as well be the steps
        raise InputError(say("name-the-square", number=name))
    squares = [int(move.square or 0) for move in view.legal]
    if len(found := fitting(name, [scene.edition.names[square] for square in squares])) == 1:
        return squares[found[0]]
    return scene.edition.place(name)


def read_orders(scene: Scene, view: View, action: str, rest: str) -> list[Order]:
    """`orange 6`, or `reading, B&O`. A whole set is mortgaged or lifted, but built on singly."""
    if not rest:
        squares = (int(move.square or 0) for move in view.legal if move.action == action)
        sites = ", ".join(_priced(scene, view, action, scene.edition.squares[n]) for n in squares)
        raise InputError(say("say-where" if sites else "nothing-to-do", list=sites, action=action))
    orders: list[Order] = []
    for item in items(scene.edition, rest):
        name, count = _name_and_count(scene, item)
        deeds = deeds_named(scene.edition, name)
        if action in ("build", "sell"):
            orders += [(action, deeds)] * values.whole(count, 1, _MOST_AT_ONCE)
        else:
            able = [deed for deed in deeds if view.fault(Move(action, deed.number)) is None]
            orders += [(action, (deed,)) for deed in able or deeds[:1]]
    return orders


def _priced(scene: Scene, view: View, action: str, deed: Square) -> str:
    sums = {"build": deed.house, "sell": deed.house_refund, "mortgage": deed.loan}
    return f"{deed.name} ({scene.money(sums.get(action, view.lift_cost[deed.number]))})"


def _name_and_count(scene: Scene, item: str) -> tuple[str, str]:
    if not _names_deeds(scene, item):
        for form in _COUNTED:
            if parts := re.fullmatch(form, item, re.IGNORECASE):
                return parts["name"], parts["count"] or "1"
    return item, "1"


def next_in_line(view: View, order: Order) -> Move:
    """Houses go up on the lowest street, dearest first, and come down the other way."""
    action, deeds = order
    choose = min if action == "build" else max
    deed = choose(deeds, key=lambda deed: (view.buildings[deed.number], -deed.number))
    return Move(action, deed.number)


def read_tag(scene: Scene, view: View, word: str, rest: str) -> tuple[list[Square], int]:
    """`keep orange`, `price illinois 500` or `ask illinois`: the deeds, and the price on each."""
    name, _, amount = rest.rpartition(" ") if word == "price" else (rest, "", "")
    if word == "keep" and view.deal and not name:
        deeds = [scene.edition.squares[int(square)] for square in view.deal.give]
    else:
        deeds = [d for item in items(scene.edition, name) for d in deeds_named(scene.edition, item)]
    bots = set(view.standing) - set(scene.people)
    deeds = [d for d in deeds if view.owner[d.number] in (bots if word == "ask" else {view.seat})]
    if not deeds or (word == "ask" and view.asked != "manage"):
        raise InputError(say("how-to-tag", word=word))
    return deeds, _cash(scene, amount) if word == "price" else NONE


def read_deal(scene: Scene, view: View, line: str) -> Deal:
    """`illinois, $100 for new york`, and `to NAME` if the deeds do not show the partner."""
    partner = view.deal.partner if view.deal else None
    for seat, name in enumerate(scene.names):
        spelt = [word for word in re.findall(r"\w+", line) if spelling(word, scene.names) == [seat]]
        who = f"(?:{'|'.join(map(re.escape, [name, *spelt]))})"
        for form in (r"(.*) (?:to|from) {}", r"{}:? (.*)", r"(.*) to {} (for .*)"):
            named = re.fullmatch(form.format(who), line, re.IGNORECASE)
            if named and seat != view.seat:
                partner, line = seat, " ".join(named.groups())
    sides = re.split(r"\bfor\b", line, maxsplit=1, flags=re.IGNORECASE)
    if len(sides) != 2:
        example = scene.edition.deeds[-1].name if scene.edition.deeds else ""
        raise InputError(scene.say("how-to-offer", name=example))
    rivals = [seat for seat in view.standing if seat != view.seat and partner in (None, seat)]
    give, paid, cards = _goods(scene, view, sides[0], [view.seat])
    get, received, cards_got = _goods(scene, view, sides[1], rivals)
    owners = {seat for seat in rivals if any(view.owner[square] == seat for square in get)}
    if len(partners := owners or set(rivals)) != 1:
        names = " or ".join(scene.names[seat] for seat in rivals)
        raise InputError(say("name-one-partner", list=names))
    return Deal(partners.pop(), tuple(give), tuple(get), paid - received, cards - cards_got)


def _goods(scene: Scene, view: View, line: str, holders: list[int]) -> tuple[list[int], int, int]:
    """One side's deeds, cash and jail cards. A set's name stands for all that it holds of it."""
    squares, cash, cards = list[int](), 0, 0
    deed_names = {deed.name.casefold() for deed in scene.edition.deeds}
    for item in items(scene.edition, line, has_sums=True):
        if is_jail_card(scene.edition, item.removeprefix("a ")):
            cards += 1
        elif item.isdecimal() and len(item) < 9 and 0 < int(item) < len(scene.edition.squares):
            raise InputError(scene.say("cash-or-square", amount=int(item)))
        elif is_sum(scene, item) and (item.isdecimal() or item.casefold() not in deed_names):
            cash += _cash(scene, item)
        elif item.lower() != "nothing":
            deeds = deeds_named(scene.edition, item)
            held = [deed.number for deed in deeds if view.owner[deed.number] in holders]
            if not held:
                owner = view.owner[deeds[0].number]
                whom = "" if owner is None else scene.names[owner]
                raise InputError(say("belongs-to", name=deeds[0].name, whom=whom))
            squares += held
    return squares, cash, cards


def is_sum(scene: Scene, text: str) -> bool:
    """Whether it begins with one."""
    first = values.without_currency(text.partition(" on ")[0], scene.edition.currency)
    return bool(re.match(r"(?i)\d[\d,._e'’]*[km]?( |$)", first))


def _cash(scene: Scene, text: str, most: int = values.LARGEST_AMOUNT) -> int:
    return values.amount(text, scene.edition, 0, most)


def _names_deeds(scene: Scene, name: str) -> bool:
    with suppress(InputError):
        return bool(deeds_named(scene.edition, name))
    return False


class Intentions:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._orders: list[Order] = []
        self._ordered_at: Moment | None = None
        self._wanted: dict[Moment, int] = {}  # how many of the scarce buildings
        self._delegated_at: Moment | None = None  # the expert is to raise their debt
        self._busy = _left_busy(scene)  # who has begun to manage, and has yet to pass
        self._hurrying: set[int] = set()  # who wants no stop before their own turn
        self._ignored: set[tuple[int, int]] = set()  # who will hear no offer from whom

    def order(self, view: View, orders: list[Order]) -> None:
        self._orders, self._ordered_at = orders, _moment(view)
        if view.asked == "manage":
            self._busy = view.seat

    def drop_orders(self) -> None:
        self._orders = []

    def note(self, view: View, word: str, move: Move) -> None:
        """Remember what an answer, typed as this word, means for later questions."""
        if move.action == "accept" or view.asked == "manage":
            self._busy = None if move.action == "pass" else view.seat
        if view.asked == "want":
            self._wanted[_moment(view)] = move.amount or 0
        if word == "auto" and view.asked == "debt":
            self._delegated_at = _moment(view)
        if word == "go":
            self._hurrying.add(view.seat)
        if word == "ignore" and view.deal:
            self._ignored.add((view.seat, view.deal.partner))

    def answer(self, view: View) -> Move | None:
        """None if the person must be asked."""
        game, seat, now = self._scene.match.state, view.seat, _moment(view)
        is_own_turn = self._scene.is_about_to_roll(view)
        if is_own_turn:
            self._hurrying.discard(seat)
            self._ignored = {pair for pair in self._ignored if pair[0] != seat}
        if self._orders and self._ordered_at == now:
            return next_in_line(view, self._orders.pop(0))
        if view.asked == "want" and game.builder == seat:
            return Move("want", amount=min(len(self._orders) + 1, view.amount or 1))
        self.drop_orders()
        if now in self._wanted:
            count = min(self._wanted[now], view.amount or 0)
            return Move("want", amount=count) if count else Move("pass")
        if self._delegated_at == now:
            return hints.experts_move(self._scene)
        if view.deal and (seat, view.deal.partner) in self._ignored:
            return None if game.opener == seat else Move("refuse")
        if view.asked != "manage" or self._busy == seat or is_own_turn:
            return None
        can_build = any(move.action == "build" for move in view.legal)
        return None if can_build and seat not in self._hurrying else Move("pass")


def _left_busy(scene: Scene) -> int | None:
    """The person, if any, who had begun to manage when the game was saved."""
    for row in reversed(scene.match.rows()):
        if row["seat"] in scene.people and row["action"] in (*_MANAGING, "pass"):
            return None if row["action"] == "pass" else int(row["seat"])
    return None


def _moment(view: View) -> Moment:
    """What tells one question, asked again and again, from the next."""
    return view.seat, view.asked, view.turn, view.amount if view.asked == "debt" else None
