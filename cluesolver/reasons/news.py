"""What one state of the notes knows that an earlier one did not."""

from __future__ import annotations

from cluesolver.analysis import Deduction
from cluesolver.game import Game, setup_of
from cluesolver.model.names import ENVELOPE
from cluesolver.reasons.phrases import Phrases


def learned(game: Game, before: Deduction, after: Deduction) -> list[str]:
    """New ticks, then cards newly ruled out of the envelope, or else new crosses."""
    setup, phrases = setup_of(game), Phrases(setup_of(game))
    if before.holders != after.holders:
        return []

    def sentence(holder: str, cards: set[str], held: bool) -> list[str]:
        number, mask = setup.holder_number[holder], setup.mask(cards)
        return [f"{phrases.mark(number, mask, held, first=True)}."] if cards else []

    ticks = {h: set(after.must(h)).difference(before.must(h)) for h in setup.holders}
    crosses = {h: set(after.cant(h)).difference(before.cant(h)) for h in setup.holders}
    solved = {game.deck.category_of(card) for card in after.must(ENVELOPE)}
    cleared = crosses[ENVELOPE].difference(*ticks.values())
    news = [text for holder in setup.holders for text in sentence(holder, ticks[holder], True)]
    news += sentence(
        ENVELOPE, {c for c in cleared if game.deck.category_of(c) not in solved}, False
    )
    return news or [text for name in setup.players for text in sentence(name, crosses[name], False)]
