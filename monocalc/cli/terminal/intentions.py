"""The answers that follow from what people have already said, so that they are not asked."""

from monocalc.cli.terminal import hints, reading
from monocalc.cli.terminal.seating import Scene
from monocalc.games.moves import Move
from monocalc.games.view import View

Moment = tuple[int, str, int, int | None]
_MANAGING = (*reading.ON_DEEDS, "offer", "accept")


class Intentions:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._orders: list[reading.Order] = []
        self._ordered_at: Moment | None = None
        self._unwanted_at: Moment | None = None  # they want none of the scarce buildings
        self._delegated_at: Moment | None = None  # the expert is to raise their debt
        self._busy = _left_busy(scene)  # who has begun to manage, and has yet to pass
        self._hurrying: set[int] = set()  # who wants no stop before their own turn
        self._ignored: set[tuple[int, int]] = set()  # who will hear no offer from whom

    def order(self, view: View, orders: list[reading.Order]) -> None:
        self._orders, self._ordered_at = orders, _moment(view)
        if view.asked == "manage":
            self._busy = view.seat

    def drop_orders(self) -> None:
        self._orders = []

    def note(self, view: View, word: str, move: Move) -> None:
        """Remember what an answer, typed as this word, means for later questions."""
        if move.action == "accept" or view.asked == "manage":
            self._busy = None if move.action == "pass" else view.seat
        if view.asked == "want" and not move.amount:
            self._unwanted_at = _moment(view)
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
            return reading.next_in_line(view, self._orders.pop(0))
        if view.asked == "want" and game.builder == seat:
            return Move("want", amount=min(len(self._orders) + 1, view.amount or 1))
        self.drop_orders()
        if self._unwanted_at == now:
            return Move("pass")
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
