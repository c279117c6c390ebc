"""Reading how a suggestion was answered."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cluesolver.errors import InputError
from cluesolver.model.events import Suggestion
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.cards import cards_at, not_a_card
from cluesolver.notes.syntax.people import holders_at
from cluesolver.notes.syntax.rounds import ADD_AN_ENDING, AnswerItem, answered
from cluesolver.notes.syntax.scanner import Complaint, Rank, Scanner

_ENDINGS = {
    "nobody": [words.NOBODY, *words.NOBODY_COULD],
    "all pass": [words.ALL_PASS],
    "nobody else": [words.NOBODY_ELSE],
    "rest pass": [words.REST_PASS],
    "someone": words.SOMEONE,
    "rest unknown": [words.REST_UNKNOWN],
}
_NO_VERB = "What did {} do? Add `shows`, `passes` or `skips`."

_Answers = tuple[tuple[AnswerItem, ...], int]
"""Some answers, and the position after them."""


class AnswerReader:
    """Reads the rest of a line after a suggestion's cards."""

    def __init__(self, scanner: Scanner, setup: Setup, asker: str, cards: tuple[str, ...]) -> None:
        self.scanner = scanner
        self.setup = setup
        self.asker = asker
        self.cards = cards

    def suggestions(self, start: int) -> Iterator[Suggestion]:
        """Every suggestion that the rest of the line can mean."""
        pending: list[_Answers] = [((), start)]
        while pending:
            answers, position = pending.pop()
            # After a show, as in `Bob/Cat`, a slash may mean `or`.
            after_show = bool(answers) and answers[-1].kind == "shows"
            position = self.scanner.skip(position, words.PAUSES if after_show else words.DIVIDERS)
            if self.scanner.at_end(position):
                try:
                    suggestion = answered(self.setup, self.asker, self.cards, answers)
                    self._prefer_answering_order([item.player for item in answers if item.player])
                    yield suggestion
                except InputError as error:
                    is_short = len(self.cards) < len(self.setup.deck.categories)
                    # A reading that has all its cards says more about what went wrong.
                    self.scanner.refuse(error, Rank.GAP if is_short else Rank.NAME)
            elif len(answers) <= len(self.setup.players):
                for more, end in self._answers(position, after_show):
                    self.scanner.spend()
                    pending.append(((*answers, *more), end))

    def _answers(self, position: int, after_show: bool) -> Iterator[_Answers]:
        scanner = self.scanner
        # Until all the cards are in, an unknown word is more likely a card than an answer.
        rank = Rank.LIKELY if self._cards_are_in(position) else Rank.GAP
        endings: list[_Answers] = [
            ((AnswerItem(kind),), end)
            for kind, tables in _ENDINGS.items()
            for end in scanner.phrase(position, *tables)
        ]
        if scanner.loose:
            endings += self._shown_by_someone(position)
            endings += self._shown_by(position)
        yield from endings
        if scanner.word(position) == UNHEARD and not scanner.phrase(position, *words.SOMEONE):
            if scanner.shorthand and scanner.is_unheard(position):
                yield (AnswerItem("someone"),), position + 1
            else:
                scanner.complain(position, lambda: f"Who showed? {ADD_AN_ENDING}.", rank)
            return
        if endings and not scanner.exact_names(position, self.setup.holder_index):
            return
        groups = list(self._player_groups(position))
        word = scanner.word(position)
        is_nobody = word in ("n", "non", "nob") or (word == "no" and not after_show)
        if not groups and scanner.shorthand and is_nobody:
            yield (AnswerItem("nobody"),), position + 1
        elif not groups:
            scanner.complain(position, lambda: self._not_an_answer(position), rank)
        for players, after in groups:
            after = scanner.skip(after, (":", "-")) if scanner.loose else after
            passes = [*words.PASSES, *words.NO]
            for kind, phrases in (("passes", passes), ("skips", [words.SKIPS])):
                for end in scanner.phrase(after, *phrases):
                    yield tuple(AnswerItem(kind, player) for player in players), end
            tables = [words.SHOWS, words.REVEALS, words.YES, *words.COULD]
            verbs = list(dict.fromkeys(scanner.phrase(after, *tables)))
            # `can` may also be short for the Candlestick, and is if the line has called it that.
            can = scanner.shorthand and scanner.word(after) == "can"
            if can and "can" not in scanner.words[:position]:
                verbs.append(after + 1)
            if not verbs:
                scanner.complain(after, partial(_NO_VERB.format, players[-1]), Rank.NO_VERB)
            if len(players) > 1:
                yield from ((tuple(AnswerItem("shows", p) for p in players), end) for end in verbs)
                continue
            for verb_end in [*verbs, after] if scanner.shorthand else verbs:
                for card, end in self._shown(verb_end, players[0], after_verb=verb_end != after):
                    yield (AnswerItem("shows", players[0], card),), end
            for verb_end in scanner.phrase(after, words.HAD):
                for card, end in self._shown(verb_end, players[0], after_verb=True):
                    if end > verb_end:
                        yield (AnswerItem("shows", players[0], card),), end

    def _cards_are_in(self, position: int) -> bool:
        if self.setup.one_of_each:
            return len(self.cards) >= len(self.setup.deck.categories)
        after_colon = self.scanner.word(position - 1) == ":"
        return after_colon or self.scanner.at_end(position + 1)

    def _shown_by_someone(self, position: int) -> Iterator[_Answers]:
        """`someone shows Green`, which shorthand may cut to `? gr`."""
        scanner = self.scanner
        starts = scanner.phrase(position, *words.SOMEONE, words.SOMEONE_REVEALS)
        found = [each for start in starts for each in self._shown(start, after_verb=True)]
        if scanner.shorthand and scanner.is_unheard(position):
            after_mark = self._shown(position + 1, after_verb=False)
            found += [(card, end) for card, end in after_mark if card]
        for card, end in found:
            yield (AnswerItem("someone", card=card),), end

    def _shown_by(self, position: int) -> Iterator[_Answers]:
        """`shown by Cat`, `Rope shown by Cat` or `got Rope from Cat`."""
        scanner = self.scanner
        seen: list[tuple[str | None, int]] = [(None, position)]
        if scanner.has_loose_phrase(position + 1, *words.SHOWN_BY):
            for start in [position, *scanner.phrase(position, words.I_SAW)]:
                seen += cards_at(scanner, start)
        for card, card_end in seen:
            for start in scanner.phrase(card_end, *words.SHOWN_BY):
                scanner.complain(start, partial(self._not_an_answer, start))
                for players, end in self._player_groups(start):
                    if card is None or len(players) == 1:
                        yield tuple(AnswerItem("shows", name, card) for name in players), end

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

    def _shown(
        self, position: int, shower: str = "", *, after_verb: bool
    ) -> Iterator[tuple[str | None, int]]:
        """What follows `shows`: perhaps the asker, and perhaps the card."""
        scanner = self.scanner
        i_saw_it = self.setup.me in (None, self.asker, shower)
        for start in self._past_asker(position) if after_verb else [position]:
            # Where Green asks about Green, `shows Green` is the card, and not `to Green`.
            is_card = i_saw_it and start > position and self._is_asked_card(position, start)
            unseen = [] if is_card else [start]
            for end in scanner.phrase(start, words.A_CARD, words.ONE_OF_THEM):
                unseen += self._past_asker(end, need_to=True) if scanner.loose else [end]
            if scanner.word(start) == UNHEARD:
                if not scanner.is_unheard(start):
                    scanner.refuse("If you are not sure who showed, write `someone shows`.")
                    continue
                unseen = [start + 1]
            yield from ((None, end) for end in unseen)
            start = scanner.skip(start, ("(", ":"))
            if scanner.word(start) == "/" and scanner.names(start + 1, scanner.card_index):
                start += 1
            if not scanner.at_end(start) and not scanner.tokens[start].is_mark:
                for card, card_end in cards_at(scanner, start):
                    yield from ((card, end) for end in self._past_asker(card_end, need_to=True))

    def _is_asked_card(self, start: int, end: int) -> bool:
        named = self.scanner.names(start, self.scanner.card_index)
        is_pronoun = self.scanner.word(start) in words.PRONOUNS | words.THIRD_PERSON
        return not is_pronoun and any((card, end) in named for card in self.cards)

    def _past_asker(self, position: int, *, need_to: bool = False) -> list[int]:
        """Here, or past `me`, `him` or `to Bob` if that is who asked."""
        start = position + (self.scanner.word(position) == "to")
        if need_to and start == position:
            return [position]
        if self.scanner.loose and self.scanner.word(start) in words.THIRD_PERSON:
            return [position, start + 1]
        named = holders_at(self.scanner, self.setup, start)
        return [position, *(end for name, end in named if name == self.asker)]

    def _not_an_answer(self, position: int) -> Complaint:
        scanner = self.scanner
        text = scanner.unread(position)
        if scanner.word(position) in words.OR | words.NEGATIVES | {"has", "lacks"}:
            return f"Cannot tell what `{scanner.word(position)}` means here."
        if scanner.closes_with(position, words.RIGHT, words.WRONG):
            return f"`{text}` ends an accusation. Write `{self.asker} accuses`, or say who showed."
        if scanner.word(position) in words.THIRD_PERSON | {"he", "she", "they"}:
            return f"Who is `{text}`? Give their name."
        if scanner.phrase(position, words.YES, *words.NO, *words.PASSES):
            return f"Whose answer is `{text}`? Put their name before it, or write `nobody shows`."
        if cards := scanner.exact_names(position, scanner.card_index):
            return f"Who showed {cards[0][0]}? If you cannot say, write `someone shows` before it."
        if scanner.phrase(position - 1, words.SHOWS) and not self.setup.holder_index.nearest(text):
            return not_a_card(scanner, position)
        error = self.setup.unknown_holder(text, only_players=True)
        answers = scanner.at_end(position + 1) or scanner.phrase(
            position + 1, words.SHOWS, *words.PASSES
        )
        return scanner.unknown(position, error, likely_a_name=bool(answers) or not text.islower())

    def _prefer_answering_order(self, listed: list[str]) -> None:
        """Answers out of order are left to the loose mode, so a reading in order beats them."""
        any_order = self.scanner.shorthand and not self.setup.show_ends_round
        if self.scanner.loose or any_order or not self.setup.fixed_order:
            return
        if listed != sorted(listed, key=self.setup.answering_order[self.asker].index):
            raise InputError("The answers are out of order.")
