"""Play an option out. Trials of one number have the same dice and table, whatever the option.

A roll's *luck* is what the model makes of it, less what it makes of an average roll. That averages
to nothing, however poor the model. So taking it off a trial's result removes much of the noise and
adds no bias, as in GNU Backgammon's rollouts. Only the white dice count.
"""

from monocalc.engine.adviser.options import SEED, appraise_game, carry_out, guess
from monocalc.engine.adviser.records import Option, Study, Trials
from monocalc.engine.bots.loop import advance
from monocalc.engine.game.codes import Action, Ask, Fault, Stage
from monocalc.engine.game.machine import act
from monocalc.engine.game.moving import (
    go_on,
    land,
    move_forward,
    roll,
    throw,
    throw_speed_die,
    ways_to_throw,
)
from monocalc.engine.game.records import Board, State
from monocalc.engine.game.streams import THIRD_DIE, seed_stream
from monocalc.engine.valuation.appraisal import appraise, read_table, survey
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.rules.position import MOST_PLAYERS
from monocalc.rules.switches import DOUBLES_TO_JAIL, MOST_ROUNDS
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Vector, copy_record


@kernel
def is_about_to_roll(game: State, board: Board) -> bool:
    if game.debt_count or game.for_sale or game.waiting or game.goes_on:
        return False
    if game.stage == Stage.START:
        return game.at[game.roller] != board.length
    return game.stage == Stage.ROLL or (game.stage == Stage.END and game.rolls_again)


@kernel
def take_off_luck(
    game: State, board: Board, odds: Odds, sheet: Worksheet, scratch: State, total: Vector[float]
) -> None:
    """Take each seat's luck in the coming roll off its total."""
    copy_record(scratch, game)
    first, second = throw(scratch, board)
    face, falls = throw_speed_die(scratch, board), board.sides * (board.sides if second else 1)
    doubles = 0 if game.stage == Stage.START else game.doubles
    doubles_matter = game.at[game.roller] == board.length or doubles + 1 == DOUBLES_TO_JAIL
    threw_double = doubles_matter and first == second
    read_table(game, board, sheet)
    survey(sheet, odds)
    for dice in range(board.dice, board.dice * board.sides + 1):
        for is_double in range(1 + doubles_matter):
            count, die = ways_to_throw(board, dice, is_double)
            if not doubles_matter:
                count += ways_to_throw(board, dice, 1)[0]
                die = ways_to_throw(board, dice, 1)[1]
            if count:
                copy_record(scratch, game)
                scratch.doubles = doubles
                roll(scratch, board, die, dice - die, face)
                _appraise_roll(scratch, board, odds, sheet)
                is_thrown = dice == first + second and is_double == threw_double
                weight = is_thrown - count / falls
                for seat in range(game.players):
                    total[seat] -= weight * sheet.chance[seat]


@kernel
def _appraise_roll(game: State, board: Board, odds: Odds, sheet: Worksheet) -> None:
    """Leave on a surveyed sheet the chances after a roll: any deed bought, no card drawn."""
    if game.stage == Stage.MOVE:
        move_forward(game, board, game.dice)
        land(game, board)
    if game.goes_on and game.stage == Stage.END and game.asked == Ask.NOTHING:
        go_on(game, board)
    if game.stage == Stage.LAND:
        land(game, board)
    read_table(game, board, sheet)
    if game.asked != Ask.BUY:
        appraise(sheet, odds)
        return
    owner, sheet.owner[game.square] = game.owner[game.square], game.roller
    sheet.cash[game.roller] -= board.price[game.square]
    survey(sheet, odds)
    appraise(sheet, odds)
    sheet.owner[game.square] = owner
    survey(sheet, odds)


@entry
def play_trials(study: Study, board: Board, odds: Odds, index: int, trials: Trials) -> int:
    """Fill in one option's surprises. Gives the fault, if a bot broke a rule."""
    for trial in range(trials.count):
        play_trial(study, board, odds, index, trials.first + trial, trials.surprises[trial][index])
        if study.game.fault != Fault.NONE:
            break
    return int(study.game.fault)


@kernel
def play_trial(
    study: Study, board: Board, odds: Odds, index: int, number: int, surprise: Vector[float]
) -> None:
    """Set each player's result, less their luck and less what the model expected."""
    option, sheet = study.options[index], study.bots.sheet
    guess(study, board, odds, option, option.price, number)
    for seat in range(sheet.players):
        surprise[seat] = -sheet.chance[seat]
    carry_out(study, board, odds, index, number)
    _play_on(study, board, odds, option, number, surprise)


@kernel
def _play_on(
    study: Study, board: Board, odds: Odds, option: Option, number: int, total: Vector[float]
) -> None:
    """Add each player's result, less their luck."""
    game, sheet, idle = study.game, study.bots.sheet, option.idle
    while game.asked != Ask.OVER and game.fault == Fault.NONE:
        if game.asked == Ask.NOTHING and is_about_to_roll(game, board):
            if game.rounds > study.rounds:
                break
            _seed_the_roll(game, number)
            take_off_luck(game, board, odds, sheet, study.scratch, total)
        if game.turns >= study.idle_until:
            idle &= ~(1 << study.seat)
        if game.stage == Stage.START and game.turns > study.opening.turns:
            idle &= ~(1 << game.roller)
        _advance_obediently(study, board, odds, option, idle)
    if game.asked == Ask.OVER:
        total[game.winner] += 1
    else:
        appraise_game(study, board, odds)
        for seat in range(game.players):
            total[seat] += sheet.chance[seat]


@kernel
def _advance_obediently(study: Study, board: Board, odds: Odds, option: Option, idle: int) -> None:
    """One who has taken advice does no more than that: they only pay, bid and refuse offers."""
    game, seat = study.game, study.game.actor
    is_idle, answer = idle >> seat & 1 != 0, study.bots.each[seat].answer
    makes_no_deal = is_idle or (study.is_quiet and seat == study.seat)
    if makes_no_deal and game.asked != Ask.NOTHING:
        game.offers_left[seat] = 0
    may_build = not is_idle or (option.may_build and game.turns == study.opening.turns)
    if game.asked == Ask.MANAGE and not may_build:
        answer.action = Action.PASS
        act(game, board, answer)
    elif game.asked == Ask.REPLY and makes_no_deal:
        answer.action = Action.REFUSE
        act(game, board, answer)
    else:
        advance(game, board, odds, study.bots)


@kernel
def _seed_the_roll(game: State, number: int) -> None:
    """Each roll of each turn has its own dice, so one roll more does not shift all the others."""
    roll = 1 if game.stage == Stage.START else 1 + game.doubles
    purpose = (roll * MOST_ROUNDS + game.rounds) * MOST_PLAYERS + game.roller
    seed_stream(game.hidden.dice_stream, SEED, number, purpose)
    seed_stream(game.hidden.speed_die_stream, SEED, number, purpose + THIRD_DIE)
