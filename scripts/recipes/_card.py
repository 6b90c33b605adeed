"""A bot that knows only the card. It pays debts as `holder` does, and plays no timed games."""

from collections.abc import Iterator
from dataclasses import replace

from monocalc.games.moves import Deal, Move
from monocalc.games.view import View
from monocalc.results.card import the_card
from monocalc.rules.board import HOTEL, Group, Square

ONE_ROLL = range(2, 13)


class CardPlayer:
    decisions = ("manage", "reply", "buy", "bid", "jail")

    def __init__(self) -> None:
        self.card = the_card()
        self._asked: dict[Deal, int] = {}  # the round in which each was last proposed
        self._seen: object = None  # the round and the owners, when it last looked for deals
        self._offers = iter(list[Move]())

    def decide(self, view: View) -> Move | None:
        self.view = view
        match view.asked:
            case "reply" if view.deal:
                return self._reply(view.deal)
            case "buy":
                return self._buy(view.edition.squares[view.square or 0])
            case "bid":
                return Move("bid", amount=self.bid(view.edition.squares[view.square or 0]))
            case "jail":
                return self._jail()
        if view.offers_left and self._seen != (view.round, view.owner):
            self._seen, self._offers = (view.round, view.owner), self._haggling()
        return (next(self._offers, None) if view.offers_left else None) or self.build()

    def _reply(self, deal: Deal) -> Move:
        """A poor offer is answered with the card's price."""
        if not self._is_open(deal):
            return Move("refuse")
        if deal.pay <= (limit := self.limit(deal)):
            return Move("accept")
        counter = Move("counter", deal=replace(deal, pay=limit))
        is_sensible = (deal.give or limit > 0) and not self.view.fault(counter)
        return counter if is_sensible else Move("refuse")

    def _buy(self, deed: Square) -> Move:
        """The auction may be cheaper, if its cash is for houses or no rival has the price."""
        view = self.view
        means = max(self._means(seat) for seat in view.standing if seat != view.seat)
        is_wanted = self._completed_by_anyone(deed) or not self._is_building()
        is_bought = is_wanted and deed.price <= min(means, self._funds())
        return Move("buy" if is_bought else "pass")

    def build(self) -> Move:
        """Its sets first, mortgaging spare deeds to pay. Other mortgages wait for the houses."""
        view, card, me = self.view, self.card, self.view.seat
        sets = self._sets()
        lowest = [min(reversed(group.squares), key=self._level) for group in sets]
        spares = [d for d in self._deeds(me) if view.edition.groups[d.group] not in sets]
        spares.sort(key=lambda deed: (deed.group not in card.price, deed.price))
        if sites := [deed for deed in lowest if self._may_improve(deed)]:
            site = max(sites, key=self._urgency)
            cost = view.lift_cost[site.number] or site.house
            if cost > self._funds():
                return Move("pass")
            if cost <= view.cash[me]:
                return Move("lift" if view.mortgaged[site.number] else "build", site.number)
            return Move("mortgage", next(d.number for d in spares if not view.mortgaged[d.number]))
        idle = self._idle_cash()
        lifts = (d.number for d in reversed(spares) if 0 < view.lift_cost[d.number] <= idle)
        return next((Move("lift", square) for square in lifts), Move("pass"))

    def _level(self, deed: Square) -> int:
        return self.view.buildings[deed.number] - self.view.mortgaged[deed.number]

    def _may_improve(self, deed: Square) -> bool:
        view, level = self.view, self._level(deed)
        if level == HOTEL - 1:
            return view.hotels_left > 0 and view.houses_left > self.card.few_houses
        return level < 0 or (level < HOTEL and view.houses_left > 0)

    def _urgency(self, deed: Square) -> tuple[bool, bool, bool, int]:
        """The cheapest set last. Before it: short of the first goal, unmortgaged, and dearest."""
        level, price = self._level(deed), self.card.price[deed.group]
        return (
            price > min(self.card.price.values()),
            level < self.card.first_goal,
            level >= 0,
            price,
        )

    def _funds(self) -> int:
        """What it can spare, less the reserve if it is within a roll of a rival's third house."""
        view, length = self.view, len(self.view.owner)
        at = view.at[view.seat] if view.at[view.seat] < length else view.edition.jail or 0
        ahead = ((at + roll) % length for roll in ONE_ROLL)
        most = max((view.buildings[n] for n in ahead if view.owner[n] != view.seat), default=0)
        return max(self._spare([]) - self.card.reserve * (most >= self.card.first_goal), 0)

    def _haggling(self) -> Iterator[Move]:
        """Ever better offers for each deal. One that has been made is illegal to offer again."""
        card = self.card
        for deal in self._deals():
            is_due = self.view.round >= self._asked.get(deal, -card.wait) + card.wait
            if is_due and self._is_open(deal):
                self._asked[deal], limit = self.view.round, self.limit(deal)
                for step in range(card.offers):
                    pay = round(limit - card.opening_gap * (1 - step / (card.offers - 1)))
                    move = Move("offer", deal=replace(deal, pay=pay))
                    if (deal.give or pay > 0) and not self.view.fault(move):
                        yield move

    def _deals(self) -> list[Deal]:
        """Swaps, last deeds and second deeds, the best sets first; or sales, to pay for houses."""
        me, swaps, lasts, seconds, sales = self.view.seat, [], [], [], []
        colours = sorted(self._colours(), key=lambda group: -self.card.price[group.key])
        rivals = {group.key: self._rivals(group) for group in colours}
        for wanted in colours:
            for rival in rivals[wanted.key]:
                deal = Deal(rival, get=self._held(wanted, rival))
                if rivals[wanted.key] == [rival]:
                    others = (g for g in colours if g is not wanted and rivals[g.key] == [rival])
                    swaps += [replace(deal, give=self._held(given, me)) for given in others]
                    lasts.append(deal)
                    sales.append(Deal(rival, give=self._held(wanted, me)))
                else:
                    seconds.append(deal)
        return sales if self._is_building() else swaps + lasts + seconds

    def _is_building(self) -> bool:
        return self._unbuilt() > 0

    def _unbuilt(self) -> int:
        """The cost of bringing its sets, other than the cheapest, up to the first goal."""
        price, goal, built = self.card.price, self.card.first_goal, self.view.buildings
        deeds = (d for g in self._sets() if price[g.key] > min(price.values()) for d in g.squares)
        return sum(max(goal - built[deed.number], 0) * deed.house for deed in deeds)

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

    def limit(self, deal: Deal) -> int:
        """The most that the card allows it to pay in a deal."""
        view, card, me = self.view, self.card, self.view.seat
        give, get = ([view.edition.squares[int(n)] for n in side] for side in (deal.give, deal.get))
        mine, theirs = self._completed(me, get, give), self._completed(deal.partner, give, get)
        limit = self._worth(get, mine) - self._worth(give, theirs)
        if mine and theirs:
            limit += card.room
            limit += card.swap_per_hundred * (view.cash[me] - view.cash[deal.partner]) / 100
        else:
            limit += sum(self._for_cash(me) for _ in mine)
            limit -= sum(self._for_cash(deal.partner) for _ in theirs)
        if limit <= 0:
            return round(limit)
        if not mine:
            return min(round(limit), self._idle_cash())
        houses = card.houses_kept * sum(deed.house for group in mine for deed in group.squares)
        return min(round(limit), max(self._spare([*give, *mine]) - houses - self._unbuilt(), 0))

    def _idle_cash(self) -> int:
        """What it may spend on spare deeds and on their mortgages."""
        cash = self.view.cash[self.view.seat]
        return 0 if self._is_building() else max(cash - self.card.cash_kept, 0)

    def _worth(self, deeds: list[Square], completed: list[Group]) -> float:
        """Less any mortgage. One deed of each set that they complete has the set's full price."""
        card, total = self.card, 0.0
        for deed in deeds:
            if deed.group in card.price:
                total += card.other_share * card.price[deed.group]
            else:
                total += card.railroad if deed.group == "railroad" else deed.price
            total -= deed.loan * self.view.mortgaged[deed.number]
        return total + sum((1 - card.other_share) * card.price[group.key] for group in completed)

    def _for_cash(self, buyer: int) -> float:
        """What a buyer's cash adds to the price of a last deed."""
        return self.card.per_hundred * (self.view.cash[buyer] - self.card.usual_cash) / 100

    def bid(self, deed: Square) -> int:
        """Its limit. An auction ends as soon as the rivals drop out."""
        completed = self._completed_by_anyone(deed)
        limit = self._worth([deed], completed) + self._for_cash(self.view.seat) * len(completed)
        if not completed:
            limit = max(min(limit, self._idle_cash()), deed.price)
        return min(max(round(limit), 0), self._funds())

    def _completed_by_anyone(self, deed: Square) -> list[Group]:
        return [group for seat in self.view.standing for group in self._completed(seat, [deed], [])]

    def _means(self, seat: int) -> int:
        """Cash, and all that mortgaging and selling houses would raise."""
        view = self.view
        free = (deed for deed in self._deeds(seat) if not view.mortgaged[deed.number])
        return view.cash[seat] + sum(d.loan + d.house_refund * self._level(d) for d in free)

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
            is_whole = group.key in self.card.price and self._owners(group) == {view.seat}
            for deed in () if is_whole or group in kept else group.squares:
                is_free = view.owner[deed.number] == view.seat and not view.mortgaged[deed.number]
                total += deed.loan * (is_free and deed not in kept)
        return total

    def _completed(self, seat: int, gained: list[Square], lost: list[Square]) -> list[Group]:
        def is_held(deed: Square) -> bool:
            return deed in gained or (self.view.owner[deed.number] == seat and deed not in lost)

        touched = (group for group in self._colours() if any(d.group == group.key for d in gained))
        return [group for group in touched if all(map(is_held, group.squares))]

    def _sets(self) -> list[Group]:
        return [group for group in self._colours() if self._owners(group) == {self.view.seat}]

    def _deeds(self, seat: int) -> list[Square]:
        return [deed for deed in self.view.edition.deeds if self.view.owner[deed.number] == seat]

    def _colours(self) -> list[Group]:
        return [group for key, group in self.view.edition.groups.items() if key in self.card.price]

    def _owners(self, group: Group) -> set[int | None]:
        return {self.view.owner[deed.number] for deed in group.squares}

    def _held(self, group: Group, seat: int) -> tuple[int, ...]:
        return tuple(d.number for d in group.squares if self.view.owner[d.number] == seat)
