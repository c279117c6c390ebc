"""One inference as the sentences of one step."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cluesolver.model.events import Hand, Has, Suggestion
from cluesolver.model.names import counted, join
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.inference import Cell, Fact, Given, Inference, Rule
from cluesolver.reasons.phrases import Phrases


class Sentences:
    def __init__(self, evidence: Evidence, step_numbers: Mapping[Inference, int]) -> None:
        self.evidence = evidence
        self.step_numbers = step_numbers
        self.phrases = Phrases(evidence.setup)
        header = evidence.header
        self._categories = {Given(each, None) for each in header.bins if each[0] == header.envelope}

    def step(self, inference: Inference, used: Sequence[Cell]) -> str:
        """The argument, and those of its conclusions that later steps use."""
        marks = self.marks(used)
        if inference.rule is Rule.SUPPOSE:
            return f"Suppose that {self._supposed(used[0])}."
        if inference.inner:
            supposition, contradiction = inference.inner
            step = self.step_numbers[supposition]
            return f"{self._argument(contradiction)} So step {step} was wrong: {marks}."
        if not inference.conclusions:
            return f"{self._argument(inference)} So no deal fits."
        if inference.rule is Rule.NOTED and self._says_it_outright(inference.givens[0]):
            return self._argument(inference)
        return f"{self._argument(inference)} So {marks}."

    def elsewhere(self, goal: Cell) -> str:
        """The last sentence of a cross that another holder's tick settles."""
        return f"There is only one {self.phrases.cards(1 << goal[1])}, so {self.marks([goal])}."

    def marks(self, cells: Iterable[Cell]) -> str:
        groups: dict[tuple[int, bool], int] = {}
        for holder, card, held in cells:
            groups[holder, held] = groups.get((holder, held), 0) | 1 << card
        parts = [self.phrases.mark(holder, cards, held) for (holder, held), cards in groups.items()]
        return ", and ".join(parts)

    def _supposed(self, cell: Cell) -> str:
        holder, card, held = cell
        if held or holder >= self.evidence.setup.envelope:
            return self.marks([cell])
        return f"{self.phrases.does(holder, 'lacks')} {self.phrases.cards(1 << card)}"

    def _argument(self, inference: Inference) -> str:
        rule, premises = inference.rule, inference.premises
        if rule is Rule.ONLY_HOLDER:
            return self._nobody_else(premises)
        if rule is Rule.CLASH:
            first, second = sorted(premises, key=lambda f: -self.step_numbers.get(f.source, 0))
            return f"{self._facts([first])[:-1]}, but {self._facts([second], first=False)}"
        if rule is Rule.NO_OTHER_ROOM:
            return self._room(inference)
        if rule is Rule.FULL and inference.givens[0] in self._categories and premises:
            size, card = self._given(inference.givens[0])[:-1], 1 << premises[0].card
            return (
                f"{size}, and that is {self.phrases.cards(card)} ({self._citation(premises[0])})."
            )
        parts = [*map(self._given, inference.givens), self._facts(premises)]
        if rule is Rule.HAND_TAKEN_UP:
            parts.append(self._taken_up(inference))
        elif rule is Rule.NEED_THEM_ALL:
            parts.append(self._need(inference))
        elif premises and inference.givens[0].event is None:
            holder, cards, least, _ = inference.givens[0].constraint
            if holder != self.evidence.setup.envelope:
                left = f"That leaves just {counted(least, 'card')} to make up that hand."
                parts.append("That is the whole hand." if rule is Rule.FULL else left)
            elif rule is Rule.ONLY_CARDS:
                parts.append(f"That leaves one {self.phrases.category(cards)}.")
        return " ".join(part for part in parts if part)

    def _given(self, given: Given) -> str:
        if given.event is None:
            return f"{self.phrases.size(given.constraint)}."
        said = self.phrases.said(self.evidence.events[given.event], given.constraint)
        return f"Line {self.evidence.lines[given.event]}: {said}."

    def _says_it_outright(self, given: Given) -> bool:
        """Whether the line reads as its own conclusion, as a seen card or a hand does."""
        assert given.event is not None
        event = self.evidence.events[given.event]
        return given.constraint[3] > 0 and isinstance(event, Suggestion | Hand | Has)

    def _citation(self, fact: Fact) -> str:
        if fact.source.rule is Rule.NOTED:
            return f"line {self.evidence.lines[min(fact.source.events)]}"
        return f"step {self.step_numbers[fact.source]}"

    def _is_answer(self, fact: Fact) -> bool:
        noted = fact.source.rule is Rule.NOTED
        return noted and isinstance(self.evidence.events[min(fact.source.events)], Suggestion)

    def _facts(self, facts: Iterable[Fact], *, first: bool = True) -> str:
        """`You hold Plum and Hall (line 5). Cat passed on Rope (line 7) and Study (line 9).`"""
        groups: dict[tuple[bool, int, str], dict[str, int]] = {}
        for fact in facts:
            if fact.held:
                verb = "holds" if self.evidence.setup.me == self._name(fact.holder) else "has"
            else:
                verb = "passed on" if self._is_answer(fact) else "lacks"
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
            where = f"{'passed, ' * self._is_answer(fact)}{self._citation(fact)}"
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

    def _held(self, given: Given, inference: Inference) -> int:
        holder, cards, _, _ = given.constraint
        return sum(
            f.held and f.holder == holder and cards >> f.card & 1 for f in inference.premises
        )

    def _one_of(self, show: Given, inference: Inference) -> str:
        return f"one of {self.phrases.cards(self._left_in(show, inference), 'or')}"

    def _taken_up(self, inference: Inference) -> str:
        hand, *shows = inference.givens
        others = "other " * bool(self._held(hand, inference))
        whose = self.phrases.whose(hand.constraint[0], first=True)
        noun = "card is" if len(shows) == 1 else "cards are"
        sets = ", and ".join(self._one_of(show, inference) for show in shows)
        return f"{whose} {others}{noun} therefore {sets}."

    def _holders(self, inference: Inference, *, first: bool = False) -> tuple[str, bool]:
        """Who a counting argument is about, and whether that is more than one holder."""
        holders = sorted({given.constraint[0] for given in inference.givens})
        names = [self.phrases.who(h, first=first and h == holders[0]) for h in holders]
        return join(names), len(holders) > 1

    def _need(self, inference: Inference) -> str:
        needed = sum(g.constraint[2] - self._held(g, inference) for g in inference.givens)
        who, several = self._holders(inference, first=True)
        need = f"{who} must find {counted(needed, 'more card')}{' between them' * several}"
        if not inference.cards:
            return f"{need}, but none is left."
        cards = self.phrases.cards(inference.cards)
        if inference.conclusions:
            return f"{need}, and only {cards} will do, so these are all taken."
        return f"{need}, but only {cards} would do."

    def _room(self, inference: Inference) -> str:
        crosses = [fact for fact in inference.premises if not fact.held]
        parts = [
            self._nobody_else([fact for fact in crosses if fact.card == card])
            for card in dict.fromkeys(fact.card for fact in crosses)
        ]
        parts += map(self._given, inference.givens)
        parts.append(self._facts(fact for fact in inference.premises if fact.held))
        room = sum(g.constraint[3] - self._held(g, inference) for g in inference.givens)
        who, cards = self._holders(inference)[0], self.phrases.cards(inference.cards)
        but = "and" if inference.conclusions else "but"
        parts.append(f"{cards} must go to {who}, {but} there is room for only {room} more.")
        return " ".join(part for part in parts if part)
