"""A proof laid out as numbered steps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from cluesolver.game.codec.results import JsonResult
from cluesolver.model.events import Claim, HasCount
from cluesolver.paragraphs import Paragraph, Row
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.inference import Cell, Inference, Technique
from cluesolver.reasons.proof.prove import Proof
from cluesolver.reasons.proof.sentences import Sentences

StepKind = Literal["deduce", "suppose", "refute", "conflict", "odds"]
RuleName = Annotated[str, {"enum": [technique.value for technique in Technique]}]


@dataclass(frozen=True)
class Step(JsonResult):
    """One step of an explanation. Steps are numbered from 1.

    A `deduce` step's `facts` follow from its `events` and the facts of the steps that it `uses`.
    A `suppose` step assumes its fact. In a `refute` step, what is cited cannot all hold, so the
    latest supposition ends and its opposite is a fact. A `conflict` step does the same for notes
    that contradict themselves. `depth` counts the suppositions in force.
    """

    text: str
    lines: tuple[int, ...] = ()
    events: tuple[int, ...] = ()
    uses: tuple[int, ...] = ()
    facts: tuple[Claim | HasCount, ...] = ()
    kind: StepKind = "deduce"
    depth: int = 0
    rule: RuleName = field(kw_only=True)
    """A short fixed name for the rule that the step uses, such as `only-holder`."""


def numbered(title: str, steps: Sequence[Step]) -> str:
    """A title, and below it the steps with their numbers."""
    return "\n".join([title, *(f"{n}. {step.text}" for n, step in enumerate(steps, start=1))])


def step_rows(steps: Sequence[Step]) -> Paragraph:
    """Numbered, and indented under each supposition."""
    if len(steps) == 1:
        return [Row(steps[0].text, "  ")]
    return [
        Row(step.text, f"{'  ' * min(step.depth, 8)}{number:>3}. ")
        for number, step in enumerate(steps, start=1)
    ]


def steps_of(evidence: Evidence, proof: Proof) -> tuple[Step, ...]:
    """The proof in order, each step with only the conclusions that are used later."""
    order = _Layout(proof.last).depths
    numbers = {inference: number for number, inference in enumerate(order, start=1)}
    used: dict[Inference, dict[Cell, None]] = {inference: {} for inference in order}
    needed = [fact for inference in order for fact in _argument(inference).premises]
    for fact in [*needed, *proof.facts]:
        if fact.source in used:
            used[fact.source][fact[:3]] = None

    sentences, setup = Sentences(evidence, numbers), evidence.setup
    steps = []
    for inference, depth in order.items():
        cells = sorted(used[inference])
        text = sentences.step(inference, cells)
        for goal in proof.goals if inference is proof.last else ():
            if goal not in cells:
                text += f" {sentences.elsewhere(goal)}"
                cells.append(goal)
        argument = _argument(inference)
        sources = argument.cited()
        noted = [argument, *(source for source in sources if source.technique is Technique.NOTED)]
        events = sorted({event for each in noted for event in each.own_events()})
        uses = sorted(
            {numbers[source] for source in sources if source.technique is not Technique.NOTED}
        )
        facts: list[Claim | HasCount] = [
            Claim(setup.holders[h], setup.deck.cards[card], held) for h, card, held in cells
        ]
        if inference.technique is Technique.NEEDS:
            holder, cards, least, _ = inference.need
            facts.append(HasCount(setup.holders[holder], setup.cards_in(cards), least))
        lines, kind = evidence.lines_of(events), _kind(inference)
        cited, rule = (lines, tuple(events), tuple(uses)), inference.technique.value
        steps.append(Step(text, *cited, tuple(facts), kind, depth, rule=rule))
    return tuple(steps)


def in_one_step(evidence: Evidence, events: Sequence[int], finding: str, kind: StepKind) -> Step:
    """What stands in for the steps if they take too long to find. Search has proven `finding`."""
    lines = evidence.lines_of(events)
    cited = evidence.citations.listed(lines)
    text = f"{finding} {cited}. Time ran out before that was put into steps."
    return Step(text, lines, tuple(events), kind=kind, rule=Technique.SEARCH.value)


def _argument(inference: Inference) -> Inference:
    """A refutation shares its step with the contradiction that ends it."""
    return inference.inner[1] if inference.inner else inference


def _kind(inference: Inference) -> StepKind:
    if inference.technique is Technique.SUPPOSE:
        return "suppose"
    if inference.inner:
        return "refute"
    return "conflict" if inference.is_contradiction else "deduce"


class _Layout:
    """Orders the inferences so that a supposition encloses only what depends on it."""

    def __init__(self, last: Inference) -> None:
        self.depths: dict[Inference, int] = {}
        self._place(last, 0)

    def _place(self, inference: Inference, depth: int) -> None:
        if inference in self.depths:
            return
        if inference.inner:
            supposition, contradiction = inference.inner
            for step in sorted(contradiction.steps, key=lambda each: each.serial):
                if not step.is_contradiction and step.suppositions <= inference.suppositions:
                    self._place(step, depth)
            depth += 1
            self.depths[supposition] = depth
        for earlier in _argument(inference).cited():
            if earlier.technique is not Technique.NOTED:
                self._place(earlier, depth)
        self.depths[inference] = depth
