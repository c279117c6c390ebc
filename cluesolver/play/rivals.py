"""Rivals to measure the advice against. All but `Forgetful` deduce perfectly."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cluesolver.analysis.constraints import constraints_of
from cluesolver.model.events import Suggestion
from cluesolver.play.bots import Careful, Novice
from cluesolver.play.seat import View
from cluesolver.strategy.hindsight import most_telling


class Habits(NamedTuple):
    """How a rival plays. All but the last are the chance of doing something when it can."""

    own_card: float = 0.0
    """Naming a card of its own."""
    own_room: float = 0.0
    repeat: float = 0.0
    """Naming a card of its last question again, if that is still open."""
    insist: float = 0.0
    """Naming a card of its last question again, whatever it has learned."""
    chase: float = 0.0
    """Naming the likeliest card."""
    show_again: float = 0.0
    """Showing a card that it has shown before."""
    gambles_at: float = 1.0
    """The exact odds at which it accuses."""

    @classmethod
    def drawn(cls, random: Random) -> Habits:
        """Habits at random. One rival in four gambles."""
        own_card = random.uniform(0, 0.6)
        return cls(
            own_card=own_card,
            own_room=own_card * random.random(),
            repeat=random.uniform(0, 0.5),
            insist=random.uniform(0, 0.3) if random.random() < 0.3 else 0.0,
            chase=random.random(),
            show_again=random.random(),
            gambles_at=random.uniform(0.4, 0.9) if random.random() < 0.25 else 1.0,
        )


class Habitual(Careful):
    """Plays by the given habits, or by ones that it draws for the game."""

    def __init__(self, habits: Habits | None = None) -> None:
        self._habits = habits

    def habits(self, view: View) -> Habits:
        return self._habits or Habits.drawn(_traits(view))

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        habits, wanted = self.habits(view), self.wanted(view)
        *others, _ = view.notes.deck.categories.values()
        cards = [
            self._pick(view, *pair, habits.own_card)
            for pair in zip(others, wanted[:-1], strict=True)
        ]
        return [*cards, self._pick(view, rooms, wanted[-1], habits.own_room)]

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        me = view.notes.me
        shown = [card for card in cards if any((me, card) in e.shows for e in _questions(view))]
        again = shown and view.random.random() < self.habits(view).show_again
        return view.random.choice(shown if again else cards)

    def accuse(self, view: View) -> Sequence[str] | None:
        analysis, needed = self.analysis(view), self.habits(view).gambles_at
        if needed == 1:
            return analysis.solution
        cards, odds = analysis.candidates(1)[0]
        return cards if odds >= needed else None

    def _pick(self, view: View, cards: Sequence[str], wanted: list[str], own_rate: float) -> str:
        habits, random = self.habits(view), view.random
        own = [card for card in cards if card in view.hand]
        if own and random.random() < own_rate:
            return random.choice(own)
        useful = [card for card in cards if card in wanted] or list(cards)
        mine = [event.cards for event in _questions(view) if event.asker == view.notes.me]
        again = [card for card in cards if mine and card in mine[-1]]
        if again and random.random() < (habits.repeat if again[0] in useful else habits.insist):
            return again[0]
        random.shuffle(useful)
        if random.random() < habits.chase:
            return max(useful, key=self.analysis(view).envelope.__getitem__)
        return useful[0]


class Bluffer(Habitual):
    """Names a card of its own half the time, in every category, and else the likeliest."""

    def __init__(self) -> None:
        super().__init__(Habits(own_card=0.5, own_room=0.5, chase=1.0))


class Erratic(Careful):
    """Draws each card by a weight: a power of its odds, plus some if it holds it, plus noise.

    It is held out: no number of the advice is fitted on its games.
    """

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        traits = _traits(view)
        power, own, noise = traits.uniform(0.5, 3), traits.uniform(0, 1.2), traits.uniform(0, 0.15)
        odds = self.analysis(view).envelope
        *others, _ = view.notes.deck.categories.values()
        named = []
        for cards in (*others, rooms):
            best = max(odds[card] for card in cards) or 1
            weights = [
                float(odds[c] / best) ** power + own * (c in view.hand) + noise for c in cards
            ]
            named += view.random.choices(cards, weights)
        return named


class Inquirer(Careful):
    """Asks the question whose answer tells it most about the envelope, by the plain odds.

    It is held out, like `Erratic`.
    """

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        seed = view.random.getrandbits(32)
        return most_telling(view.notes, self.analysis(view), rooms, seed).cards


class Forgetful(Novice):
    """Ticks off the cards that it saw and notes who passed, but misses a share of the passes.

    It finds a card of the envelope once everyone else has passed on it, and deduces no further.
    """

    def __init__(self, forgets: float = 0.25) -> None:
        self._forgets = forgets

    def wanted(self, view: View) -> list[list[str]]:
        """Per category, the card that nobody holds, or else those that it has not seen."""
        setup, memory = view.notes.setup, _traits(view)
        lacking = {setup.holder_number[name]: 0 for name in setup.players if name != setup.me}
        for event in _questions(view):
            for holder, cards, _, most in constraints_of(setup, event):
                if not most and holder in lacking and memory.random() >= self._forgets:
                    lacking[holder] |= cards

        def is_found(card: str) -> bool:
            """With cards set aside, one that nobody holds may be among those."""
            return not setup.table and all(setup.card_bit[card] & m for m in lacking.values())

        return [list(filter(is_found, unseen)) or unseen for unseen in super().wanted(view)]


def _traits(view: View) -> Random:
    """A source of chance that is the same all through one game."""
    return Random(" ".join((str(view.notes.me), *view.hand)))


def _questions(view: View) -> list[Suggestion]:
    return [event for event in view.notes.events if isinstance(event, Suggestion)]
