"""How lucky a roll is: what the model makes of it, less what it makes of an average roll.

Luck averages to nothing, however poor the model. So taking it off a trial's result removes much
of the noise and adds no bias, as in GNU Backgammon's rollouts. Only the white dice count: the
Speed Die is taken as it falls.
"""

from monocalc.bots.valuation.appraisal import appraise, survey
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.bots.valuation.verdicts import read_table
from monocalc.game.rules import DOUBLES_TO_JAIL
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import Vector, copy_record
from monocalc.play.engine.codes import Ask, Stage
from monocalc.play.engine.moving import go_on, land, move_forward, roll, throw, ways_to_throw
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.speed_die import throw_speed_die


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
