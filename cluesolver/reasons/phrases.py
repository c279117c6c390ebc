"""Holders, cards and what a line said, in a player's words."""

from __future__ import annotations

from collections.abc import Iterable

from cluesolver.constraints import constraints_of, passers
from cluesolver.engine.puzzle import Constraint
from cluesolver.model.events import Accusation, Event, Hand, HasCount, Suggestion
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.notes.write import bounds_text
from cluesolver.wording import counted, join, singular

_AFTER_YOU = {"has": "have", "holds": "hold", "lacks": "lack", "needs": "need", "is": "are"}


class Phrases:
    """The owner of the notes is `you`. A name is never respelled, even to start a sentence."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def who(self, holder: int, *, first: bool = False) -> str:
        name = self.setup.holders[holder]
        if name in self.setup.players and name != self.setup.me:
            return name
        words = "you" if name == self.setup.me else f"the {name.lower()}"
        return words.capitalize() if first else words

    def does(self, holder: int, verb: str, *, first: bool = False) -> str:
        """`Bob has`, `you have`."""
        if self.setup.holders[holder] == self.setup.me:
            verb = _AFTER_YOU.get(verb, verb)
        return f"{self.who(holder, first=first)} {verb}"

    def whose(self, holder: int, *, first: bool = False) -> str:
        who = self.who(holder, first=first)
        return who + ("r" if self.setup.holders[holder] == self.setup.me else "'s")

    def cards(self, mask: int, word: str = "and") -> str:
        return join(self.setup.cards_in(mask), word)

    def category(self, mask: int) -> str:
        """`weapon`, for a mask of weapons."""
        return singular(self.setup.deck.category_of(self.setup.cards_in(mask)[0]))

    def mark(self, holder: int, mask: int, held: bool, *, first: bool = False) -> str:
        """`Bob has Rope`, `Rope is not in the envelope`."""
        if holder < self.setup.envelope:
            verb = "has" if held else "can't have"
            cards = self.cards(mask, "and" if held else "or")
            return f"{self.does(holder, verb, first=first)} {cards}"
        place = "in the envelope" if holder == self.setup.envelope else "on the table"
        verb = "is" if mask.bit_count() == 1 else "are"
        return f"{self.cards(mask)} {verb} {'' if held else 'not '}{place}"

    def size(self, constraint: Constraint) -> str:
        """What the header says of a hand, or of one of the envelope's categories."""
        holder, cards, least, most = constraint
        if holder == self.setup.envelope:
            return f"The envelope holds one {self.category(cards)}"
        amount = counted(most, "card") if least == most else f"{least} or {most} cards"
        return f"{self.does(holder, 'holds', first=True)} {amount}"

    def said(self, event: Event, constraint: Constraint, *, first: bool = True) -> str:
        """The part of an event that gave this constraint, as a sentence without its full stop."""
        holder, cards, least, most = constraint
        who = self.who(holder, first=first)
        if isinstance(event, Accusation):
            whose = self.whose(self.setup.holder_number[event.accuser], first=first)
            verdict = "right" if event.correct else "wrong"
            return f"{whose} accusation of {self._named(event.cards)} was {verdict}"
        if isinstance(event, Suggestion):
            named = self._named(event.cards)
            if holder == self.setup.envelope:
                return f"Someone showed one of {named}, so they are not all in the envelope"
            if most == 0:
                asker = self.who(self.setup.holder_number[event.asker])
                return f"{who} passed when {asker} suggested {named}"
            return f"{who} showed " + (f"one of {named}" if most > 1 else self.cards(cards))
        if isinstance(event, Hand):
            held = join(event.cards) if event.cards else "no cards"
            return f"{self.does(holder, 'holds', first=first)} {'only ' * (most == 0)}{held}"
        if isinstance(event, HasCount) or 0 < least < cards.bit_count():
            amount = bounds_text(event) if isinstance(event, HasCount) else "at least one"
            listed = ", ".join(self.setup.cards_in(cards))
            return f"{self.does(holder, 'has', first=first)} {amount} of {listed}"
        return f"{self.does(holder, 'has' if most else 'lacks', first=first)} {self.cards(cards)}"

    def whole(self, event: Event) -> str:
        """All that an event says, in short, to stand after a colon."""
        constraints = constraints_of(self.setup, event)
        if not isinstance(event, Suggestion):
            return self.said(event, constraints[0], first=False)
        number = self.setup.holder_number
        passed = [self.who(number[name]) for name in passers(self.setup, event)]
        answers = [
            f"{self.who(number[name])} showed {card or 'a card'}" for name, card in event.shows
        ]
        if event.someone:
            answers.append("someone showed a card")
        if not answers and len(passed) == len(self.setup.players) - 1:
            answers = ["nobody showed"]
        elif passed:
            answers.insert(0, f"{join(passed)} passed")
        asked = f"{self.who(number[event.asker])} suggested {self._named(event.cards)}"
        return "; ".join([asked, *answers])

    def _named(self, cards: Iterable[str]) -> str:
        return ", ".join(
            f"an unheard {singular(category)}" if card == UNHEARD else card
            for card, category in zip(cards, self.setup.deck.categories, strict=True)
        )
