"""The ways that one mark on a sheet can be wrong: it is stray, reversed, or a cell off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluesolver.game import entries_of
from cluesolver.model.events import Has, HasAny, Lacks
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.edits import Edit


def edits_of_mark(evidence: Evidence, index: int) -> Iterator[Edit]:
    setup, mark = evidence.setup, evidence.events[index]
    assert isinstance(mark, Has | Lacks | HasAny)
    care = priors.OWN_ACTION if mark.holder in _likely_owners(evidence) else 1
    if isinstance(mark, HasAny):
        care *= priors.WHOLE_SHOW
    loss = _loss_to_my_hand(evidence, mark)
    yield Edit(None, priors.STRAY_MARK * care * loss, "it may be a stray, so erase it")
    if not isinstance(mark, HasAny):
        kind, name = (Lacks, "cross") if isinstance(mark, Has) else (Has, "tick")
        prior = priors.REVERSED * care * loss
        yield Edit(kind(mark.holder, mark.cards), prior, f"it may be a {name}")
    marked = {(e.holder, e.cards) for e in evidence.events if isinstance(e, Has | Lacks)}
    rows = entries_of(evidence.game)[index].sheet_rows or setup.deck.cards
    for moved, place in _one_cell_off(evidence, mark, rows):
        if (moved.holder, moved.cards) not in marked:
            prior = priors.NEXT_CELL * care * (1 if moved.holder == mark.holder else loss)
            yield Edit(moved, prior, f"it may belong {place}")


def _loss_to_my_hand(evidence: Evidence, mark: Has | Lacks | HasAny) -> float:
    """A factor for a prior. Unless I have a tick too many, a false one means a true one missing."""
    setup = evidence.setup
    if not (isinstance(mark, Has) and mark.holder == setup.me):
        return 1
    ticks = _ticks(evidence)[mark.holder]
    return 1 if ticks > setup.sizes[mark.holder][0] else priors.CARD_LEFT_OUT / ticks


def _likely_owners(evidence: Evidence) -> list[str]:
    """Few sheets say `Me`. The owner's column has a whole hand ticked, and is the fullest such.

    The hand may be one tick short, since the slip may be that this tick stands a cell off.
    """
    setup = evidence.setup
    if setup.me:
        return [setup.me]
    marks = Counter(e.holder for e in evidence.events if isinstance(e, Has | Lacks))
    ticks = _ticks(evidence)
    whole = [name for name in setup.players if ticks[name] >= setup.sizes[name][0] - 1]
    return [name for name in whole if marks[name] == max(marks[other] for other in whole)]


def _ticks(evidence: Evidence) -> Counter[str]:
    return Counter(event.holder for event in evidence.events if isinstance(event, Has))


def _one_cell_off(
    evidence: Evidence, mark: Has | Lacks | HasAny, rows: Sequence[str]
) -> Iterator[tuple[Has | Lacks | HasAny, str]]:
    setup = evidence.setup
    for name in _beside(_columns(evidence, mark), mark.holder):
        whose = Phrases(setup).whose(setup.holder_number[name])
        yield replace(mark, holder=name), f"in {whose} column"
    for old in mark.cards:
        for new in _beside(rows, old):
            cards = tuple(new if card == old else card for card in mark.cards)
            yield replace(mark, cards=cards), f"in the row of {new}, not of {old}"


def _columns(evidence: Evidence, mark: Has | Lacks | HasAny) -> list[str]:
    """The envelope and the table count only if the sheet marks them, and they never show."""
    marks = [] if isinstance(mark, HasAny) else evidence.events
    marked = {each.holder for each in (mark, *marks) if isinstance(each, Has | Lacks | HasAny)}
    setup = evidence.setup
    return [name for name in setup.holders if name in setup.players or name in marked]


def _beside(names: Sequence[str], name: str) -> list[str]:
    if name not in names:  # a show that is noted in words may name a card with no row
        return []
    place = names.index(name)
    return [*names[max(0, place - 1) : place], *names[place + 1 : place + 2]]
