"""The rule `polite`, which binds every bot alike, and the tags that players put on their deeds."""

from monocalc.engine.bots.records import MOST_RESTS, Approach, Bot, Tag
from monocalc.engine.game.codes import NONE
from monocalc.engine.game.deeds import places
from monocalc.engine.game.records import Board, Offer, State
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Vector

REST_ROUNDS = 5


@kernel
def _owners(game: State, board: Board, square: int) -> int:
    digest = 0
    for index in places(board, board.group[square]):
        digest = (digest * 11 + game.owner[board.deeds[index]] + 2) % 1_000_003
    return digest


@kernel
def is_resting(game: State, board: Board, bot: Bot, deal: Offer) -> bool:
    """Whether the partner lately refused one of the deeds. If they took it, its set has changed."""
    manners = bot.mind.manners
    for place in range(min(manners.count, MOST_RESTS)):
        rest = manners.rests[place]
        is_recent = rest.rival == deal.partner and game.rounds < rest.until
        for index in range(deal.count * is_recent):
            square = deal.deeds[index]
            if square == rest.square and rest.owners == _owners(game, board, square):
                return True
    return False


@kernel
def _refusals(game: State, approach: Approach) -> int:
    return approach.in_a_row * (game.owner[approach.square] == approach.owner)


@kernel
def may_open(game: State, board: Board, bot: Bot, deal: Offer) -> bool:
    """Beyond the rule, it waits longer after each refusal: so it asks thrice in ten rounds."""
    last = bot.mind.manners.approaches[deal.partner]
    is_due = game.rounds >= last.round + min(max(2 * _refusals(game, last), 1), REST_ROUNDS)
    return not game.is_polite or (is_due and not is_resting(game, board, bot, deal))


@kernel
def note_opening(game: State, board: Board, bot: Bot, deal: Offer) -> None:
    manners, last = bot.mind.manners, bot.mind.manners.approaches[deal.partner]
    last.round, last.in_a_row = game.rounds, _refusals(game, last) + 1
    for index in range(deal.count):
        if index == 0 or game.owner[deal.deeds[index]] == deal.partner:
            last.square, last.owner = deal.deeds[index], game.owner[deal.deeds[index]]
    for index in range(deal.count):
        rest, manners.count = manners.rests[manners.count % MOST_RESTS], manners.count + 1
        rest.square, rest.rival = deal.deeds[index], deal.partner
        rest.until, rest.owners = game.rounds + REST_ROUNDS + 1, _owners(game, board, rest.square)


@kernel
def meets_tags(game: State, board: Board, tags: Vector[Tag], deal: Offer) -> bool:
    """Whether an offer is worth the prices on the deeds that it asks for, its own at list price."""
    asked, offered = 0, deal.cash
    for index in range(deal.count):
        square = deal.deeds[index]
        price = tags[square].price * (tags[square].seat == game.owner[square] == deal.partner)
        if price == NONE:
            return False
        asked += price
        offered += board.price[square] * (game.owner[square] == deal.proposer)
    return not asked or offered >= asked
