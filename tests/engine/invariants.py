"""A game in which players try answers at random, checked after every step and answer.

These are kernels, so that many games can be played compiled. There a failed assert is a trap.
"""

from typing import Annotated

from monocalc.engine.bots.holder import hold
from monocalc.engine.bots.records import Bot
from monocalc.engine.bots.traders import trade
from monocalc.engine.game.codes import ANSWERS, BANK, NONE, PAYMENTS, Action, Ask
from monocalc.engine.game.machine import act, begin, step
from monocalc.engine.game.records import Board, BySeat, State
from monocalc.engine.game.streams import below, seed_stream
from monocalc.engine.valuation.records import Odds
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, Vector

CHOICES = len(ANSWERS)


class Tally(Record):
    purses: BySeat[int]
    seen: Annotated[Vector[int], len(Action)]


@kernel
def guess(game, board, seat):
    """An answer with no thought for the rules. The engine must sort out the legal ones."""
    answer, deal, stream = seat.answer, seat.answer.deal, seat.stream
    answer.action = ANSWERS[below(stream, CHOICES)]
    answer.amount = below(stream, 1 << below(stream, 11)) - 1
    answer.square = below(stream, board.length + 2) - 1
    deal.proposer, deal.partner = game.actor, below(stream, game.players + 1)
    deal.cash, deal.jail_cards = below(stream, 801) - 400, int((below(stream, 11) - 5) / 5)
    deal.count = below(stream, 4)
    for index in range(deal.count):
        deal.deeds[index] = below(stream, board.length + 1)


@kernel
def check_money(game, tally):
    """The log's payments, and nothing else, explain everyone's cash."""
    purses, seen = tally.purses, tally.seen
    for index in range(game.hidden.event_count):
        event = game.hidden.events[index]
        seen[event.action] += 1
        assert event.action != Action.ROLL or game.standing >> event.seat & 1, "a bankrupt rolled"
        if event.action in PAYMENTS:
            purses[event.seat] -= event.amount
            if event.other != BANK:
                purses[event.other] += event.amount
    for seat in range(game.players):
        assert 0 <= game.cash[seat] == purses[seat], "cash"
        assert game.standing >> seat & 1 or game.cash[seat] == 0, "a bankrupt has cash"
        assert game.jail_tries[seat] < 3, "too long in jail"
    assert game.pot >= 0


@kernel
def check_property(game, board):
    houses, hotels, top = game.houses, game.hotels, board.houses_before_hotel + 1
    assert houses >= 0 and hotels >= 0, "the bank's supply"
    for group in range(board.groups):
        lowest, highest, holder = 5, -1, game.owner[board.deeds[board.first_deed[group]]]
        for index in range(board.first_deed[group], board.first_deed[group + 1]):
            owner, level = game.owner[board.deeds[index]], game.level[board.deeds[index]]
            assert game.standing >> owner & 1 if owner >= 0 else level == 0, "an ownerless deed"
            lowest, highest = min(lowest, level), max(highest, level)
            holder = holder if owner == holder and owner >= 0 else NONE
            houses, hotels = houses + level * (0 < level < top), hotels + (level == top)
        assert game.set_owner[group] == holder, "who holds a set"
        if highest > 0:
            assert holder != NONE and group < board.colours, "buildings without a set"
            assert max(highest - 1, 0) <= lowest <= highest <= top, "uneven or mortgaged"
    assert houses == board.houses and hotels == board.hotels, "buildings"


@kernel
def check_cards(game, board):
    found, count, kept = 0, 0, 0
    for deck in range(board.decks):
        first, size = board.first_card[deck], board.first_card[deck + 1] - board.first_card[deck]
        for depth in range(game.hidden.top[deck], game.hidden.top[deck] + game.hidden.left[deck]):
            found |= 1 << game.hidden.pile[first + depth - size * (depth >= size)]
            count += 1
    total = board.first_card[board.decks]
    for card in range(total):
        if game.keeper[card] != BANK:
            assert game.standing >> game.keeper[card] & 1, "a bankrupt has a card"
            found, kept = found | 1 << card, kept + 1
    assert found == (1 << total) - 1 and count + kept == total, "cards"
    for seat in range(game.players):
        kept -= game.jail_cards[seat]
    assert kept == 0, "jail cards"


@entry
def play(game: State, board: Board, seat: Bot, odds: Odds, number: int, tally: Tally) -> None:
    """In some games every answer is random; in the rest a set-trader gives some or most."""
    begin(game, board, 6, number)
    seed_stream(seat.stream, 6, number, 99)
    wildness = (100, 30, 5, 1)[number % 4]
    while game.asked != Ask.OVER:
        if game.asked == Ask.NOTHING:
            step(game, board)
        elif below(seat.stream, 100) < wildness or game.asked in (Ask.BUS, Ask.TRIPLE):
            game.fault = 1
            while game.fault:
                guess(game, board, seat)
                act(game, board, seat.answer)
        else:
            answer = seat.answer
            choice = trade(game, board, seat, odds, hold(game, board))
            answer.action, answer.square, answer.amount = choice
            act(game, board, seat.answer)
            assert not game.fault, "the set-trader answered illegally"
        check_money(game, tally)
        check_property(game, board)
        check_cards(game, board)
