"""Play an option out. Trials of one number have the same dice and table, whatever the option."""

from monocalc.bots.adviser.luck import is_about_to_roll, take_off_luck
from monocalc.bots.adviser.options import SEED, advance, appraise_game, carry_out, guess
from monocalc.bots.adviser.records import Option, Study, Trials
from monocalc.bots.valuation.records import Odds
from monocalc.game.position import MOST_PLAYERS
from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import Vector
from monocalc.play.engine.codes import Action, Ask, Fault, Stage
from monocalc.play.engine.machine import act
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.streams import THIRD_DIE, seed_stream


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
        advance(study, board, odds)


@kernel
def _seed_the_roll(game: State, number: int) -> None:
    """Each roll of each turn has its own dice, so one roll more does not shift all the others."""
    roll = 1 if game.stage == Stage.START else 1 + game.doubles
    purpose = (roll * MOST_ROUNDS + game.rounds) * MOST_PLAYERS + game.roller
    seed_stream(game.hidden.dice_stream, SEED, number, purpose)
    seed_stream(game.hidden.speed_die_stream, SEED, number, purpose + THIRD_DIE)
