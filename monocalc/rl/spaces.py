"""An agent's actions and observations.

The menu of actions is finite, and the engine alone says which are legal. Deals are too many to
list, so an agent drafts one in steps: a partner, then deeds, then a price. An observation is made
from a `View`, and so can show nothing hidden.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, dropwhile
from typing import NamedTuple, Self

import numpy as np

from monocalc.engine.game.codes import MOST_OFFERS
from monocalc.engine.game.legality import deed_fault, fault, may_offer
from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL
from monocalc.games import Deal, Game, Move, View
from monocalc.games.lineup import DECISIONS
from monocalc.games.moves import ACTIONS, encode
from monocalc.games.view import visible
from monocalc.rules.board import HOTEL
from monocalc.rules.edition import Edition
from monocalc.runtime.records import Array

# Multiples of a list price.
BIDS = (0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)
BUILDING_BIDS = (1, 2, 4)
PREMIUMS = (-4, -2, -1, -0.5, -0.25, 0, 0.25, 0.5, 1, 2, 4)
WANTS = (1, 2, 4, 8)

_ANSWERS = {
    "manage": ("pass",),
    "debt": ("give_up",),
    "buy": ("pass", "buy"),
    "bid": ("pass", "bid", "bid_all"),
    "want": ("pass", "want"),
    "bid_building": ("pass", "bid_building"),
    "reply": ("accept", "refuse"),
    "jail": ("pay", "use_card", "try"),
    "fine": ("pay", "draw"),
    "bus": ("move",),
    "triple": ("move",),
}
_PLAIN = ("pass", "buy", "accept", "refuse", "pay", "use_card", "try", "draw", "give_up", "bid_all")
_ON_DEEDS = {"manage": ("build", "sell", "mortgage", "lift"), "debt": ("sell", "mortgage")}
BOUND = 1_000  # on every number, either way


class Item(NamedTuple):
    """One action. `size` is a multiple of a list price, a count, or so many seats on."""

    kind: str
    square: int | None = None
    size: float = 0


class Menu:
    def __init__(self, edition: Edition, players: int) -> None:
        streets, deeds = ([d.number for d in some] for some in (edition.streets, edition.deeds))
        self.items = (
            *map(Item, _PLAIN),
            *(Item("bid", size=size) for size in BIDS),
            *(Item("want", size=size) for size in WANTS),
            *(Item("bid_building", n, size) for n in streets for size in BUILDING_BIDS),
            *(Item(kind, n) for kind in ("build", "sell") for n in streets),
            *(Item(kind, n) for kind in ("mortgage", "lift") for n in deeds),
            *(Item("deal_with", size=size) for size in range(1, players)),
            *(Item("add_deed", n) for n in deeds),
            *(Item("add_card", size=size) for size in (1, -1)),
            *(Item("offer", size=size) for size in PREMIUMS),
            *(Item("move", s.number) for s in edition.squares if edition.rules.speed_die),
        )
        self.numbers = {item: number for number, item in enumerate(self.items)}
        self.of_kind: dict[str, list[Item]] = {}
        for item in self.items:
            self.of_kind.setdefault(item.kind, []).append(item)


class Decision:
    """What the game is waiting for, and the deal that the agent has drafted meanwhile."""

    def __init__(self, game: Game, menu: Menu) -> None:
        self.view, self.menu = game.view, menu
        self._state, self._board = visible(game.state), game.board
        self.draft: Deal | None = None

    def __deepcopy__(self, _: object) -> Self:
        return copy(self)  # nothing that it holds is changed in place

    @cached_property
    def mask(self) -> Array:
        mask: Array = self._without_deals.copy()
        mask[[self.menu.numbers[item] for item in self._drafting()]] = 1
        return mask

    def choose(self, item: Item) -> Move | None:
        """The move that an unmasked item makes, or None if it only adds to the draft."""
        view, draft = self.view, self.draft
        if item.kind == "deal_with":
            self.draft = view.deal or Deal((view.seat + int(item.size)) % len(view.cash))
        elif draft and item.kind == "add_card":
            self.draft = replace(draft, jail_cards=draft.jail_cards + int(item.size))
        elif draft and item.kind == "add_deed" and item.square is not None:
            is_mine = view.owner[item.square] == view.seat
            give, get = [item.square] * is_mine, [item.square] * (not is_mine)
            self.draft = replace(draft, give=(*draft.give, *give), get=(*draft.get, *get))
        else:
            return self.move(item)
        vars(self).pop("mask", None)
        return None

    def move(self, item: Item) -> Move:
        view, squares = self.view, self.view.edition.squares
        match item.kind:
            case "bid" if view.square is not None:
                return Move("bid", amount=round(item.size * squares[view.square].price))
            case "bid_all":
                return Move("bid", amount=view.amount or 0)
            case "bid_building" if item.square is not None:
                return Move("bid", item.square, round(item.size * squares[item.square].house))
            case "offer" if self.draft:
                deal = replace(self.draft, pay=self._prices(self.draft)[item])
                return Move("counter" if view.deal else "offer", deal=deal)
        return Move(item.kind, item.square, int(item.size))

    @cached_property
    def _without_deals(self) -> Array:
        view, state, board, menu = self.view, self._state, self._board, self.menu
        answers = (item for kind in _ANSWERS[view.asked] for item in menu.of_kind.get(kind, ()))
        legal = [item for item in answers if not view.fault(self.move(item))]
        mine = [square for square, owner in enumerate(view.owner) if owner == view.seat]
        for kind in _ON_DEEDS.get(view.asked, ()):
            action = ACTIONS[kind]
            legal += [
                Item(kind, n) for n in mine if not deed_fault(state, board, view.seat, action, n)
            ]
        mask = np.zeros(len(menu.items), np.int8)
        mask[[menu.numbers[item] for item in legal]] = 1
        return mask

    def _drafting(self) -> Iterator[Item]:
        view, draft, state, board = self.view, self.draft, self._state, self._board
        if draft is None:
            is_bound = view.asked == "debt" and state.debts[state.debt_count - 1].chosen
            if view.asked in ("manage", "debt", "reply") and may_offer(state) and not is_bound:
                rivals = {view.deal.partner} if view.deal else set(view.standing) - {view.seat}
                yield from (Item("deal_with", size=(r - view.seat) % state.players) for r in rivals)
            return
        if len(drafted := {*draft.give, *draft.get}) < MOST_DEEDS_IN_DEAL:
            sides = (view.seat, draft.partner)
            yield from (
                Item("add_deed", n) for n in self._unbuilt - drafted if view.owner[n] in sides
            )
        if 0 <= draft.jail_cards < view.jail_cards[view.seat]:
            yield Item("add_card", size=1)
        if 0 <= -draft.jail_cards < view.jail_cards[draft.partner]:
            yield Item("add_card", size=-1)
        answer, prices = encode(self.move(Item("offer")), state, view.edition), self._prices(draft)

        def is_illegal(item: Item) -> bool:
            answer.deal.cash = prices[item]
            return bool(fault(state, board, answer))

        # Both sides can afford any price between two that they can afford.
        yield from dropwhile(is_illegal, reversed(list(dropwhile(is_illegal, prices))))

    @cached_property
    def _unbuilt(self) -> set[int]:
        """The deeds whose sets have no buildings."""
        sets, built = self.view.edition.groups.values(), self.view.buildings
        bare = (group for group in sets if not any(built[deed.number] for deed in group.squares))
        return {deed.number for group in bare for deed in group.squares}

    def _prices(self, deal: Deal) -> dict[Item, int]:
        """What the agent would pay: the difference in list price, and a premium on the dearer."""
        edition = self.view.edition
        given, got = (
            sum(edition.squares[int(n)].price for n in deeds) + max(cards, 0) * edition.jail_fine
            for deeds, cards in ((deal.give, deal.jail_cards), (deal.get, -deal.jail_cards))
        )
        offers = self.menu.of_kind["offer"]
        return {item: got - given + round(item.size * max(given, got)) for item in offers}


class Observer:
    def __init__(self, edition: Edition, players: int, max_rounds: int) -> None:
        self._edition, self._players, self._max_rounds = edition, players, max_rounds
        self._asked = [
            a for a in DECISIONS if edition.rules.speed_die or a not in ("bus", "triple")
        ]
        self._unit = max(edition.starting_cash, 1)
        self._deeds = {deed.number: index for index, deed in enumerate(edition.deeds)}
        deeds = len(self._deeds)
        lengths = {
            **dict.fromkeys(("standing", "roller", "cash", "worth"), players),
            **dict.fromkeys(("jail_tries", "jail_cards"), players),
            "at": players * (edition.in_jail + 1),
            "owner": players * deeds,
            **dict.fromkeys(("buildings", "mortgaged"), deeds),
            **dict.fromkeys(("houses_left", "hotels_left", "pot", "round"), 1),
            "asked": len(self._asked),
            "square": deeds,
            **dict.fromkeys(("amount", "offers_left"), 1),
            **dict.fromkeys(("deal", "draft"), players + deeds + 2),
        }
        self.length = sum(lengths.values())
        self._starts = dict(zip(lengths, accumulate(lengths.values(), initial=0), strict=False))
        self.parts = {name: slice(at, at + lengths[name]) for name, at in self._starts.items()}

    def table(self, view: View, me: int) -> Array:
        """What all can see, with the players in turn order from `me`."""
        edition, players, unit = self._edition, self._players, self._unit
        numbers, start = np.zeros(self.length, np.float32), self._starts
        worth = list(view.cash)
        for index, deed in enumerate(edition.deeds):
            if (owner := view.owner[deed.number]) is not None:
                built, mortgaged = view.buildings[deed.number], view.mortgaged[deed.number]
                worth[owner] += deed.price + built * deed.house - mortgaged * deed.loan
                numbers[start["owner"] + (owner - me) % players * len(self._deeds) + index] = 1
                numbers[start["buildings"] + index] = built / HOTEL
                numbers[start["mortgaged"] + index] = mortgaged
        for seat in view.standing:
            place = (seat - me) % players
            numbers[start["standing"] + place] = 1
            numbers[start["roller"] + place] = seat == view.roller
            numbers[start["cash"] + place] = view.cash[seat] / unit
            numbers[start["worth"] + place] = worth[seat] / unit
            numbers[start["jail_tries"] + place] = view.jail_tries[seat]
            numbers[start["jail_cards"] + place] = view.jail_cards[seat]
            numbers[start["at"] + place * (edition.in_jail + 1) + view.at[seat]] = 1
        numbers[start["houses_left"]] = view.houses_left / max(edition.houses, 1)
        numbers[start["hotels_left"]] = view.hotels_left / max(edition.hotels, 1)
        numbers[start["pot"]] = view.pot / unit
        last_round = min(view.last_round or self._max_rounds, self._max_rounds)
        numbers[start["round"]] = view.round / last_round
        return numbers

    def add_decision(self, numbers: Array, view: View, draft: Deal | None) -> None:
        """What only the seat that is asked is shown."""
        start, unit = self._starts, self._unit
        numbers[start["asked"] + self._asked.index(view.asked)] = 1
        if view.square is not None:
            numbers[start["square"] + self._deeds[view.square]] = 1
        numbers[start["amount"]] = (view.amount or 0) / (1 if view.asked == "want" else unit)
        numbers[start["offers_left"]] = view.offers_left / MOST_OFFERS
        for name, deal in (("deal", view.deal), ("draft", draft)):
            if deal:
                part = numbers[self.parts[name]]
                part[(deal.partner - view.seat) % self._players] = 1
                for deeds, sign in ((deal.get, 1), (deal.give, -1)):
                    for square in deeds:
                        part[self._players + self._deeds[int(square)]] = sign
                part[-2:] = -deal.jail_cards, -deal.pay / unit
