"""Each decision as a question, with the words that answer it."""

from monocalc.cli.advice.words import counted, listing
from monocalc.cli.terminal.scene import Scene
from monocalc.game.board import HOTEL
from monocalc.game.rules import MOST_JAIL_TURNS
from monocalc.play.moves import Deal
from monocalc.play.view import View

Question = tuple[str, list[str]]

HELP = """\
Between turns
  Enter                    roll, or let the next player roll
  go                       the same, with no stop to build before your next turn
  build orange 6           evenly on a set, or on a deed: build illinois
  sell orange 2            buildings, at half price
  mortgage reading, B&O    and lift, to repay
  offer $300 for illinois  deeds, sets, cash and jail cards, joined by commas:
                           offer boardwalk, card for red, $50 to Ada
To an offer
  yes, no                  or ignore, to refuse this player until your turn
  counter get $200         the same deeds at your price; also counter pay $50,
                           and counter ... for ..., like an offer
At any time
  board, deeds             the board, or every set; deeds illinois gives rents
  hint                     what the expert would do; auto does it
  hint $300 for illinois   what a deal would do to everyone's chances
  save FILE, quit          the game is also saved after every answer"""


def question(scene: Scene, view: View) -> Question:
    """What is asked, and the usual answers."""
    amount = scene.money(view.amount or 0)
    match view.asked:
        case "manage":
            return _managing(scene, view)
        case "buy":
            is_short = (view.amount or 0) > view.cash[view.seat]
            short = " You would have to raise the cash." * is_short
            no = "no (it goes to auction)" if scene.edition.rules.auctions else "no"
            return f"Buy {_deed(scene, view)} for {amount}?{short}", ["yes", no]
        case "bid":
            price = scene.money(scene.edition.squares[view.square or 0].price)
            return (
                f"Auction of {_deed(scene, view)}, listed at {price}. Name your limit in secret: "
                f"the highest pays {scene.money(1)} more than the next."
            ), [f"a sum up to {amount}", "pass"]
        case "want":
            return (
                f"{scene.names[scene.match.state.builder]} is building. {_shortage(view)} If more "
                "are wanted, they are auctioned. How many would you bid for?"
            ), [f"up to {view.amount}", "Enter for none"]
        case "bid_building":
            least = scene.money(min(move.amount for move in view.legal if move.action == "bid"))
            bid = f"a sum from {least} to {amount} (add: on DEED)"
            asked = f"{_shortage(view)} One is auctioned. Name your limit in secret."
            return asked, [bid, *_legal(view, "pass")]
        case "debt":
            return _owing(scene, view)
        case "jail":
            ways = {"pay": f"pay ({amount})", "use_card": "card", "try": "roll (for doubles)"}
            turn = f"turn {view.jail_tries[view.seat] + 1} of {MOST_JAIL_TURNS}"
            return f"You are in jail, {turn}.", [ways[way] for way in _legal(view, *ways)]
        case "fine":
            return f"Pay {amount}, or draw a card?", ["pay", "draw"]
        case "bus":
            squares = [int(move.square or 0) for move in view.legal]
            stops = [f"{scene.edition.names[square]} (#{square})" for square in squares]
            return "The Bus: move by either white die, or by both. Where to?", stops
        case "triple":
            return "Three of a kind: move to any square. Where to?", ["a name", "#number"]
    assert view.deal
    return _offered(scene, view, view.deal)


def is_about_to_roll(scene: Scene, view: View) -> bool:
    return view.asked == "manage" and view.roller == view.seat and not scene.match.state.debt_count


def _managing(scene: Scene, view: View) -> Question:
    ways = [*_legal(view, "build", "sell", "mortgage", "lift"), "offer"]
    hurry = ["go (no stops)"] * ("build" in ways or view.roller != view.seat)
    if is_about_to_roll(scene, view):
        clock = f" Round {view.round} of {view.last_round}." if view.last_round else ""
        if view.at[view.seat] == scene.edition.in_jail:
            return f"Your turn, in jail.{clock}", ["Enter to go on", *hurry, *ways]
        return f"Your turn.{clock}", ["Enter to roll", *hurry, *ways]
    game, place = scene.match.state, scene.edition.names[view.at[view.roller]]
    news = f"{scene.names[view.roller]} rolls next, from {place}."
    if game.debt_count:
        news = f"The game waits for {scene.whom(game.debts[game.debt_count - 1].debtor)} to pay."
    return news, ["Enter to wait", *hurry, *ways]


def _owing(scene: Scene, view: View) -> Question:
    debt, ways = view.amount or 0, _legal(view, "mortgage", "sell")
    lacking = scene.money(debt - view.cash[view.seat])
    asked = f"You owe {scene.money(debt)}, and must raise {lacking}."
    if _legal(view, "give_up"):
        asked += " Selling and mortgaging everything would not be enough."
        return asked, [*ways, "offer", "bankrupt"]
    return asked, [*ways, "auto (raise it for me)"]


def _offered(scene: Scene, view: View, deal: Deal) -> Question:
    gives, gets = scene.sides(deal)
    verb = "counters with" if scene.match.state.opener == view.seat else "offers"
    asked = f"{scene.names[deal.partner]} {verb} {gets} for your {gives}."
    sets = [
        f"{group.name} for {scene.whom(seat)}"
        for seat, gained in ((view.seat, deal.get), (deal.partner, deal.give))
        for group in scene.edition.groups.values()
        if any(deed.number in gained for deed in group.squares)
        and all(_owner_after(view, deal, deed.number) == seat for deed in group.squares)
    ]
    asked += f" That completes {listing(sets)}." if sets else ""
    return asked, ["yes", "no", "counter", "ignore"]


def _owner_after(view: View, deal: Deal, square: int) -> int | None:
    if square in deal.get:
        return view.seat
    return deal.partner if square in deal.give else view.owner[square]


def _legal(view: View, *actions: str) -> list[str]:
    return [action for action in actions if any(move.action == action for move in view.legal)]


def _deed(scene: Scene, view: View) -> str:
    """The deed in question, and who holds the rest of its set."""
    deed = scene.edition.squares[view.square or 0]
    group = scene.edition.groups[deed.group]
    owners = [view.owner[other.number] for other in group.squares]
    held = [f"{scene.whom(s)} {owners.count(s)}" for s in view.standing if s in owners]
    holders = f"; of {len(owners)}: {', '.join(held)}" * bool(held)
    return f"{deed.name} ({group.name}{holders})"


def _shortage(view: View) -> str:
    if view.buildings[view.square or 0] == HOTEL - 1:
        return f"The bank has only {counted(view.hotels_left, 'hotel')}."
    return f"The bank has only {counted(view.houses_left, 'house')}."
