"""Reading how a suggestion was answered."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.events import Suggestion
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes import words
from cluesolver.notes.people import holders_at
from cluesolver.notes.scanner import Scanner

_ADD_AN_ENDING = "Add `NAME shows`, `nobody shows` or `someone shows`"
_ENDINGS = {
    "nobody": words.NOBODY,
    "nobody else": [words.NOBODY_ELSE],
    "rest pass": [words.REST_PASS],
    "someone": words.SOMEONE,
    "rest unknown": [words.REST_UNKNOWN],
}


class Answer(NamedTuple):
    kind: str
    """`shows`, `passes`, `skips`, or one of the endings, which name no player."""
    player: str = ""
    card: str | None = None


class AnswerReader:
    def __init__(self, scanner: Scanner, setup: Setup, asker: str, cards: tuple[str, ...]) -> None:
        self.scanner = scanner
        self.setup = setup
        self.asker = asker
        self.cards = cards

    def suggestions(self, start: int) -> Iterator[Suggestion]:
        """Every suggestion that the rest of the line can mean."""
        pending: list[tuple[tuple[Answer, ...], int]] = [((), start)]
        while pending:
            answers, position = pending.pop()
            position = self.scanner.skip(position, words.PAUSES)
            if self.scanner.at_end(position):
                try:
                    yield self._suggestion(answers)
                except InputError as error:
                    self.scanner.refuse(error.message)
            elif len(answers) <= len(self.setup.players):
                for more, end in self._answers(position):
                    self.scanner.spend()
                    pending.append(((*answers, *more), end))

    def _answers(self, position: int) -> Iterator[tuple[tuple[Answer, ...], int]]:
        scanner = self.scanner
        # Until all the cards are in, an unknown word is more likely a card than an answer.
        weight = 0.5 if len(self.cards) >= len(self.setup.deck.categories) else -0.5
        endings = [
            ((Answer(kind),), end)
            for kind, tables in _ENDINGS.items()
            for end in scanner.phrase(position, *tables)
        ]
        if scanner.word(position) == UNHEARD and not endings:
            if scanner.shorthand and scanner.is_unheard(position):
                yield (Answer("someone"),), position + 1
            else:
                scanner.complain(position + weight, lambda: f"Who showed? {_ADD_AN_ENDING}.")
            return
        yield from endings
        if endings and not scanner.exact_names(position, self.setup.holder_index):
            return
        groups = list(self._player_groups(position))
        if not groups and scanner.shorthand and scanner.word(position) in ("n", "no", "non", "nob"):
            yield (Answer("nobody"),), position + 1
        elif not groups:
            scanner.complain(position + weight, lambda: self._not_an_answer(position))
        for players, after in groups:
            for kind, tables in (("passes", words.PASSES), ("skips", [words.SKIPS])):
                for end in scanner.phrase(after, *tables):
                    yield tuple(Answer(kind, player) for player in players), end
            verbs = scanner.phrase(after, words.SHOWS)
            if not verbs:
                self._complain_of_verb(players[-1], after)
            if len(players) > 1:
                yield from ((tuple(Answer("shows", p) for p in players), end) for end in verbs)
                continue
            for verb_end in [*verbs, after] if scanner.shorthand else verbs:
                for card, end in self._shown(verb_end, after_verb=verb_end != after):
                    yield (Answer("shows", players[0], card),), end

    def _player_groups(self, position: int) -> Iterator[tuple[tuple[str, ...], int]]:
        """`Bob`, or `Bob, Cat and Dan`."""
        pending: list[tuple[tuple[str, ...], int]] = [((), position)]
        while pending:
            players, position = pending.pop()
            for player, end in holders_at(self.scanner, self.setup, position):
                self.scanner.spend()
                yield (*players, player), end
                after = self.scanner.skip(end, words.COMMAS | words.AND)
                if after > end and len(players) < len(self.setup.players):
                    pending.append(((*players, player), after))

    def _shown(self, position: int, *, after_verb: bool) -> Iterator[tuple[str | None, int]]:
        """What follows `shows`: perhaps the asker, and perhaps the card."""
        scanner = self.scanner
        for start in self._past_asker(position) if after_verb else [position]:
            unseen = [start, *scanner.phrase(start, words.A_CARD)]
            if scanner.word(start) == UNHEARD:
                if not scanner.is_unheard(start):
                    scanner.refuse("If you are not sure who showed, write `someone shows`.")
                    continue
                unseen = [start + 1]
            yield from ((None, end) for end in unseen)
            start = scanner.skip(start, ("(", ":"))
            if not scanner.at_end(start) and not scanner.tokens[start].is_mark:
                for card, card_end in scanner.cards(start):
                    yield from ((card, end) for end in self._past_asker(card_end, need_to=True))

    def _past_asker(self, position: int, *, need_to: bool = False) -> list[int]:
        """Here, or past `me` or `to Bob` if that is who asked."""
        start = position + (self.scanner.word(position) == "to")
        if need_to and start == position:
            return [position]
        named = holders_at(self.scanner, self.setup, start)
        return [position, *(end for name, end in named if name == self.asker)]

    def _complain_of_verb(self, player: str, position: int) -> None:
        message = f"What did {player} do? Add `shows`, `passes` or `skips`."
        self.scanner.complain(position - 0.25, lambda: message)

    def _not_an_answer(self, position: int) -> str:
        scanner = self.scanner
        text = scanner.unread(position)
        if scanner.word(position) in words.OR | words.NEGATIVES:
            return f"Cannot tell what `{scanner.word(position)}` means here."
        if cards := scanner.exact_names(position, scanner.card_index):
            return f"Who showed {cards[0][0]}? If you cannot say, note `Envelope lacks` that card."
        if scanner.phrase(position - 1, words.SHOWS) and not self.setup.holder_index.hint(text):
            return scanner.not_a_card(position)
        return self.setup.unknown_holder(text)

    def _suggestion(self, answers: tuple[Answer, ...]) -> Suggestion:
        named = [answer for answer in answers if answer.player]
        endings = {answer.kind for answer in answers if not answer.player}
        suggestion = Suggestion(
            self.asker,
            self.cards,
            tuple((answer.player, answer.card) for answer in named if answer.kind == "shows"),
            tuple(answer.player for answer in named if answer.kind == "skips"),
            tuple(answer.player for answer in named if answer.kind == "passes"),
            someone="someone" in endings,
            rest_unknown="rest unknown" in endings,
        )
        validated(self.setup, suggestion)
        order = self.setup.answering_order[self.asker]
        if not (self.scanner.shorthand and self.setup.answers == "all"):
            for earlier, later in pairwise(named):
                if order.index(earlier.player) > order.index(later.player):
                    raise InputError(
                        f"{later.player} answers before {earlier.player}. "
                        "Is `players:` in clockwise order?"
                    )
        if len(endings) > 1 and endings != {"someone", "rest unknown"}:
            raise InputError(f"This says both `{min(endings)}` and `{max(endings)}`. Keep one.")
        ended_early = self.setup.answers == "first" and named and named[-1].player != order[-1]
        if answers and answers[-1].kind == "rest pass" and suggestion.shows and ended_early:
            raise InputError("A show ends the round. If everyone answers, set `answers: all`.")
        if "nobody" in endings and suggestion.shows:
            raise InputError(
                f"This says that nobody shows, and that {suggestion.shows[0][0]} does."
            )
        if not endings and not suggestion.shows and len(named) < len(order):
            asking = f"And after {named[-1].player}?" if named else "Who showed?"
            last = ", or `rest unknown`" if named else ""
            raise InputError(f"{asking} {_ADD_AN_ENDING}{last}.")
        return suggestion
