"""A line that works, to show beside one that was refused."""

from __future__ import annotations

from cluesolver.model.events import Accusation, Event, Has, Lacks, Suggestion
from cluesolver.model.names import ENVELOPE, NameIndex
from cluesolver.model.setup import Setup
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.scanner import Scanner

_MOST_WORDS = 40
_ABOUT_A_HAND = [words.HAS, *words.LACKS, words.MY_HAND_IS]
_DENIALS = [*words.LACKS, *words.NO, words.IS_NOT]


def example_like(scanner: Scanner, setup: Setup, asker: str | None, nearest: str | None) -> Event:
    """A turn or a fact with the names that the line has, and the `nearest` to a misspelled one."""
    positions = range(min(scanner.end, _MOST_WORDS))
    said = {scanner.word(at) for at in positions}
    cards = _named(scanner, scanner.card_index, positions)
    players = [
        name for name in _named(scanner, setup.holder_index, positions) if name in setup.players
    ]
    if nearest in setup.deck.cards:
        cards.insert(0, nearest)
    if setup.me and scanner.word(0) in words.PRONOUNS:
        players.insert(0, setup.me)
    if players and 1 <= len(cards) <= 2 and scanner.card_index.find(players[0]) == cards[0]:
        (cards if cards[1:] else players).pop(0)  # one word is the player or the card, not both
    is_about_a_hand = any(scanner.phrase(at, *_ABOUT_A_HAND) for at in positions[:3])
    if is_about_a_hand or (cards and scanner.end <= 2) or len(cards) == 1:
        denies = any(scanner.phrase(at, *_DENIALS) for at in positions)
        kind = Lacks if denies or said & words.NEGATIVES else Has
        return kind(players[0] if players else ENVELOPE, cards[:1] or setup.deck.cards[:1])
    question = [
        next((card for card in cards if card in category), category[0])
        for category in setup.deck.categories.values()
    ]
    player = players[0] if players else asker or setup.players[0]
    if any(scanner.phrase(at, words.ACCUSES, words.WRONG, words.RIGHT) for at in positions):
        return Accusation(player, question, correct=False)
    others = setup.answering_order[player]
    shower = next((name for name in reversed(players) if name in others), others[0])
    return Suggestion(player, question, {shower: None})


def _named(scanner: Scanner, index: NameIndex, positions: range) -> list[str]:
    """The names that are written out, also as in `Bob's`, and in a turn those cut short."""
    spelled = [index.find(scanner.tokens[at].key.removesuffix("'s")) for at in positions]
    spelled += [name for at in positions for name, _ in scanner.exact_names(at, index)]
    shortened = [found[0][0] for at in positions if len(found := scanner.names(at, index)) == 1]
    names = list(dict.fromkeys(filter(None, spelled)))
    return names + shortened if len(shortened) > 2 or not names else names
