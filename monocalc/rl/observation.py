"""A seat's view as numbers. It is made from a `View`, and so can show nothing hidden."""

from itertools import accumulate

import numpy as np

from monocalc.engine.game.codes import MOST_OFFERS
from monocalc.games import Deal, View
from monocalc.games.lineup import DECISIONS
from monocalc.rules.board import HOTEL
from monocalc.rules.edition import Edition
from monocalc.runtime.records import Array

BOUND = 1_000  # on every number, either way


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
        numbers[start["round"]] = view.round / min(
            view.last_round or self._max_rounds, self._max_rounds
        )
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
