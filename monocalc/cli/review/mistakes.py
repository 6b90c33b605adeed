"""One mistake in words: what was played, what was better, and why."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from monocalc.cli.advice.auction import stake_in
from monocalc.cli.advice.decisions import (
    JAIL_ANSWERS,
    about_landing,
    about_staying,
    effect_of_plan,
    steps_between,
    steps_in_words,
)
from monocalc.cli.advice.words import both_sides, listing, named, the_set
from monocalc.engine.game.codes import Action
from monocalc.engine.review.listing import Topic
from monocalc.games.review import Outcome, Verdict
from monocalc.games.setup import position_of
from monocalc.games.trades import Trade
from monocalc.rules.captions import money
from monocalc.rules.edition import Edition
from monocalc.rules.position import Holdings
from monocalc.rules.position_file import position_table

_HAGGLING = (Topic.REPLY, Topic.OFFER, Topic.MISSED)


class Mistake:
    def __init__(self, edition: Edition, names: Sequence[str], verdict: Verdict) -> None:
        self.edition, self.names, self.verdict = edition, names, verdict
        self.position = position_of(verdict.game, edition, names)
        self._me = self._seat(verdict.decision.seat)

    def written(self) -> dict[str, Any]:
        verdict = self.verdict
        return {
            "round": verdict.decision.round,
            "move": verdict.decision.first,
            "topic": verdict.topic.name.lower(),
            "played": self.choice(verdict.played),
            "better": self.choice(verdict.best),
            "reason": self.reason,
            "loss": verdict.loss.value,
            "margin": verdict.loss.margin,
            "position": position_table(self.position),
        }

    def choice(self, outcome: Outcome) -> str:
        edition, decision, game = self.edition, self.verdict.decision, self.verdict.game
        action, deed = Action(outcome.answer.action), edition.squares[game.square]
        match self.verdict.topic:
            case Topic.BUY:
                return f"{'Buy' if action == Action.BUY else 'Do not buy'} {deed.name}."
            case Topic.BID:
                is_won = outcome.game.owner[game.square] == decision.seat
                taker = "Take" if is_won else f"Let {self.names[decision.rival]} have"
                return f"{taker} {deed.name} for {money(edition, decision.price)} at auction."
            case Topic.JAIL:
                return f"In jail, {JAIL_ANSWERS[action.name.lower()][0]}."
            case Topic.FINE:
                return "Pay the fine." if action == Action.PAY else "Draw a card."
            case Topic.MOVE:
                return f"Move to {edition.labels[outcome.answer.square]}."
            case Topic.BUILD | Topic.DEBT:
                steps = steps_between(self._holdings(), self._holdings(outcome))
                return " ".join(steps_in_words(steps)) or "Do nothing."
        if not outcome.answer.deal.count and not outcome.answer.deal.jail_cards:
            return "Make no deal."
        trade = self._trade()
        gives, gets = both_sides(self.position, trade)[:: 1 if trade.proposer == self._me else -1]
        other = self.position.players[trade.proposer + trade.partner - self._me].name
        return f"Give {gives} to {named(other)} for {gets}."

    @property
    def reason(self) -> str:
        verdict, position, me = self.verdict, self.position, self._me
        if verdict.topic in (Topic.BUY, Topic.BID):
            return stake_in(position, me, self.edition.squares[verdict.game.square])
        if verdict.topic == Topic.JAIL:
            return about_staying(position, me)
        if verdict.topic == Topic.MOVE:
            return about_landing(position, me, verdict.best.answer.square)
        if verdict.topic in _HAGGLING:
            return self._sets_completed()
        plans = {"That": verdict.best, "The plan played": verdict.played}
        seat = verdict.decision.seat
        return " ".join(
            f"{subject} {effect_of_plan(position, me, holdings, plan.game.cash[seat])}"
            for subject, plan in plans.items()
            if (holdings := self._holdings(plan)) != self._holdings()
        )

    def _sets_completed(self) -> str:
        trade, players, sets = self._trade(), self.position.players, []
        for seat in (trade.proposer, trade.partner):
            had = set(players[seat].holdings.deeds)
            for group in self.edition.colours:
                deeds = {deed.number for deed in group.squares}
                if deeds <= had ^ set(trade.deeds) and not deeds <= had:
                    sets.append(f"{the_set(group)} for {named(players[seat].name)}")
        return f"The deal completes {listing(sets) if sets else 'no set'}."

    def _trade(self) -> Trade:
        deals = (outcome.answer.deal for outcome in (self.verdict.best, self.verdict.played))
        trade = Trade.of(next(deal for deal in deals if deal.count or deal.jail_cards))
        return replace(
            trade, proposer=self._seat(trade.proposer), partner=self._seat(trade.partner)
        )

    def _holdings(self, outcome: Outcome | None = None) -> Holdings:
        """The deeds that the player had, as they were or as an outcome leaves them."""
        had = self.position.players[self._me].holdings
        levels = (outcome or self.verdict).game.level
        return Holdings(self.edition, {number: levels[number] for number in had.deeds})

    def _seat(self, seat: int) -> int:
        """In the position, of a seat of the game."""
        return [player.name for player in self.position.players].index(self.names[seat])
