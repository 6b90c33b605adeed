"""The most to bid for a deed, as text and as JSON."""

from collections.abc import Sequence
from typing import Any

from monocalc.cli.advice.words import named, price_json, price_within, the_set, wrapped
from monocalc.games.adviser import Adviser, Bid
from monocalc.rules.board import Kind, Square
from monocalc.rules.captions import money
from monocalc.rules.errors import InputError
from monocalc.rules.position import Player, Position


def deed_for_sale(position: Position, name: str) -> Square:
    deed = position.edition.deed(name)
    for player in position.players:
        if deed.number in player.holdings.deeds:
            raise InputError(f"{deed.name} belongs to {player.name}, so the bank cannot sell it.")
    return deed


def auction_json(adviser: Adviser, seats: Sequence[int], deed: Square) -> dict[str, Any]:
    players: list[dict[str, Any]] = [{"name": player.name} for player in adviser.position.players]
    for seat in seats:
        most, rivals_most = adviser.auction(seat, deed.number)
        players[seat] |= {"most_to_bid": most.value, **price_json(most), "rivals_most": rivals_most}
    return {"deed": adviser.edition.labels[deed.number], "players": players}


def auction_text(adviser: Adviser, seats: Sequence[int], deed: Square) -> str:
    position, edition = adviser.position, adviser.edition
    lines = [wrapped(f"{edition.labels[deed.number]}, list price {money(edition, deed.price)}")]
    for seat in seats:
        words = bid_in_words(position, seat, deed, adviser.auction(seat, deed.number))
        lines += ["", position.players[seat].name, wrapped(words, "  ")]
    return "\n".join(lines)


def bid_in_words(position: Position, seat: int, deed: Square, bid: Bid) -> str:
    edition = position.edition
    rivals = f"No rival can raise more than {money(edition, bid.rivals_most)}."
    if bid.most.is_moot:
        return f"The price hardly matters: this auction will not change who wins. {rivals}"
    is_enough = bid.most.value > bid.rivals_most  # to win, so a margin would only mislead
    most = money(edition, bid.most.value) if is_enough else price_within(edition, bid.most)
    return f"Bid up to {most}. {rivals} {stake_in(position, seat, deed)}"


def stake_in(position: Position, seat: int, deed: Square) -> str:
    """What a deed would do for a player's set, or against a rival's."""
    group, me = position.edition.groups[deed.group], position.players[seat]

    def held(player: Player) -> int:
        return sum(square.number in player.holdings.deeds for square in group.squares)

    rival = max((player for player in position.players if player is not me), key=held)
    if held(me) + 1 == len(group.squares):
        return f"It completes {the_set(group)}."
    if held(rival) + 1 == len(group.squares):
        return f"It stops {named(rival.name)} from completing {the_set(group)}."
    whole = f"{len(group.squares)} {group.name}" + " streets" * (group.kind is Kind.STREET)
    return f"With it, {named(me.name)} would own {held(me) + 1} of the {whole}."
