"""Play an option out. Trials of the same number have the same dice, whatever the option."""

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

_STRIDE, _PLACES = 610, 987  # Fibonacci numbers: any run of trials covers the prices evenly


@kernel
def place_of_trial(number: int) -> float:
    """Where its price lies: from -1 for an option's lowest to 1 for its highest."""
    return 2 * ((number + 1) * _STRIDE % _PLACES) / (_PLACES - 1) - 1


@kernel
def _price_of_trial(option: Option, number: int) -> int:
    return option.low + int((option.high - option.low) * (place_of_trial(number) + 1) / 2)


@entry
def play_trials(study: Study, board: Board, odds: Odds, index: int, trials: Trials) -> int:
    """Fill in one option's surprises. Gives the fault, if an expert broke a rule."""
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
    price = _price_of_trial(option, number)
    guess(study, board, odds, option, price, number)
    for seat in range(sheet.players):
        surprise[seat] = -sheet.chance[seat]
    carry_out(study, board, odds, index, price, number)
    _play_on(study, board, odds, number, surprise)


@kernel
def _play_on(study: Study, board: Board, odds: Odds, number: int, total: Vector[float]) -> None:
    """Add each player's result, less their luck."""
    game, sheet = study.game, study.bots.sheet
    while game.asked != Ask.OVER and game.fault == Fault.NONE:
        if game.asked == Ask.NOTHING and is_about_to_roll(game, board):
            if game.rounds > study.rounds:
                break
            _seed_the_roll(game, number)
            take_off_luck(game, board, odds, sheet, study.scratch, total)
        _advance_as_played(study, board, odds)
    if game.asked == Ask.OVER:
        total[game.winner] += 1
    else:
        appraise_game(study, board, odds)
        for seat in range(game.players):
            total[seat] += sheet.chance[seat]


@kernel
def _advance_as_played(study: Study, board: Board, odds: Odds) -> None:
    """In a review, the player's seat leaves undone what the player is known to have left undone."""
    game, answer = study.game, study.bots.each[study.seat].answer
    is_idle = game.asked == Ask.MANAGE and game.turns < study.idle_until
    is_deaf = game.asked == Ask.REPLY and study.is_quiet
    if game.actor == study.seat and (is_idle or is_deaf):
        answer.action = Action.PASS if is_idle else Action.REFUSE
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
