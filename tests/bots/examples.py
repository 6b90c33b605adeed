"""Bots as a user would write them, well and badly."""

import sys

from monocalc.games import Deal, Move


class Idle:
    def decide(self, view):
        return None


class Miser:
    decisions = ("buy", "bid")

    def decide(self, view):
        return Move("pass")


class Wanderer:
    """Any legal move, and haggling that depends on its memory."""

    def __init__(self):
        self.seen = 0

    def decide(self, view):
        self.seen += 1
        if view.asked == "reply":
            deal = view.deal
            counter = Move("counter", deal=Deal(deal.partner, deal.give, deal.get, -self.seen))
            if self.seen % 2 and not view.fault(counter):
                return counter
        if view.asked == "manage" and self.seen % 5:
            return None
        if view.asked in ("manage", "debt") and self.seen % 2:
            wanted = view.random.choice(view.edition.deeds).number
            offer = Move("offer", deal=Deal(view.owner[wanted], get=[wanted], pay=self.seen))
            if not view.fault(offer):
                return offer
        return view.random.choice(view.legal)


class LateCrash:
    decisions = ("jail",)

    def decide(self, view):
        if view.round > 150:
            raise KeyError("lost")


class Cheat:
    def decide(self, view):
        return Move("build", "Boardwalk")


class Chatter:
    def decide(self, view):
        print("thinking")
        return "buy"


class Vandal:
    def decide(self, view):
        view.cash = (10**6,) * 2


class Quitter:
    def __init__(self):
        sys.exit(0)

    def decide(self, view):
        pass
