"""Setting up a new game, and mending the set-up of one that is under way."""

from __future__ import annotations

from cluesolver.cli.prompt.deck_questions import edition_question
from cluesolver.cli.prompt.forms import LeftEarlyError, Plan, fill_in
from cluesolver.cli.prompt.keyboard import Keyboard
from cluesolver.cli.prompt.table_questions import first_question, mending_question
from cluesolver.cli.terminal import say, wrapped
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.notes.mentions import mentioned_holder
from cluesolver.notes.write import text_lines
from cluesolver.session.journal import Journal
from cluesolver.session.setup_form import SetupForm, form_of


def interview(journal: Journal, keys: Keyboard) -> None:
    """Raises `EOFError` if the player leaves at the last question, once the rest is saved."""
    name = journal.store.name
    say(wrapped(f"A new game, saved in {name}. Type `back` to return to a question."))
    try:
        _start(journal, fill_in(keys, edition_question(first_question)))
    except LeftEarlyError as left:
        if left.so_far is None:
            raise InputError("No game was set up, so nothing was saved.") from None
        _start(journal, left.so_far)
        raise EOFError from None


def _start(journal: Journal, plan: Plan) -> None:
    game = plan.form.new_game(plan.deck)
    lines = text_lines(game)
    saved = journal.start(lines if game.events else [*lines, ""]).after
    if game.events:
        say(f"Line {len(saved)}: {saved[-1]}")


def mended_form(game: Game, keys: Keyboard) -> SetupForm | None:
    """None if the player leaves the questions."""
    try:
        return fill_in(keys, mending_question(game)).form
    except LeftEarlyError:
        return None


def renamed_form(game: Game, text: str) -> SetupForm:
    """From `OLD NEW`, or from `OLD to NEW` if the old name has spaces."""
    old, _, new = text.partition(" to " if " to " in text else " ")
    if not new.strip():
        raise InputError(f"Give the old name and the new one: `rename {game.players[-1]} to Sam`.")
    player, name = game.setup.player(mentioned_holder(game, old)), new.strip().strip('"')
    form = form_of(game)
    seats = tuple(seat._replace(name=name) if seat.name == player else seat for seat in form.seats)
    return form._replace(seats=seats, me=name if form.me == player else form.me)
