"""Holders, cards and what a line said, in a player's words."""

from __future__ import annotations

from cluesolver.analysis.constraints import constraints_of, passers
from cluesolver.engine.puzzle import Bin, Constraint, holders_in
from cluesolver.model.events import Accusation, Event, Hand, HasCount, NobodyHas, Suggestion
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.notes.clean import bounds_text
from cluesolver.wording import counted, join, singular

_AFTER_YOU = {"has": "have", "holds": "hold", "lacks": "lack", "needs": "need", "is": "are"}


class Phrases:
    """The owner of the notes is `you`. A name is never respelled, even to start a sentence."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def name(self, holder: str) -> str:
        """As `who`, for a holder's name."""
        return self.who(self.setup.holder_number[holder])

    def who(self, holder: int, *, first: bool = False) -> str:
        """`Bob`, `you`, `the envelope`. `first` is for the start of a sentence."""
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
        """`Bob's`, `your`."""
        who = self.who(holder, first=first)
        return who + ("r" if self.setup.holders[holder] == self.setup.me else "'s")

    def cards(self, mask: int, word: str = "and") -> str:
        """`Plum, Rope and Hall`."""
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

    def size(self, hand: Bin) -> str:
        """What the header says of a hand, or of one of the envelope's categories."""
        holder, cards, least, most = hand
        if holder == self.setup.envelope:
            return f"The envelope holds one {self.category(cards)}"
        amount = counted(most, "card") if least == most else f"{least} or {most} cards"
        return f"{self.does(holder, 'holds', first=True)} {amount}"

    def said(self, event: Event, constraint: Constraint, *, first: bool = True) -> str:
        """The part of an event that gave this constraint, as a sentence without its full stop."""
        if isinstance(event, Accusation):
            whose = self.whose(self.setup.holder_number[event.accuser], first=first)
            verdict = "right" if event.correct else "wrong"
            return f"{whose} accusation of {self._named(event)} was {verdict}"
        if isinstance(event, Suggestion):
            return self._answer(event, constraint, first)
        holder, cards, least, most = constraint
        assert isinstance(holder, int)  # only a suggestion speaks of a group
        if isinstance(event, NobodyHas):
            return f"{'No' if first else 'no'} player has {self.cards(cards, 'or')}"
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
        if not isinstance(event, Suggestion):
            return self.said(event, constraints_of(self.setup, event)[0], first=False)
        passed = [self.name(name) for name in passers(self.setup, event)]
        answers = [f"{self.name(name)} showed {card or 'a card'}" for name, card in event.shows]
        if event.someone:
            answers.append(f"someone showed {event.someone_card or 'a card'}")
        if not answers and len(passed) == len(self.setup.players) - 1:
            answers = ["nobody showed"]
        elif passed:
            answers.insert(0, f"{join(passed)} passed")
        return "; ".join([f"{self.name(event.asker)} suggested {self._named(event)}", *answers])

    def passed(self, event: Event, holder: int) -> bool:
        """Whether the event is a suggestion on which the holder passed."""
        name = self.setup.holders[holder]
        return isinstance(event, Suggestion) and name in passers(self.setup, event)

    def _answer(self, event: Suggestion, constraint: Constraint, first: bool) -> str:
        holder, cards, least, most = constraint
        named, asker, seats = self._named(event), self.name(event.asker), holders_in(holder)
        names = [self.who(seat, first=first and seat == seats[0]) for seat in seats]
        someone = "Someone" if first else "someone"
        shown = self.cards(cards) if cards.bit_count() == 1 else f"one of {named}"
        if not names:
            return f"{someone} showed {asker} a card, yet all passed"
        if least and event.someone and len(seats) == 1:
            return f"{someone} showed {shown}, and that can only be {self.who(seats[0])}"
        if least and (event.someone or len(seats) == 1):
            return f"{join(names, 'or')} showed {shown}"
        if least:
            return self._several_shows(event, join(names), cards)
        if not self.passed(event, seats[0]):
            return f"{someone} showed {self.cards(cards)} to {asker}"
        text = f"{join(names)} passed when {asker} suggested {named}"
        if most:
            return f"{text}, and so {'hold' if seats[1:] else 'holds'} none of the unheard cards"
        if event.someone_card and event.someone_card not in event.cards:
            return f"{text}, and someone showed {event.someone_card}"
        return text

    def _several_shows(self, event: Suggestion, showers: str, cards: int) -> str:
        text = f"{showers} each showed a different one of {self._named(event)}"
        if not cards:
            return f"{text}, which are too few"
        return f"{text}, so one of them has {self.cards(cards, 'or')}"

    def _named(self, event: Suggestion | Accusation) -> str:
        if isinstance(event, Accusation) or self.setup.one_of_each:
            kinds = [singular(category) for category in self.setup.deck.categories]
        else:
            kinds = ["card"] * len(event.cards)
        return ", ".join(
            f"an unheard {kind}" if card == UNHEARD else card
            for card, kind in zip(event.cards, kinds, strict=True)
        )
