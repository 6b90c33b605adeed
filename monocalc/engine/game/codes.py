"""What the engine can ask, and what can happen. Logs and saved games hold the names."""

from enum import IntEnum, auto

# Of the rules as played. Raising it makes stored results stale; old logs replay under their own.
VERSION = 3
# Version 1 charged interest twice on a deed that was lifted at once, let any debtor deal, and had
# the utility card charge ten times the dice even where it takes no fresh roll.
CORRECTED_RULES = 2
SCALED_RULES = 3  # from which the nearest-utility card follows a board's scale

BANK = -1  # as an owner, a payer or a payee
FOR_SALE = -2  # as an owner: the bank, until it has auctioned a bankrupt's deed
NONE = -1  # no seat, no square or no card

LONGEST_RUN = 100  # of cards after one roll: a real deck can fall into step with a loop of cards
MOST_OFFERS = 12  # from one of a player's turns to their next

# When a seat wants to be asked to manage its property: any sum of these.
BEFORE_OWN_TURN, AFTER_OWN_TURN, BETWEEN_OTHER_TURNS, IN_OTHERS_DEBT = 1, 2, 4, 8
AFTER_NEWS = 16  # between any turns, if it was paid or any property changed since it last passed
ALWAYS = BEFORE_OWN_TURN | AFTER_OWN_TURN | BETWEEN_OTHER_TURNS | IN_OTHERS_DEBT


class Ask(IntEnum):
    """The pending decision, with the answers that it takes."""

    NOTHING = 0  # the engine has more to do by itself
    OVER = auto()
    MANAGE = auto()  # BUILD, SELL, MORTGAGE, LIFT or OFFER, again and again until PASS
    DEBT = auto()  # SELL or MORTGAGE; unless the debt was chosen, also OFFER or GIVE_UP
    BUY = auto()  # BUY or PASS
    BID = auto()  # BID a limit for a deed, or PASS
    WANT = auto()  # buildings are short: WANT so many, or PASS
    BID_BUILDING = auto()  # BID a limit for one building on a square, or PASS
    REPLY = auto()  # ACCEPT, REFUSE or COUNTER
    JAIL = auto()  # PAY, USE_CARD or TRY
    FINE = auto()  # PAY or DRAW
    BUS = auto()  # MOVE to a square, by either white die or by both
    TRIPLE = auto()  # three of a kind: MOVE to any square


class Action(IntEnum):
    """A row of the log."""

    # A player's answers.
    PASS = 0
    BUY = auto()
    BID = auto()
    WANT = auto()
    BUILD = auto()
    SELL = auto()
    MORTGAGE = auto()
    LIFT = auto()
    OFFER = auto()
    ACCEPT = auto()
    REFUSE = auto()
    COUNTER = auto()
    PAY = auto()
    USE_CARD = auto()
    TRY = auto()
    DRAW = auto()
    GIVE_UP = auto()
    MOVE = auto()

    # What befalls a player.
    ROLL = auto()
    MR_MONOPOLY = auto()  # takes the token on
    CARD = auto()
    JAILED = auto()
    OWES = auto()
    COMPLETES = auto()
    NET_WORTH = auto()  # is counted, at the end of a timed game
    WINS = auto()
    CAPPED = auto()
    GIVES = auto()  # one deed of the offer or counter-offer before it
    GETS = auto()

    # Payments. Cash moves in no other way.
    SALARY = auto()
    RENT = auto()
    TAX = auto()
    JAIL_FINE = auto()
    CARD_CASH = auto()
    POT = auto()
    PURCHASE = auto()
    BUILDING = auto()
    REFUND = auto()
    LOAN = auto()
    REPAYMENT = auto()
    INTEREST = auto()
    DEAL_CASH = auto()
    ESTATE = auto()
    SNAKE_EYES = auto()
    DEALT = auto()  # a deed, at the start


def _actions(names: str) -> tuple[Action, ...]:
    return tuple(Action[name] for name in names.split())


ON_A_DEED = _actions("BUILD SELL MORTGAGE LIFT")
ANSWERS = (
    _actions("PASS BUY BID WANT")
    + ON_A_DEED
    + _actions("OFFER ACCEPT REFUSE COUNTER PAY USE_CARD TRY DRAW GIVE_UP MOVE")
)
PENALTIES = _actions("TAX JAIL_FINE CARD_CASH")
FOR_PROPERTY = _actions("PURCHASE BUILDING REFUND LOAN REPAYMENT INTEREST DEAL_CASH ESTATE DEALT")
PAYMENTS = _actions("SALARY RENT POT SNAKE_EYES") + PENALTIES + FOR_PROPERTY


class Stage(IntEnum):
    """What comes next in the turn, once debts, auctions and managing are done with."""

    OPEN = 0
    START = auto()
    ROLL = auto()
    MOVE = auto()
    LAND = auto()
    DRAW = auto()
    END = auto()
    DEAL = auto()  # deeds, before the first turn


class Fault(IntEnum):
    """Why an answer is against the rules."""

    NONE = 0
    NOT_NOW = auto()
    NOT_YOURS = auto()
    NO_CASH = auto()
    OUT_OF_RANGE = auto()
    NO_SET = auto()
    UNEVEN = auto()
    FULL = auto()
    NO_SUPPLY = auto()
    NO_BUILDING = auto()
    BUILT_ON = auto()
    MORTGAGED = auto()
    NOT_MORTGAGED = auto()
    NO_JAIL_CARD = auto()
    SOLVENT = auto()
    NO_OFFERS = auto()
    NO_PARTNER = auto()
    EMPTY_DEAL = auto()
    NOT_THEIRS = auto()
    STILL_IN_DEBT = auto()
    OUT_OF_REACH = auto()


# `Kind` and `Do` of the edition, as numbers.
class Ground(IntEnum):
    GO = 0
    JAIL = auto()
    GO_TO_JAIL = auto()
    FREE = auto()
    STREET = auto()
    RAILROAD = auto()
    UTILITY = auto()
    CARD = auto()
    TAX = auto()


class Effect(IntEnum):
    ADVANCE = 0
    NEAREST = auto()
    NEXT = auto()
    BACK = auto()
    BACK_TO = auto()
    JAIL = auto()
    JAIL_FREE = auto()
    CASH = auto()
    EACH_PLAYER = auto()
    REPAIRS = auto()
    FINE_OR_DRAW = auto()
    FORWARD = auto()
