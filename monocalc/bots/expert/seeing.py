"""What the expert starts from: the table as it lies, and its own random numbers."""

import math

from monocalc.bots.expert.chains import SHREWD
from monocalc.bots.records import Bot
from monocalc.bots.valuation.records import Worksheet
from monocalc.bots.valuation.verdicts import read_table
from monocalc.game.position import MOST_PLAYERS
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.clock import rounds_left
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.streams import below

_GRAIN = 1 << 16
PRIME = 2**31 - 1
LAST_ROUNDS = 3  # of a timed game


@kernel
def look(game: State, board: Board, bot: Bot, sheet: Worksheet) -> None:
    copy_record(sheet.net, bot.net)
    read_table(game, board, sheet)
    sheet.rounds_left *= bot.style.minds_the_clock
    sheet.reluctance = reluctance(game, bot)


@kernel
def may_be_bluffing(bot: Bot, rival: int) -> bool:
    """One who only waits for offers, where others haggle, would gain if refusing raised them.

    No seat of a varied table plays that way, so none of them looks out for it.
    """
    others_haggle = False
    for seat in range(MOST_PLAYERS):
        others_haggle |= seat != rival and bot.mind.shrewdness[seat] >= SHREWD
    return others_haggle and not bot.mind.has_proposed[rival] and not bot.is_varied


@kernel
def reluctance(game: State, bot: Bot) -> float:
    """Of the rivals who are left to part with deeds, as their answers have shown it."""
    total, rivals = 0.0, -1
    for seat in range(game.players):
        if game.standing >> seat & 1:
            rivals += 1
            if bot.mind.reluctance[seat] and not may_be_bluffing(bot, seat):
                total += bot.mind.reluctance[seat]
    return min(total / max(rivals, 1), 1.0)


@kernel
def rounds_ahead(game: State, bot: Bot) -> float:
    """How many more it believes that the game can last."""
    return rounds_left(game) if game.last_round and bot.style.minds_the_clock else math.inf


@kernel
def is_ending(game: State, bot: Bot) -> bool:
    """Whether it is time for every level to play for net worth."""
    return rounds_ahead(game, bot) <= LAST_ROUNDS


@kernel
def owners_digest(game: State, board: Board) -> int:
    digest = 0
    for index in range(board.deed_count):
        digest = (digest * 31 + game.owner[board.deeds[index]] + 2) & PRIME
    return digest


@kernel
def draw(bot: Bot) -> float:
    """A random number from -1 to 1."""
    return 2 * below(bot.stream, _GRAIN) / _GRAIN - 1
