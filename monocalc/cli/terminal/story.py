"""What has happened, told from the rows of the log: a paragraph for each roll."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from monocalc.cli.advice.words import listing
from monocalc.cli.terminal.scene import Scene
from monocalc.engine.game.codes import BANK, NONE
from monocalc.games.logs import Row, move_in
from monocalc.games.setup import all_cards
from monocalc.games.view import View
from monocalc.rules.captions import caption
from monocalc.rules.switches import MOST_ROUNDS

_UNTOLD = ("pass", "want", "bid", "build", "sell", "mortgage", "lift")  # their payments are told
_NEW_PARAGRAPH = ("roll", "accept", "net_worth", "wins", "capped")
_ON_DEEDS = {
    "building": "built on",
    "refund": "sold buildings on",
    "loan": "mortgaged",
    "repayment": "paid off the mortgage on",
}
_PHRASES = {
    "jailed": "{who} went to jail.",
    "use_card": "{who} used a jail card.",
    "salary": "{who} collected {sum} in salary.",
    "rent": "{who} paid {other} {sum} in rent.",
    "tax": "{who} paid {sum} in tax.",
    "jail_fine": "{who} paid {sum} to leave jail.",
    "pot": "{who} took the pot of {sum}.",
    "interest": "{who} paid {sum} in mortgage interest.",
    "owes": "{who} owed {other} {sum}, and had to raise it.",
    "give_up": "{who} went bankrupt.",
    "net_worth": "{who} ended with a net worth of {sum}.",
    "wins": "{who} won the game.",
    "capped": f"Nobody has won after {MOST_ROUNDS:,} rounds, so the game is a draw.",
}


class Story:
    def __init__(self, scene: Scene) -> None:
        self.scene, self._cards = scene, all_cards(scene.edition)
        self._offer: Row | None = None
        self._is_buying, self._told = False, scene.match.event_count
        rows = scene.match.rows()  # of a resumed game, which may be in a deal or a purchase
        self._untold = [row for row in rows if row["turn"] == rows[-1]["turn"]]
        for row in rows[: len(rows) - len(self._untold)]:
            self._sentence(row)

    def news(self, view: View) -> Iterator[str]:
        """What has happened since last time. Once every person is out, only the result."""
        match, people = self.scene.match, self.scene.people
        rows = self._untold + match.rows(self._told)
        self._untold, self._told = [], match.event_count
        if not set(people) & set(view.standing):
            exits = (n for n, row in enumerate(rows, 1) if row["action"] == "give_up")
            last = max((n for n in exits if rows[n - 1]["seat"] in people), default=0)
            rows = rows[:last] + rows[last:][-1:]
        for _, turn in groupby(rows, lambda row: row["turn"]):
            yield from self.tell(list(turn))

    def tell(self, rows: Sequence[Row]) -> Iterator[str]:
        sentences: list[str] = []
        told = (row for row in rows if row["action"] not in _UNTOLD)
        for (action, seat), alike in groupby(told, lambda row: (row["action"], row["seat"])):
            if action in _ON_DEEDS:
                sentences += self._on_deeds(action, seat, list(alike))
                continue
            for row in alike:
                sentence = self._sentence(row)
                if sentence and sentences and action in _NEW_PARAGRAPH:
                    yield " ".join(sentences)
                    sentences = []
                sentences += filter(None, [sentence])
        yield from filter(None, [" ".join(sentences)])

    def _on_deeds(self, action: str, seat: int, rows: list[Row]) -> Iterator[str]:
        counts = Counter(row["square"] for row in rows if row["square"] != NONE)
        labels = self.scene.edition.labels
        deeds = listing(labels[n] + f" (×{count})" * (count > 1) for n, count in counts.items())
        total = self.scene.money(abs(sum(row["amount"] for row in rows)))
        if counts:
            yield f"{self.scene.names[seat]} {_ON_DEEDS[action]} {deeds} for {total}."

    def _thrown(self, row: Row) -> str:
        edition, dice = self.scene.edition, row["dice"].split()
        numbers = "+".join(filter(str.isdecimal, dice))
        if row["square"] == edition.in_jail:
            return f"{numbers} and stayed in jail"
        if "bus" in dice:
            return f"{numbers} and the Bus"
        if len(dice) == 3 and len(set(dice)) == 1:
            return f"{numbers}, three of a kind"
        numbers += " and Mr. Monopoly" * ("mr_monopoly" in dice)
        return f"{numbers}: {edition.names[row['square']]}"

    def _sentence(self, row: Row) -> str:
        scene, edition, action = self.scene, self.scene.edition, row["action"]
        who, total = scene.names[row["seat"]], scene.money(abs(row["amount"]))
        match action:
            case "roll":
                return f"{who} rolled {self._thrown(row)}."
            case "move":
                return f"{who} chose {edition.names[row['square']]}."
            case "mr_monopoly":
                whom = scene.whom(row["seat"])
                return f"Mr. Monopoly took {whom} on to {edition.names[row['square']]}."
            case "card":
                return f"The card said: “{caption(edition, self._cards[row['card']])}.”"
            case "card_cash" if row["other"] == BANK:
                return ""  # the card has said so
            case "card_cash":
                return f"{who} paid {scene.whom(row['other'])} {total}."
            case "buy":
                self._is_buying = True
            case "purchase" if self._is_buying:
                self._is_buying = False
                return f"{who} bought it for {total}."
            case "purchase":
                return f"{who} won {edition.labels[row['square']]} at auction for {total}."
            case "completes":
                group = edition.groups[edition.squares[row["square"]].group]
                return f"{who} completed a set: {group.name}."
            case "offer" | "counter":
                self._offer = row
            case "refuse" if row["other"] in scene.people and row["seat"] not in scene.people:
                return f"{who} refused."
            case "accept" if self._offer and (deal := move_in(self._offer).deal):
                gives, gets = scene.sides(deal, marked=False)
                proposer = scene.names[self._offer["seat"]]
                return f"Deal: {proposer} gave {gives} to {scene.whom(row['seat'])} for {gets}."
        return _PHRASES.get(action, "").format(who=who, sum=total, other=scene.whom(row["other"]))
