"""One inference as the sentences of one step."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cluesolver.model.events import Hand, Has, Suggestion
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.proof.inference import Cell, Fact, Given, Inference, SharedGiven, Technique
from cluesolver.wording import counted, join


class Sentences:
    """Words for the inferences of one proof, which cite each other by `step_numbers`."""

    def __init__(self, evidence: Evidence, step_numbers: Mapping[Inference, int]) -> None:
        self.evidence = evidence
        self.step_numbers = step_numbers
        self.phrases = Phrases(evidence.setup)
        header = evidence.header
        self._categories = {Given(each, None) for each in header.bins if each[0] == header.envelope}

    def step(self, inference: Inference, used: Sequence[Cell]) -> str:
        """The argument, and those of its conclusions that later steps use."""
        marks = self.marks(used)
        if inference.technique is Technique.SUPPOSE:
            return f"Suppose that {self._supposed(used[0])}."
        if inference.technique is Technique.SUMMING_UP:
            return f"So {self._facts(inference.premises, first=False)}"
        if inference.inner:
            supposition, contradiction = inference.inner
            step = self.step_numbers[supposition]
            return f"{self._argument(contradiction)} So step {step} was wrong: {marks}."
        if inference.technique is Technique.NEEDS:
            plain_show = inference.givens[0].event is not None and not inference.premises
            return self._argument(inference) + (
                "" if plain_show else f" So {self._needs(inference)}."
            )
        if inference.is_contradiction:
            return f"{self._argument(inference)} So no deal fits."
        if inference.technique is Technique.NOTED and self._says_it_outright(inference.givens[0]):
            return self._argument(inference)
        return f"{self._argument(inference)} So {marks}."

    def elsewhere(self, goal: Cell) -> str:
        """The last sentence of a cross that another holder's tick settles."""
        return f"There is only one {self.phrases.cards(1 << goal[1])}, so {self.marks([goal])}."

    def marks(self, cells: Iterable[Cell]) -> str:
        """`Bob has Rope and Hall; Plum is not in the envelope`."""
        groups: dict[tuple[int, bool], int] = {}
        for holder, card, held in cells:
            groups[holder, held] = groups.get((holder, held), 0) | 1 << card
        parts = [self.phrases.mark(holder, cards, held) for (holder, held), cards in groups.items()]
        return "; ".join(parts)

    def _supposed(self, cell: Cell) -> str:
        holder, card, held = cell
        if held or holder >= self.evidence.setup.envelope:
            return self.marks([cell])
        return f"{self.phrases.does(holder, 'lacks')} {self.phrases.cards(1 << card)}"

    def _argument(self, inference: Inference) -> str:
        technique, premises = inference.technique, inference.premises
        if technique is Technique.ONLY_HOLDER:
            return self._nobody_else(premises)
        if technique is Technique.CLASH:
            first, second = sorted(premises, key=lambda f: -self.step_numbers.get(f.source, 0))
            return f"{self._facts([first])[:-1]}, but {self._facts([second], first=False)}"
        if inference.shared:
            return f"{self._given(inference.shared)} {self._facts(premises)}".rstrip()
        if technique is Technique.NEED_THEM_ALL:
            return self._between_them(inference)
        if technique is Technique.NO_OTHER_ROOM:
            return self._room(inference)
        if technique is Technique.FULL and inference.givens[0] in self._categories and premises:
            size, card = self._given(inference.givens[0])[:-1], 1 << premises[0].card
            return (
                f"{size}, and that is {self.phrases.cards(card)} ({self._citation(premises[0])})."
            )
        parts = [*map(self._given, inference.givens), self._facts(premises)]
        if technique is Technique.HAND_TAKEN_UP:
            parts.append(self._taken_up(inference))
        elif technique is not Technique.NEEDS and premises and inference.givens[0].event is None:
            holder, cards, least, _ = inference.givens[0].constraint
            if holder != self.evidence.setup.envelope:
                left = f"That leaves just {counted(least, 'card')} to make up that hand."
                parts.append("That is the whole hand." if technique is Technique.FULL else left)
            elif technique is Technique.ONLY_CARDS:
                parts.append(f"That leaves one {self.phrases.category(cards)}.")
        return " ".join(part for part in parts if part)

    def _given(self, given: Given | SharedGiven) -> str:
        if isinstance(given, Given) and given.event is None:
            return f"{self.phrases.size(given.constraint)}."
        assert given.event is not None
        said = self.phrases.said(self.evidence.events[given.event], given.constraint)
        return f"{self.evidence.place_of(given.event, first=True)}: {said}."

    def _says_it_outright(self, given: Given) -> bool:
        """Whether the line reads as its own conclusion, as a seen card or a hand does."""
        assert given.event is not None
        event = self.evidence.events[given.event]
        return given.constraint[2] > 0 and isinstance(event, Suggestion | Hand | Has)

    def _citation(self, fact: Fact) -> str:
        if fact.source.technique is Technique.NOTED:
            event = min(fact.source.events)
            called = self.evidence.sheet_mark(event)
            return f"your {called}" if called else self.evidence.place_of(event)
        return f"step {self.step_numbers[fact.source]}"

    def _is_pass(self, fact: Fact) -> bool:
        if fact.source.technique is not Technique.NOTED:
            return False
        return self.phrases.passed(self.evidence.events[min(fact.source.events)], fact.holder)

    def _facts(self, facts: Iterable[Fact], *, first: bool = True) -> str:
        """`You hold Plum and Hall (line 5). Cat passed on Rope (line 7) and Study (line 9).`"""
        groups: dict[tuple[bool, int, str], dict[str, int]] = {}
        for fact in facts:
            if fact.held:
                verb = "holds" if self.evidence.setup.me == self._name(fact.holder) else "has"
            else:
                verb = "passed on" if self._is_pass(fact) else "lacks"
            cited = groups.setdefault((not fact.held, fact.holder, verb), {})
            cited[self._citation(fact)] = cited.get(self._citation(fact), 0) | 1 << fact.card
        sentences = []
        for (_, holder, verb), cited in sorted(groups.items()):
            items = [f"{self.phrases.cards(cards)} ({where})" for where, cards in cited.items()]
            sentences.append(f"{self.phrases.does(holder, verb, first=first)} {join(items)}.")
        return " ".join(sentences)

    def _name(self, holder: int) -> str:
        return self.evidence.setup.holders[holder]

    def _not_with(self, facts: Iterable[Fact]) -> str:
        """`you (line 5), nor Bob or Cat (passed, line 7), nor the envelope (step 2)`."""
        groups: dict[str, list[str]] = {}
        for fact in facts:
            where = f"{'passed, ' * self._is_pass(fact)}{self._citation(fact)}"
            groups.setdefault(where, []).append(self.phrases.who(fact.holder))
        return ", nor ".join(f"{join(names, 'or')} ({where})" for where, names in groups.items())

    def _nobody_else(self, premises: Sequence[Fact]) -> str:
        card = self.phrases.cards(1 << premises[0].card)
        return f"{card} is not with {self._not_with(premises)}."

    def _left_in(self, given: Given, inference: Inference) -> int:
        holder, cards, _, _ = given.constraint
        for fact in inference.premises:
            if fact.held or fact.holder == holder:
                cards &= ~(1 << fact.card)
        return cards

    def _one_of(self, show: Given, inference: Inference) -> str:
        return f"one of {self.phrases.cards(self._left_in(show, inference), 'or')}"

    def _taken_up(self, inference: Inference) -> str:
        hand, *shows = inference.givens
        others = "other " * bool(inference.held_of(hand))
        whose = self.phrases.whose(hand.constraint[0], first=True)
        noun = "card is" if len(shows) == 1 else "cards are"
        sets = ", and ".join(self._one_of(show, inference) for show in shows)
        return f"{whose} {others}{noun} therefore {sets}."

    def _holders(self, holders: Iterable[int]) -> str:
        return join([self.phrases.who(holder) for holder in sorted(set(holders))])

    def _needs(self, inference: Inference) -> str:
        holder, cards, least, _ = inference.need
        if not cards:
            return f"{self.phrases.does(holder, 'needs')} {counted(least, 'more card')}"
        amount = "one" if least == 1 else least
        listed = ", ".join(self.evidence.setup.cards_in(cards))
        return f"{self.phrases.does(holder, 'needs')} {amount} of {listed}"

    def _between_them(self, inference: Inference) -> str:
        holders = [part.need[0] for part in inference.parts]
        if len(set(holders)) == 1:
            who = self.phrases.does(holders[0], "needs", first=True)
        else:
            who = f"Between them, {self._holders(holders)} need"
        needed = counted(sum(part.need[2] for part in inference.parts), "card")
        cited = join([f"step {n}" for n in sorted(self.step_numbers[p] for p in inference.parts)])
        if not inference.cards:
            return f"{who} {needed} ({cited}), but none is left."
        cards = self.phrases.cards(inference.cards)
        if inference.conclusions:
            return f"{who} {needed} ({cited}), which takes all of {cards}."
        size = inference.cards.bit_count()
        left = "is only one" if size == 1 else f"are only {size}"
        return f"{who} {needed} ({cited}), but there {left}: {cards}."

    def _room(self, inference: Inference) -> str:
        crosses = [fact for fact in inference.premises if not fact.held]
        parts = [
            self._nobody_else([fact for fact in crosses if fact.card == card])
            for card in dict.fromkeys(fact.card for fact in crosses)
        ]
        parts += map(self._given, inference.givens)
        parts.append(self._facts(fact for fact in inference.premises if fact.held))
        room = sum(g.constraint[3] - inference.held_of(g) for g in inference.givens)
        who = self._holders(given.constraint[0] for given in inference.givens)
        cards = self.phrases.cards(inference.cards)
        but = "and" if inference.conclusions else "but"
        parts.append(f"{cards} must go to {who}, {but} there is room for only {room} more.")
        return " ".join(part for part in parts if part)
