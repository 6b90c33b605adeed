"""A bot that knows only the card. It buys, builds and raises cash as `holder` does."""

from collections.abc import Iterator
from dataclasses import replace

from monocalc.bots.card.rules import the_card
from monocalc.game.board import Group, Square
from monocalc.play.moves import Deal, Move
from monocalc.play.view import View


class CardPlayer:
    decisions = ("manage", "reply", "bid", "jail")

    def __init__(self) -> None:
        self.card = the_card()
        self._asked: dict[Deal, int] = {}  # the round in which each was last proposed
        self._round, self._offers = -1, iter(list[Move]())

    def decide(self, view: View) -> Move | None:
        self.view = view
        match view.asked:
            case "reply" if view.deal:
                is_good = view.deal.pay <= self._limit(view.deal) and self._is_open(view.deal)
                return Move("accept" if is_good else "refuse")
            case "bid":
                return Move("bid", amount=self._bid(view.edition.squares[view.square or 0]))
            case "jail":
                return self._jail()
        if self._round != view.round:
            self._round, self._offers = view.round, self._haggling()
        return next(self._offers, None)

    def _haggling(self) -> Iterator[Move]:
        """Rising offers for each deal. One that has been made is illegal to offer again."""
        card = self.card
        for deal in self._deals():
            is_due = self.view.round >= self._asked.get(deal, -card.wait) + card.wait
            if is_due and self._is_open(deal):
                self._asked[deal], limit = self.view.round, self._limit(deal)
                opening = limit - card.opening_gap if deal.give else limit * card.opening_share
                for step in range(card.offers if deal.give or limit > 0 else 0):
                    pay = round(opening + (limit - opening) * step / (card.offers - 1))
                    if not self.view.fault(move := Move("offer", deal=replace(deal, pay=pay))):
                        yield move

    def _deals(self) -> list[Deal]:
        """Swaps, then last deeds, then second deeds; the best sets first."""
        me, swaps, lasts, seconds = self.view.seat, [], [], []
        colours = sorted(self._colours(), key=lambda group: -self.card.swap_value[group.key])
        rivals = {group.key: self._rivals(group) for group in colours}
        for wanted in colours:
            for rival in rivals[wanted.key]:
                deal = Deal(rival, get=self._held(wanted, rival))
                if rivals[wanted.key] == [rival]:
                    others = (g for g in colours if g is not wanted and rivals[g.key] == [rival])
                    swaps += [replace(deal, give=self._held(given, me)) for given in others]
                    lasts.append(deal)
                else:
                    seconds.append(deal)
        return swaps + lasts + seconds

    def _rivals(self, group: Group) -> list[int]:
        """Who holds the rest of a set that it has begun, once all of it is sold."""
        owners, me = self._owners(group), self.view.seat
        is_split = me in owners and None not in owners
        return [seat for seat in self.view.standing if is_split and seat in owners - {me}]

    def _is_open(self, deal: Deal) -> bool:
        """Whether the deeds are still there to trade, and its own are not of a complete set."""
        view, edition = self.view, self.view.edition
        given = (edition.groups[edition.squares[int(deed)].group] for deed in deal.give)
        sides = (deal.give, view.seat), (deal.get, deal.partner)
        are_there = all(view.owner[int(deed)] == seat for deeds, seat in sides for deed in deeds)
        return are_there and all(self._owners(group) != {view.seat} for group in given)

    def _limit(self, deal: Deal) -> int:
        """The most that the card allows it to pay in a deal."""
        view, card, me = self.view, self.card, self.view.seat
        give, get = ([view.edition.squares[int(n)] for n in side] for side in (deal.give, deal.get))
        mine, theirs = self._completed(me, get, give), self._completed(deal.partner, give, get)
        wanted = [g for g in self._colours() if get and get[0].group == g.key]
        is_second = len(get) == 1 and any(len(self._rivals(group)) > 1 for group in wanted)
        limit = self._listed(get, mine, card.markup if is_second else 1)
        limit -= self._listed(give, theirs, card.markup)
        if mine and theirs:
            limit += sum(card.swap_value[g.key] for g in mine) + card.room
            limit -= sum(card.swap_value[g.key] for g in theirs)
            limit += card.swap_per_hundred * (view.cash[me] - view.cash[deal.partner]) / 100
        else:
            limit += sum(self._price(group, me) for group in mine)
            limit -= sum(self._price(group, deal.partner) for group in theirs)
        if limit <= 0:
            return round(limit)
        first_houses = sum(deed.house for group in mine for deed in group.squares)
        return min(round(limit), max(self._spare([*give, *mine]) - first_houses, 0))

    def _listed(self, deeds: list[Square], completed: list[Group], markup: float) -> float:
        """Deeds at list price less any mortgage, but for one in each set that they complete."""
        edition, total = self.view.edition, 0.0
        for deed in deeds:
            total += deed.price * (1 if edition.groups[deed.group] in completed else markup)
            total -= deed.loan * self.view.mortgaged[deed.number]
        return total - sum(max(d.price for d in deeds if d in group.squares) for group in completed)

    def _price(self, group: Group, buyer: int) -> float:
        card, more = self.card, self.view.cash[buyer] - self.card.usual_cash
        listed = max(deed.price for deed in group.squares)
        return max(card.last_deed[group.key] + card.per_hundred * more / 100, listed)

    def _bid(self, deed: Square) -> int:
        view, limit = self.view, float(deed.price)
        if completed := self._completed(view.seat, [deed], []):
            limit = self._price(completed[0], view.seat)
        elif any(self._completed(rival, [deed], []) for rival in view.standing):
            limit *= self.card.markup
        return min(round(limit), self._spare([]))

    def _jail(self) -> Move:
        view = self.view
        houses = sum(
            n for n, owner in zip(view.buildings, view.owner, strict=True) if owner != view.seat
        )
        ways = ["use_card", "pay", "try"]
        ways = ["try", *ways] if houses >= self.card.jail_houses else ways
        return next(Move(way) for way in ways if not view.fault(Move(way)))

    def _spare(self, kept: list[Square | Group]) -> int:
        """Cash, and loans on deeds outside complete colour sets, but for some that are `kept`."""
        view, total = self.view, self.view.cash[self.view.seat]
        for group in view.edition.groups.values():
            is_whole = group.key in self.card.last_deed and self._owners(group) == {view.seat}
            for deed in () if is_whole or group in kept else group.squares:
                is_free = view.owner[deed.number] == view.seat and not view.mortgaged[deed.number]
                total += deed.loan * (is_free and deed not in kept)
        return total

    def _completed(self, seat: int, gained: list[Square], lost: list[Square]) -> list[Group]:
        def is_held(deed: Square) -> bool:
            return deed in gained or (self.view.owner[deed.number] == seat and deed not in lost)

        touched = (group for group in self._colours() if any(d.group == group.key for d in gained))
        return [group for group in touched if all(map(is_held, group.squares))]

    def _colours(self) -> list[Group]:
        return [
            group for key, group in self.view.edition.groups.items() if key in self.card.last_deed
        ]

    def _owners(self, group: Group) -> set[int | None]:
        return {self.view.owner[deed.number] for deed in group.squares}

    def _held(self, group: Group, seat: int) -> tuple[int, ...]:
        return tuple(d.number for d in group.squares if self.view.owner[d.number] == seat)
