"""What the page can ask for and do. Plain values in and out: nothing here knows of HTTP."""

from __future__ import annotations

import base64
from collections.abc import Callable, Sequence
from pathlib import Path

from cluesolver.errors import ClueError, InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck, edition_deck, editions, usual_answers
from cluesolver.model.events import Event
from cluesolver.model.names import SOMEONE, check_distinct
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.write import event_text, text_lines
from cluesolver.page import displays, questions
from cluesolver.page.request import Request
from cluesolver.session.journal import Journal
from cluesolver.wording import Json


class Handlers:
    """`quick` ones never solve, so they need not wait behind the `slow` ones."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.quick: dict[str, Callable[[Request], Json]] = {
            "notes": lambda _: self._notes(),
            "editions": _editions,
            "deck": lambda payload: {"categories": displays.deck_display(_deck(payload))},
            "answers": self._answers,
            "preview": self._preview,
            "start": self._start,
            "demo": self._demo,
            "open": self._open,
            "add": self._add,
            "rewrite": self._rewrite,
            "undo": lambda payload: self._changed(self.journal.undo, payload),
            "redo": lambda payload: self._changed(self.journal.redo, payload),
        }
        self.slow: dict[str, Callable[[Request], Json]] = {
            "analysis": self._analysis,
            "why": lambda payload: self._ask("why", payload),
            "show": lambda payload: self._ask("show", payload),
            "advise": self._advise,
        }

    def handle(self, action: str, fields: object) -> Json:
        """The one entry point. A failure is a reply too, with the field `error`."""
        handler = self.quick.get(action) or self.slow.get(action)
        try:
            if handler is None:
                raise InputError("No such action.")
            return handler(Request(fields))
        except ClueError as error:
            return error.to_dict()

    def _game(self) -> Game:
        return self.journal.page().readable_game()

    def _notes(self) -> Json:
        page = self.journal.page()
        return displays.notes_display(page) | {
            "file": self.journal.store.name,
            "canUndo": self.journal.can_undo(page),
            "canRedo": self.journal.can_redo,
        }

    def _changed(self, change: Callable[[str], object], payload: Request) -> Json:
        change(payload.text("version"))
        return self._notes()

    def _analysis(self, _: Request) -> Json:
        page = self.journal.page()
        return displays.analysis_display(page.readable_game()) | {"version": page.version}

    def _answers(self, payload: Request) -> Json:
        asker, cards = payload.text("asker"), payload.texts("cards")
        return displays.answers_display(self._game(), asker, cards)

    def _preview(self, payload: Request) -> Json:
        try:
            return {"line": clean_line(self._game(), payload.text("text"))}
        except InputError as error:
            return {"problem": error.message}

    def _ask(self, question: str, payload: Request) -> Json:
        return questions.ask(question, self._game(), payload)

    def _advise(self, payload: Request) -> Json:
        options = payload
        options.refuse_others(questions.QUESTIONS["advise"][1], "advise")
        return displays.advice_display(questions.advice_for(self._game(), options))

    def _add(self, payload: Request) -> Json:
        text = payload.optional_text("text")
        if text is None:
            game = self._game().copy()
            text = event_text(game.setup, _record(game, payload.part("event")))
        return self._changed(lambda version: self.journal.add(text, version), payload)

    def _rewrite(self, payload: Request) -> Json:
        edits = payload.parts("lines")
        typed = {edit.number("line"): edit.text("text") for edit in edits}
        page = self.journal.page()
        return self._changed(lambda version: self.journal.rewrite(page, typed, version), payload)

    def _start(self, payload: Request) -> Json:
        seats = [(p.text("name"), p.optional_number("size")) for p in payload.parts("players")]
        check_distinct(name for name, _ in seats)
        game = Game(
            dict(seats),
            me=payload.optional_text("me"),
            edition=_deck(payload),
            table=payload.optional_number("table") or 0,
            answers=payload.optional_text("answers"),
        )
        if game.me and payload.texts("hand"):
            game.hand(game.me, payload.texts("hand"))
        return self._switch_to(text_lines(game), payload)

    def _demo(self, payload: Request) -> Json:
        demo = Path(__file__).with_name("demo.clue").read_text(encoding="utf-8")
        return self._switch_to(split_lines(demo), payload)

    def _open(self, payload: Request) -> Json:
        try:
            content = base64.b64decode(payload.text("base64"), validate=True)
        except ValueError:
            raise InputError("The file did not arrive whole.") from None
        return self._switch_to(split_lines(as_text(content)) or [""], payload)

    def _switch_to(self, lines: Sequence[str], payload: Request) -> Json:
        kept = self.journal.replace_all(lines, payload.text("version"))
        return self._notes() | {"keptAs": kept}


def _editions(_: Request) -> Json:
    return {
        "editions": [
            {"id": name, "categories": displays.deck_display(deck), "answers": usual_answers(deck)}
            for name, deck in editions().items()
        ]
    }


def _deck(payload: Request) -> Deck:
    if edition := payload.optional_text("edition"):
        return edition_deck(edition)
    groups = [(c.text("name").strip(), c.texts("cards")) for c in payload.parts("categories")]
    check_distinct(name for name, _ in groups)
    return Deck(dict(groups))


def _record(game: Game, event: Request) -> Event:
    kind, who, cards = event.text("kind"), event.text("who"), event.texts("cards")
    if kind in ("right", "wrong"):
        return game.accuse(who, cards, correct=kind == "right")
    if kind in ("has", "lacks"):
        return game.has(who, cards) if kind == "has" else game.lacks(who, cards)
    if kind not in ("suggests", SOMEONE):
        raise InputError("No such kind of event.")
    shows = {s.text("name"): s.optional_text("card") for s in event.parts("shows")}
    skips = event.texts("skips")
    return game.suggest(who, cards, shows=SOMEONE if kind == SOMEONE else shows, skips=skips)
