"""Which deal to offer.

What the model misses is mostly the deals that follow at once, such as one between two rivals that
this would prevent. So each deal is first played as far as the next roll. The best get
a few short trials, and the better half twice as many, until one is left.
"""

from monocalc.engine.adviser.conclusions import LEAST_GAIN
from monocalc.engine.adviser.options import guess
from monocalc.engine.adviser.questions import ask_chances, keep_it_short, last_for
from monocalc.engine.adviser.records import MOST_CANDIDATES, Candidate, Study, Trials, Way
from monocalc.engine.adviser.trials import play_trial
from monocalc.engine.bots.beliefs import look
from monocalc.engine.bots.haggling import EVERY_SET, key_of
from monocalc.engine.bots.pricing import is_shrewd, price_link
from monocalc.engine.bots.records import MOST_MEMORIES, Bot
from monocalc.engine.game.codes import NONE, Fault
from monocalc.engine.game.deals import deal_fault
from monocalc.engine.game.records import Board, Offer
from monocalc.engine.valuation.bundles import bit_of, draft, list_deals, sharer
from monocalc.engine.valuation.prices import take_stock
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

FIRST_TRIALS, MOST_TRIALS = 6, 48
GLANCE_TRIALS = 3  # that the look as far as the next roll counts as
LARGEST_LOSS = 0.08  # by the model, of a deal that is worth that look
SMALL_LOSS = 0.01  # after that look, of a deal that completes a set and is worth trials
_PASSING, _DEALING = 0, 1  # the options


@kernel
def find_offers(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """For a player who is asked to manage, among rivals who price deals well."""
    copy_record(study.bot, study.expert)
    for seat in range(study.opening.players):
        study.bot.mind.shrewdness[seat] = 1.0
    sift_offers(study, board, odds, study.bot, study.sheet, trials, EVERY_SET, True)


@kernel
def sift_offers(
    study: Study,
    board: Board,
    odds: Odds,
    bot: Bot,
    sheet: Worksheet,
    trials: Trials,
    sets: int,
    is_obeyed: bool,
) -> None:
    """List the deals with shrewd rivals that gain, in some sets and in those that two split.

    For a person, each is ranked as the only deal that they make. The master goes on to others.
    """
    ask_chances(study, board)
    keep_it_short(study, odds)
    study.options[_DEALING].way, study.opening.waiting = Way.DEAL, study.opening.standing
    study.options[_PASSING].idle, study.options[_PASSING].may_build = 1 << study.seat, True
    study.is_quiet = is_obeyed
    for index in range(bot.mind.count):  # or it would pass, only to make the same deal a turn later
        key = bot.mind.plans[index].key
        memory = study.expert.mind.memories[key % MOST_MEMORIES]
        memory.key, memory.since, memory.is_closed = key, 1, True
    _list_candidates(study, board, odds, bot, sheet, trials, sets)
    last_for(study, 0)
    left, played = study.listed, 0
    while left and played < min(trials.count, MOST_TRIALS):
        wanted = min(max(2 * played, FIRST_TRIALS), trials.count)
        _play(study, board, odds, trials, left, played, wanted)
        left, played = (left + 1) // 2, wanted
        while left and study.candidates[left - 1].gain < 0:
            left -= 1
    count, study.listed = study.listed, 0
    for place in range(count):
        if study.candidates[place].gain >= LEAST_GAIN:
            copy_record(study.candidates[study.listed], study.candidates[place])
            study.listed += 1


@kernel
def _split_sets(sheet: Worksheet, odds: Odds) -> int:
    sets = 0
    for group in range(odds.colours):
        for seat in range(sheet.players):
            sets |= bit_of(group) * (sharer(sheet, odds, seat, group) != NONE)
    return sets


@kernel
def _list_candidates(
    study: Study, board: Board, odds: Odds, bot: Bot, sheet: Worksheet, trials: Trials, sets: int
) -> None:
    game, me, found, deal = study.opening, study.seat, study.candidate, study.candidate.deal
    look(game, board, bot, sheet)
    take_stock(sheet, odds)
    split, study.rounds, study.listed = _split_sets(sheet, odds), 0, 0
    if trials.count:
        play_trial(study, board, odds, _PASSING, 0, trials.surprises[0][_PASSING])
    for order in range(sheet.count):
        rival = sheet.seats[order]
        is_partner = rival != me and is_shrewd(bot, rival)
        for index in range(list_deals(sheet, odds, me, rival, EVERY_SET) if is_partner else 0):
            touched = bit_of(sheet.wanted[index]) | bit_of(sheet.given[index])
            deal.proposer, deal.partner = me, rival
            draft(sheet, odds, deal, sheet.wanted[index], sheet.given[index])
            if not touched & (sets | split) or _was_declined(bot, deal):
                continue
            found.gain, found.trials = price_link(bot, odds, sheet, deal), GLANCE_TRIALS
            if found.gain < -LARGEST_LOSS or deal_fault(game, board, deal) != Fault.NONE:
                continue
            if trials.count:
                found.gain = _gain(study, board, odds, trials, found, 0, 1)
            if found.gain > (-SMALL_LOSS if touched & split & sets else LEAST_GAIN):
                _rank(study, study.listed)
                study.listed = min(study.listed + 1, MOST_CANDIDATES)


@kernel
def _was_declined(bot: Bot, deal: Offer) -> bool:
    memory = bot.mind.memories[key_of(deal) % MOST_MEMORIES]
    is_recent = bot.mind.since < memory.since + bot.style.patience
    return memory.key == key_of(deal) and memory.was_offered and is_recent


@kernel
def _gain(
    study: Study, board: Board, odds: Odds, trials: Trials, found: Candidate, first: int, end: int
) -> float:
    """The total over some trials, in which passing has been played already."""
    option, seat, chance = study.options[_DEALING], study.seat, study.bots.sheet.chance
    copy_record(option.answer.deal, found.deal)
    option.price = found.deal.cash
    guess(study, board, odds, study.options[_PASSING], 0, 0)
    before = chance[seat]
    guess(study, board, odds, option, option.price, 0)
    total = (chance[seat] - before) * (end - first)
    for trial in range(first, end):
        surprises = trials.surprises[trial]
        play_trial(study, board, odds, _DEALING, trial, surprises[_DEALING])
        total += surprises[_DEALING][seat] - surprises[_PASSING][seat]
    return total


@kernel
def _play(
    study: Study, board: Board, odds: Odds, trials: Trials, left: int, first: int, end: int
) -> None:
    """More trials of the first few candidates, which it leaves in order again."""
    for trial in range(first, end):
        play_trial(study, board, odds, _PASSING, trial, trials.surprises[trial][_PASSING])
    for place in range(left):
        found = study.candidate
        copy_record(found, study.candidates[place])
        total = found.gain * found.trials + _gain(study, board, odds, trials, found, first, end)
        found.trials += end - first
        found.gain = total / found.trials
        _rank(study, place)


@kernel
def _rank(study: Study, place: int) -> None:
    """Put the candidate in hand at a place or above it, moving those of less gain down."""
    while place and study.candidates[place - 1].gain < study.candidate.gain:
        if place < MOST_CANDIDATES:
            copy_record(study.candidates[place], study.candidates[place - 1])
        place -= 1
    if place < MOST_CANDIDATES:
        copy_record(study.candidates[place], study.candidate)
