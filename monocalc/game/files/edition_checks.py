"""What makes an edition playable, beyond the shape of its file."""

from graphlib import CycleError, TopologicalSorter

from monocalc.game.board import HOTEL, Group, Kind, Square
from monocalc.game.cards import Card, Do
from monocalc.game.edition import GO, Edition
from monocalc.game.errors import InputError, unknown
from monocalc.game.files.forms import within

MOST_CARDS = 1_000
MOST_DRAWS = 20_000  # runs of cards over all squares: the chain holds each one for every roll
LONGEST_DRAW = 50
_USUAL_RENTS = {Kind.RAILROAD: 4, Kind.UTILITY: 2}


def check_edition(edition: Edition) -> None:
    for square in edition.squares:
        with within(f"squares.{square.number}"):
            _check_square(edition, square)
    for group in edition.groups.values():
        _check_rents(group)
    for deck, cards in edition.decks.items():
        if not 1 <= len(cards) <= MOST_CARDS:
            raise InputError(f"decks.{deck}: expected 1 to {MOST_CARDS:,} cards, not {len(cards)}.")
        for position, card in enumerate(cards, start=1):
            with within(f"decks.{deck}[{position}]"):
                _check_card(edition, card)
    _check_drawing_ends(edition)


def _check_square(edition: Edition, square: Square) -> None:
    if (square.kind is Kind.GO) != (square.number == GO):
        raise InputError(f'square {GO}, and no other, must have kind = "go".')
    if square.kind is Kind.JAIL and square.number != edition.jail:
        raise InputError(f"a board has one jail at most, and square {edition.jail} is one already.")
    if square.kind is Kind.GO_TO_JAIL and edition.jail is None:
        raise InputError('it sends to jail, but no square has kind = "jail".')
    if square.kind is Kind.CARD and square.deck not in edition.decks:
        raise InputError(f"{unknown('deck', square.deck, edition.decks)} Decks go under [decks].")
    if square.kind is Kind.STREET and square.group in _USUAL_RENTS:
        raise InputError(f"the group {square.group!r} is not for streets; name it after a colour.")


def _check_rents(group: Group) -> None:
    if group.kind is Kind.STREET:
        fewest = most = HOTEL + 1
        meaning = "bare, with 1 to 4 houses, and with a hotel"
    else:
        fewest = len(group.squares)
        most = max(fewest, _USUAL_RENTS[group.kind])
        meaning = f"one for each {group.kind} that a player can hold"
    for square in group.squares:
        if not fewest <= len(square.rents) <= most:
            raise InputError(
                f"squares.{square.number}.rents: expected {fewest} rents ({meaning}), "
                f"not {len(square.rents)}."
            )


def _check_card(edition: Edition, card: Card) -> None:
    last = len(edition.squares) - 1
    if not 0 <= card.to <= last:
        raise InputError(f"to = {card.to} leads off the board, whose squares are 0 to {last}.")
    if card.kind and card.kind not in edition.groups:
        raise InputError(f"it leads to the nearest {card.kind}, but the board has none.")
    if card.do is Do.JAIL and edition.jail is None:
        raise InputError('it sends to jail, but no square has kind = "jail".')
    if card.do is Do.FINE_OR_DRAW and card.deck not in edition.decks:
        raise unknown("deck", card.deck, edition.decks)


def _check_drawing_ends(edition: Edition) -> None:
    """A card that leads to a card square draws again. That must stop, and soon."""
    too_many = InputError(
        f"decks: the cards can be drawn in more than {MOST_DRAWS:,} ways, or more than "
        f"{LONGEST_DRAW} in a row, which is the limit. Use fewer cards or card squares."
    )
    decks = {s.number: edition.decks[s.deck] for s in edition.squares if s.kind is Kind.CARD}
    if sum(map(len, decks.values())) > MOST_DRAWS:
        raise too_many
    onward = {
        square: [to for card in cards if (to := edition.destination(card, square)) in decks]
        for square, cards in decks.items()
    }
    try:
        order = list(TopologicalSorter(onward).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        raise InputError(
            f"decks.{edition.squares[loop[0]].deck}: the cards can draw for ever, round squares "
            f"{' → '.join(map(str, loop[:12]))}. Lead one of them to a square without cards."
        ) from None
    runs: dict[int, int] = {}
    depth: dict[int, int] = {}
    for square in order:
        runs[square] = len(decks[square]) + sum(runs[to] - 1 for to in onward[square])
        depth[square] = 1 + max((depth[to] for to in onward[square]), default=0)
    if sum(runs.values()) > MOST_DRAWS or max(depth.values(), default=0) > LONGEST_DRAW:
        raise too_many
