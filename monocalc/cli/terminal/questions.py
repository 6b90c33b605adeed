"""Each decision as a question, with the words that answer it."""

from monocalc.cli.advice.words import counted
from monocalc.cli.terminal.scene import Scene
from monocalc.game.board import HOTEL
from monocalc.game.rules import MOST_JAIL_TURNS
from monocalc.play.moves import Move
from monocalc.play.view import View

HELP = """\
Between turns
  Enter                    roll, or let the next player roll
  go                       the same, and do not stop again before your turn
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
  board, deeds, deeds NAME the board, every set, or one deed's rents
  hint                     what the expert would do; auto does it
  hint $300 for illinois   what a deal would do to everyone's chances
  save FILE, quit          the game is also saved after every answer"""


def question(scene: Scene, view: View) -> tuple[str, str]:
    """What is asked, and the usual answers."""
    amount = scene.money(view.amount or 0)
    match view.asked:
        case "manage":
            return _managing(scene, view)
        case "buy":
            short = " You would have to raise the cash." * (
                (view.amount or 0) > view.cash[view.seat]
            )
            no = "no (it goes to auction)" if scene.edition.rules.auctions else "no"
            return f"Buy {_deed(scene, view)} for {amount}?{short}", f"yes, {no}"
        case "bid":
            price = scene.money(scene.edition.squares[view.square or 0].price)
            return (
                f"Auction of {_deed(scene, view)}, listed at {price}. Name your limit in secret: "
                f"the highest pays {scene.money(1)} more than the next."
            ), f"a sum up to {amount}, pass"
        case "want":
            return (
                f"{scene.names[scene.match.game.builder]} is building. {_shortage(view)} If more "
                "are wanted, they are auctioned. How many would you bid for?"
            ), f"up to {view.amount}, Enter for none"
        case "bid_building":
            return (
                f"{_shortage(view)} One is auctioned. Name your limit in secret."
            ), f"a sum up to {amount} (add: on DEED), pass"
        case "debt":
            lacking = scene.money((view.amount or 0) - view.cash[view.seat])
            is_lost = view.fault(Move("give_up")) is None
            return (
                f"You owe {amount}, and must raise {lacking}."
                + " Selling and mortgaging everything would not be enough." * is_lost
            ), "mortgage, sell, " + ("offer, bankrupt" if is_lost else "auto")
        case "jail":
            legal = {move.action for move in view.legal}
            ways = {"pay": f"pay ({amount})", "use_card": "card", "try": "roll (for doubles)"}
            turn = f"turn {view.jail_tries[view.seat] + 1} of {MOST_JAIL_TURNS}"
            return f"You are in jail, {turn}.", ", ".join(ways[w] for w in ways if w in legal)
        case "fine":
            return f"Pay {amount}, or draw a card?", "pay, draw"
    assert view.deal
    gives, gets = scene.sides(view.deal)
    verb = "counters with" if scene.match.game.opener == view.seat else "offers"
    rival = scene.names[view.deal.partner]
    return f"{rival} {verb} {gets} for your {gives}.", "yes, no, counter, ignore"


def is_about_to_roll(scene: Scene, view: View) -> bool:
    return view.asked == "manage" and view.roller == view.seat and not scene.match.game.debt_count


def _managing(scene: Scene, view: View) -> tuple[str, str]:
    legal = {move.action for move in view.legal}
    ways = [way for way in ("build", "sell", "mortgage", "lift") if way in legal] + ["offer"]
    if is_about_to_roll(scene, view):
        return "Your turn.", ", ".join(["Enter to roll", *ways])
    place = scene.edition.names[view.at[view.roller]]
    news = f"{scene.names[view.roller]} rolls next, from {place}."
    news = "A debt is being settled." if scene.match.game.debt_count else news
    return news, ", ".join(["Enter to wait", "go", *ways])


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
