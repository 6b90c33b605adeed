"""Each decision as a question, with the words that answer it."""

from monocalc.cli.advice.words import YOU, counted, listing, the_set
from monocalc.cli.terminal.scene import Scene
from monocalc.games.moves import Deal
from monocalc.games.view import View
from monocalc.rules.board import HOTEL
from monocalc.rules.switches import MOST_JAIL_TURNS

Question = tuple[str, list[str]]

HELP = """\
Between turns
  Enter                    roll, or let the next player roll
  go                       the same, with no stop to build before your next turn
  build orange 6           build 6 houses evenly on a set
  build illinois           build one house on a street
  sell orange 2            sell 2 buildings back to the bank, at half price
  mortgage reading, B&O    mortgage these properties
  lift reading             pay off a mortgage
  offer $300 for illinois  offer a trade: what you give, "for", what you get
                           List properties, sets, cash and jail cards, as in:
                           offer boardwalk, card for red, $50 to Ada
When you get an offer
  yes, no                  accept or refuse it
  ignore                   refuse all this player's offers until your next turn
  counter get $200         ask $200 for the same trade; or: counter pay $50
  counter ... for ...      propose a different trade, written like an offer
At any time
  board                    show the board
  deeds, deeds illinois    show who owns what, or the rents of one property
  hint                     get advice on this decision
  hint $300 for illinois   see what a trade would do to everyone's chances
  auto                     let the expert bot make this decision
  save FILE, quit          save under a new name, or stop; every move is saved"""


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
            return f"Buy {_deed(scene, view)} for {amount}?{_owners(scene, view)}{short}", [
                "yes",
                no,
            ]
        case "bid":
            price = scene.money(scene.edition.squares[view.square or 0].price)
            return (
                f"{_deed(scene, view)} is up for auction. Its list price is {price}."
                f"{_owners(scene, view)} Type the most that you would pay. "
                f"The top bidder pays only {scene.money(1)} more than the next bid."
            ), [f"a sum up to {amount}", "pass"]
        case "want":
            return (
                f"{scene.names[scene.match.state.builder]} is building. {_shortage(view)} If the "
                "players want more than that, the bank auctions them. How many do you want?"
            ), [f"up to {view.amount}", "Enter for none"]
        case "bid_building":
            least = scene.money(min(move.amount for move in view.legal if move.action == "bid"))
            bid = f"a sum from {least} to {amount} (add 'on STREET' to choose where)"
            asked = f"{_shortage(view)} One is up for auction. Type the most that you would pay."
            return asked, [bid, *_legal(view, "pass")]
        case "debt":
            return _owing(scene, view)
        case "jail":
            ways = {"pay": f"pay ({amount})", "use_card": "card", "try": "roll (for doubles)"}
            turn = f"turn {view.jail_tries[view.seat] + 1} of {MOST_JAIL_TURNS}"
            return f"You are in jail. This is {turn}.", [ways[way] for way in _legal(view, *ways)]
        case "fine":
            return f"Pay {amount}, or draw a card?", ["pay", "draw"]
        case "bus":
            squares = [int(move.square or 0) for move in view.legal]
            stops = [f"{scene.edition.names[square]} (#{square})" for square in squares]
            return "You rolled the Bus. Move by either white die, or by both. Where to?", stops
        case "triple":
            return "You rolled three of a kind. Move to any square. Where to?", [
                "a name",
                "#number",
            ]
    assert view.deal
    return _offered(scene, view, view.deal)


def is_about_to_roll(scene: Scene, view: View) -> bool:
    return view.asked == "manage" and view.roller == view.seat and not scene.match.state.debt_count


def _managing(scene: Scene, view: View) -> Question:
    lift = ["lift (pay off a mortgage)"] * bool(_legal(view, "lift"))
    ways = [*_legal(view, "build", "sell", "mortgage"), *lift, "offer"]
    hurry = ["go (no stops to build)"] * ("build" in ways or view.roller != view.seat)
    if is_about_to_roll(scene, view):
        clock = f" Round {view.round} of {view.last_round}." if view.last_round else ""
        if view.at[view.seat] == scene.edition.in_jail:
            return f"Your turn. You are in jail.{clock}", ["Enter to continue", *hurry, *ways]
        return f"Your turn.{clock}", ["Enter to roll", *hurry, *ways]
    game, place = scene.match.state, scene.edition.names[view.at[view.roller]]
    news = f"{scene.names[view.roller]} rolls next, from {place}."
    if game.debt_count:
        news = f"The game waits for {scene.whom(game.debts[game.debt_count - 1].debtor)} to pay."
    return news, ["Enter to wait", *hurry, *ways]


def _owing(scene: Scene, view: View) -> Question:
    debt, ways = view.amount or 0, _legal(view, "mortgage", "sell")
    lacking = scene.money(debt - view.cash[view.seat])
    asked = f"You owe {scene.money(debt)}, so you must raise {lacking} more."
    if _legal(view, "give_up"):
        asked += " Selling and mortgaging everything would not be enough."
        return asked, [*ways, "offer", "bankrupt"]
    return asked, [*ways, "auto (raise it for me)"]


def _offered(scene: Scene, view: View, deal: Deal) -> Question:
    gives, gets = scene.sides(deal)
    verb = "counters with" if scene.match.state.opener == view.seat else "offers"
    asked = f"{scene.names[deal.partner]} {verb} {gets} for your {gives}."
    sets = [
        f"{the_set(group)} for {scene.whom(seat)}"
        for seat, gained in ((view.seat, deal.get), (deal.partner, deal.give))
        for group in scene.edition.groups.values()
        if any(deed.number in gained for deed in group.squares)
        and all(_owner_after(view, deal, deed.number) == seat for deed in group.squares)
    ]
    asked += f" That completes {listing(sets)}." if sets else ""
    edition = scene.edition
    loans = (edition.squares[int(deed)].loan for deed in deal.get if view.mortgaged[int(deed)])
    if due := sum(map(edition.rules.interest, loans)):
        asked += f" You would also pay the bank {scene.money(due)} in mortgage interest."
    return asked, ["yes", "no", "counter", "ignore"]


def _owner_after(view: View, deal: Deal, square: int) -> int | None:
    if square in deal.get:
        return view.seat
    return deal.partner if square in deal.give else view.owner[square]


def _legal(view: View, *actions: str) -> list[str]:
    return [action for action in actions if any(move.action == action for move in view.legal)]


def _deed(scene: Scene, view: View) -> str:
    deed = scene.edition.squares[view.square or 0]
    return f"{deed.name} ({scene.edition.groups[deed.group].name})"


def _owners(scene: Scene, view: View) -> str:
    """Who holds the rest of the set of the deed in question, if anyone does."""
    group = scene.edition.groups[scene.edition.squares[view.square or 0].group]
    owners = [view.owner[other.number] for other in group.squares]
    held = [
        f"{scene.whom(seat)} {'have' if scene.names[seat] == YOU else 'has'} {owners.count(seat)}"
        for seat in view.standing
        if seat in owners
    ]
    return f" Of the {len(owners)} in this set, {listing(held)}." * bool(held)


def _shortage(view: View) -> str:
    if view.buildings[view.square or 0] == HOTEL - 1:
        return f"The bank has only {counted(view.hotels_left, 'hotel')} left."
    return f"The bank has only {counted(view.houses_left, 'house')} left."
