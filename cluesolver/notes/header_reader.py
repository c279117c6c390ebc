"""The empty game that the header lines set up."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from cluesolver.errors import InputError
from cluesolver.game import Game, with_coach
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.house_rules import HOUSE_RULES, checked_rule
from cluesolver.model.names import check_distinct
from cluesolver.model.places import checked_token
from cluesolver.model.setup import Players
from cluesolver.notes.header import NAMED_HEADINGS, UNITS, HeaderLine, seats_in
from cluesolver.notes.syntax.cards import closing_lists
from cluesolver.notes.syntax.grammar import face_up_start
from cluesolver.notes.syntax.scanner import IN_NOTES, STRICT, Scanner
from cluesolver.notes.syntax.words import SWITCH
from cluesolver.notes.tokens import Line

_REFUSES_LEAST = {"answers": "all", "order": "chosen", "questions": "any"}


class HeaderReader:
    """Builds the empty game, and collects an error for each header line that is wrong."""

    def __init__(self, lines: list[HeaderLine], others: list[Line]) -> None:
        self.lines = lines
        self.others = others
        self.errors: list[InputError] = []
        self.single: dict[str, HeaderLine] = {}
        for line in lines:
            if line.heading not in NAMED_HEADINGS:
                first = self.single.setdefault(line.heading, line)
                if [token.key for token in first.value] != [token.key for token in line.value]:
                    message = f"`{line.heading}:` is already set on line {first.number}."
                    self.errors.append(InputError(message, line=line.number))

    def game(self) -> Game | None:
        """The game, or the nearest one that lets the other lines be checked, or None."""
        deck, rules = self._on_its_board(self._deck()), self._house_rules()
        if deck is None or "players" not in self.single:
            return None
        table, token = self._table(deck), self._token(deck)

        def seated(players: Players, me: str | None = None) -> Game:
            return Game(players, me=me, edition=deck, table=table, token=token, **rules)

        game = None
        with self._blaming(self.single["players"]):
            seats = seats_in(self.single["players"])
            game = seated(list(seats))
            game = seated(seats)
        if game and "me" in self.single:
            with self._blaming(self.single["me"]):
                game = seated(game.hand_sizes, me=self.single["me"].text)
        if game and "coach" in self.single:
            game = with_coach(game, SWITCH[str(self.single["coach"].value[0].word)])
        return game

    def _house_rules(self) -> dict[str, str]:
        rules = {}
        for rule in HOUSE_RULES:
            if line := self.single.get(rule):
                rules[rule] = _REFUSES_LEAST[rule]  # should this line be wrong
                with self._blaming(line):
                    rules[rule] = checked_rule(rule, line.text)
        return rules

    def _token(self, deck: Deck) -> str | None:
        if line := self.single.get("token"):
            with self._blaming(line):
                return checked_token(deck, line.text)
        return None

    def _on_its_board(self, deck: Deck | None) -> Deck | None:
        line = self.single.get("board")
        if deck is None or line is None:
            return deck
        with self._blaming(line):
            if deck.edition and not deck.board:
                raise InputError(f"`{deck.edition}` is not played on the classic board.")
            with_board = Deck(deck.categories, deck.aliases, line.text)
            return deck if deck.edition else with_board
        return deck

    @contextmanager
    def _blaming(self, line: HeaderLine | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors.append(error.changed(line=line.number if line else None))

    def _deck(self) -> Deck | None:
        categories: dict[str, list[str]] = {}
        aliases: dict[str, list[str]] = {}
        edition, deck = self.single.get("edition"), None
        errors_before = len(self.errors)
        for line in (line for line in self.lines if line.heading == "category"):
            with self._blaming(line):
                if edition:
                    raise InputError("Give either `edition:` or `category` lines, not both.")
                name = line.text_of(line.label)
                check_distinct([*categories, name])
                cards = [line.text_of(item) for item in line.items()]
                deck = Deck({**categories, name: cards})
                categories[name] = cards
        if len(self.errors) > errors_before:
            return None
        last_alias = None
        for line in (line for line in self.lines if line.heading == "alias"):
            with self._blaming(line):
                if deck is None:
                    raise InputError("An alias needs a custom deck, given in `category` lines.")
                card = deck.card(line.text_of(line.label))
                aliases.setdefault(card, []).extend(line.text_of(item) for item in line.items())
                last_alias = line
        with self._blaming(last_alias or edition):
            if categories:
                return Deck(categories, aliases)
            return edition_deck(edition.text if edition else "classic")
        return None

    def _table(self, deck: Deck) -> int:
        if line := self.single.get("table"):
            with self._blaming(line):
                size = line.value[0].number if line.value else None
                unit = [token.word for token in line.value[1:]]
                if size is None or unit[1:] or not UNITS.issuperset(unit):
                    raise InputError(
                        "`table:` is the number of cards set aside. To name them, use `face up:`."
                    )
                return size
        face_up: set[str] = set()
        for other in self.others:
            if any(token.word in ("face", "faceup") for token in other.tokens[:6]):
                face_up.update(_face_up_cards(other, deck))
        return len(face_up)


def _face_up_cards(line: Line, deck: Deck) -> tuple[str, ...]:
    """The cards of a `face up:` line. One that cannot be read is reported with the events."""
    start = face_up_start(Scanner(line, deck, STRICT))
    if start is None:
        return ()
    for mode in IN_NOTES:
        try:
            for listed in closing_lists(Scanner(line, deck, mode), start):
                return listed.cards
        except InputError:
            return ()
    # Count its items all the same, so that the hand sizes are not blamed for its typo.
    return tuple(line.text[line.tokens[start - 1].end :].split(","))
