"""What one state of the notes knows that an earlier one did not."""

from __future__ import annotations

from cluesolver.analysis import Deduction
from cluesolver.game import Game
from cluesolver.model.names import ENVELOPE
from cluesolver.reasons.phrases import Phrases
from cluesolver.wording import join

_MOST_CROSSES = 2


def learned(game: Game, before: Deduction, after: Deduction) -> list[str]:
    """New ticks, then cards newly ruled out of the envelope, or else the main new crosses."""
    setup, phrases = game.setup, Phrases(game.setup)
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
    if news:
        return news
    lacking: dict[int, list[int]] = {}
    for number, name in enumerate(setup.players):
        if crosses[name]:
            lacking.setdefault(setup.mask(crosses[name]), []).append(number)
    for cards, players in sorted(lacking.items(), key=lambda group: -len(group[1])):
        names = join([phrases.who(number, first=number == players[0]) for number in players])
        news.append(f"{names} can't have {phrases.cards(cards, 'or')}.")
    return news[:_MOST_CROSSES]
