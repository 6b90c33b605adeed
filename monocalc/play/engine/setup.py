"""From an edition and a position to the engine's records, and back."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from monocalc.game.cards import Card, Do
from monocalc.game.edition import Edition
from monocalc.game.errors import InputError
from monocalc.game.holdings import MORTGAGED, Holdings
from monocalc.game.position import Player, Position
from monocalc.play.engine.buildings import set_level
from monocalc.play.engine.codes import ALWAYS, BANK, MOST_OFFERS, MOST_ROUNDS, NONE, Effect, Ground
from monocalc.play.engine.deeds import hand_over
from monocalc.play.engine.records import (
    BOARD,
    GAME,
    MOST_CARDS,
    MOST_DECKS,
    MOST_RENTS,
    Board,
    Game,
)
from monocalc.play.engine.seating import is_standing
from monocalc.play.structs import blank


def all_cards(edition: Edition) -> list[Card]:
    """The cards in the order in which the engine and its logs number them."""
    return [card for deck in edition.decks.values() for card in deck]


def check_playable(edition: Edition) -> None:
    if edition.rules.doubles_survive_jail:
        raise InputError("whole games cannot be played with the rule doubles_survive_jail.")
    for what, count, most in (
        ("decks", len(edition.decks), MOST_DECKS),
        ("cards", len(all_cards(edition)), MOST_CARDS),
        ("rents", sum(len(deed.rents) for deed in edition.deeds), MOST_RENTS),
    ):
        if count > most:
            raise InputError(f"whole games take up to {most:,} {what} in all, not {count:,}.")


def new_board(edition: Edition) -> Board:
    check_playable(edition)
    board = blank(BOARD)
    for name in BOARD.names or ():
        if name in vars(edition.rules) and name != "jail":
            board[name] = getattr(edition.rules, name)
    for name in ("salary", "jail_fine", "houses", "hotels"):
        board[name] = getattr(edition, name)
    board.length, board.most_rounds = len(edition.squares), MOST_ROUNDS
    board.jail = NONE if edition.jail is None else edition.jail
    _lay_squares(board, edition)
    _lay_sets(board, edition)
    _lay_cards(board, edition)
    return board


def new_game(position: Position, board: Board) -> Game:
    """A game at a position, with every seat attending always. `begin` then seeds it."""
    game, count = blank(GAME), len(position.players)
    game.players, game.standing, game.rounds = count, (1 << count) - 1, 1
    game.has_news = game.standing
    game.winner = game.last_roller = NONE
    game.houses, game.hotels, game.pot = board.houses, board.hotels, position.pot
    game.owner, game.keeper, game.set_owner = BANK, BANK, NONE
    game.attends, game.offers_left = ALWAYS, MOST_OFFERS
    jail_cards = iter(np.flatnonzero(board.effect == Effect.JAIL_FREE))
    for seat, player in enumerate(position.players):
        for name in ("cash", "at", "jail_tries", "jail_cards"):
            game[name][seat] = getattr(player, name)
        for _ in range(player.jail_cards):
            game.keeper[next(jail_cards)] = seat
        for square, level in player.holdings.deeds.items():
            hand_over(game, board, square, seat)
            set_level(game, square, max(level, 0))
            game.level[square] = level
            game.mortgages[seat] += level == MORTGAGED
    return game


def player_at(game: Game, edition: Edition, seat: int, name: str) -> Player:
    squares = np.flatnonzero(game.owner == seat)
    deeds = dict(zip(squares.tolist(), game.level[squares].tolist(), strict=True))
    cash, at, tries, cards = (
        int(game[n][seat]) for n in ("cash", "at", "jail_tries", "jail_cards")
    )
    return Player(name, cash, at, Holdings(edition, deeds), tries, cards)


def position_of(game: Game, edition: Edition, names: Sequence[str]) -> Position:
    """The players still standing, from the roller on. A pending decision is not part of it."""
    order = [(int(game.roller) + step) % len(names) for step in range(len(names))]
    players = (player_at(game, edition, s, names[s]) for s in order if is_standing(game, s))
    return Position(edition, tuple(players), int(game.pot))


def _fill(board: Board, name: str, values: Sequence[int]) -> None:
    board[name][: len(values)] = values


def _lay_squares(board: Board, edition: Edition) -> None:
    squares, groups, decks = edition.squares, list(edition.groups), list(edition.decks)
    for name in ("price", "loan", "house", "house_refund", "amount", "percent"):
        _fill(board, name, [getattr(square, name) for square in squares])
    _fill(board, "kind", [Ground[square.kind.name] for square in squares])
    _fill(board, "interest", [edition.rules.interest(square.loan) for square in squares])
    _fill(board, "group", [groups.index(s.group) if s.is_deed else NONE for s in squares])
    _fill(board, "deck", [decks.index(s.deck) if s.deck else NONE for s in squares])
    _fill(board, "first_rent", [0, *accumulate(len(square.rents) for square in squares)])
    _fill(board, "rents", [rent for square in squares for rent in square.rents])


def _lay_sets(board: Board, edition: Edition) -> None:
    groups = edition.groups.values()
    board.groups, board.deed_count = len(groups), len(edition.deeds)
    board.colours = len(edition.colours)
    _fill(board, "first_deed", [0, *accumulate(len(group.squares) for group in groups)])
    _fill(board, "deeds", [deed.number for group in groups for deed in group.squares])


def _lay_cards(board: Board, edition: Edition) -> None:
    decks, cards = edition.decks.values(), all_cards(edition)
    board.decks = len(decks)
    _fill(board, "first_card", [0, *accumulate(map(len, decks))])
    _fill(board, "card_deck", [number for number, deck in enumerate(decks) for _ in deck])
    _fill(board, "effect", [Effect[card.do.name] for card in cards])
    _fill(board, "card_amount", [card.amount or card.house for card in cards])
    _fill(board, "card_detail", [_detail(edition, card) for card in cards])


def _detail(edition: Edition, card: Card) -> int:
    if card.kind:
        return Ground[card.kind.name]
    if card.do is Do.FINE_OR_DRAW:
        return list(edition.decks).index(card.deck)
    return card.to or card.steps or card.hotel
