"""What no play could lead to. Games that were logged or saved from such a start still open."""

from collections.abc import Collection

from monocalc.game.board import Kind
from monocalc.game.cards import Do
from monocalc.game.edition import IN_JAIL, Edition
from monocalc.game.errors import InputError
from monocalc.game.position import Position


def check_could_arise(position: Position, overridden: Collection[str]) -> None:
    """A rule that is `overridden` may have been on until now."""
    edition = position.edition

    def was_on(rule: str) -> bool:
        return getattr(edition.rules, rule) or rule in overridden

    kinds = {square.kind for square in edition.squares}
    effects = {card.do for deck in edition.decks.values() for card in deck}
    can_be_jailed = (
        (was_on("three_doubles") and (edition.rules.dice == 2 or "dice" in overridden))
        or (was_on("go_to_jail") and Kind.GO_TO_JAIL in kinds)
        or (was_on("cards") and Do.JAIL in effects)
    )
    for player in position.players:
        if player.at != edition.in_jail and (reason := _sends_on(edition, player.at)):
            raise InputError(f"{player.name} cannot be on {edition.labels[player.at]}: {reason}")
        if player.at == edition.in_jail and not can_be_jailed:
            raise InputError(
                f"{player.name} cannot be {IN_JAIL}: under these rules nothing sends a token there."
            )
        if player.jail_cards and not was_on("cards"):
            raise InputError(f"{player.name} cannot hold a jail card: these rules have no cards.")


def _sends_on(edition: Edition, number: int) -> str | None:
    """Why no turn ends on a square, if none does."""
    square = edition.squares[number]
    if square.kind is Kind.GO_TO_JAIL and edition.rules.go_to_jail:
        return f'it sends a token straight to jail. Write at = "{IN_JAIL}".'
    if square.kind is Kind.CARD and edition.rules.cards:
        stops = (edition.destination(card, number) for card in edition.decks[square.deck])
        if None not in stops:
            return "every card there moves a token on. Give the square where it stopped."
    return None
