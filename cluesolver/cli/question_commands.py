"""The commands that answer a question about notes."""

from __future__ import annotations

from typing import Any

import click

from cluesolver.api.advice import advise_or_blame, choose_card_anyway
from cluesolver.api.chance import chance_of_facts
from cluesolver.api.coaching import LEVELS, next_hint
from cluesolver.api.questions import review_in_time
from cluesolver.cli.options import Notes, json_option, reads_notes, real_file, sheet_option
from cluesolver.cli.terminal import complain, fitted, say, say_json, wrapped
from cluesolver.cli.views import reasons
from cluesolver.cli.views.advice import showing as showing_text
from cluesolver.cli.views.editions import edition_list
from cluesolver.errors import Contradiction, InputError
from cluesolver.game import source_of
from cluesolver.model.deck import editions
from cluesolver.notes.mentions import spelled_cards
from cluesolver.reasons.blame import Blamed
from cluesolver.reasons.check import check, chosen_fix
from cluesolver.reasons.coaching import check_without_spoilers
from cluesolver.reasons.findings import check_paragraphs
from cluesolver.reasons.proof.explain import explain
from cluesolver.reviews.review import review_paragraphs
from cluesolver.session.journal import Journal
from cluesolver.session.lines import retyping
from cluesolver.session.snapshot import snapshot_of
from cluesolver.storage.outputs import check_output, write_output
from cluesolver.storage.store import FileStore
from cluesolver.strategy.gambling import RIVALS
from cluesolver.strategy.report import advice_paragraphs
from cluesolver.wording import Json

_QUESTIONS_EXPLAINED = 5


@click.command("why")
@reads_notes
@click.argument("holder")
@click.argument("card", nargs=-1, required=True, metavar="CARD")
@json_option
def why_command(notes: Notes, holder: str, card: tuple[str, ...], as_json: bool) -> None:
    """Explain why HOLDER must, might or can't have CARD.

    HOLDER is a player, Envelope or Table.
    """
    explanation = explain(notes.game, holder, " ".join(card))
    if as_json:
        say_json(explanation.to_dict())
    else:
        say(reasons.why(notes.game, explanation))


@click.command("chance")
@reads_notes
@click.argument("facts", nargs=-1, required=True, metavar="FACT...")
@click.option("--given", multiple=True, metavar="FACT", help="Suppose this too. Repeatable.")
@json_option
def chance_command(
    notes: Notes, facts: tuple[str, ...], given: tuple[str, ...], as_json: bool
) -> None:
    """Give the chance that all of the facts hold.

    A FACT is a line of notes in quotes, such as "Bob has Rope".
    """
    result = chance_of_facts(notes.game, facts, given)
    _answer(result.to_dict(), result.text, as_json)


@click.command("check")
@reads_notes
@sheet_option
@click.option("--fix", type=click.IntRange(1), metavar="N", help="Apply slip N to the file.")
@click.option("--no-spoilers", is_flag=True, help="Name no mark that you have not made.")
@json_option
def check_command(notes: Notes, fix: int | None, no_spoilers: bool, as_json: bool) -> int:
    """Find slips, audit pencil marks, and prove the solution."""
    if no_spoilers:
        if fix is not None:
            raise InputError("--fix says what it changes, so it does not go with --no-spoilers.")
        verdict = check_without_spoilers(notes.game)
        _answer(verdict.to_dict(), "\n".join(verdict.sentences), as_json)
        return int(not verdict.consistent or verdict.wrong > 0)
    result, lines, fixed = check(notes.game), notes.lines, {}
    if fix is not None:
        if notes.at is not None:
            raise InputError("--fix mends the whole file, so it does not go with --at.")
        if notes.reading:
            raise InputError(
                "--fix mends notes. A grid is never written: change the mark yourself."
            )
        if source_of(notes.game) is None:
            raise InputError("--fix mends notes, and this file holds JSON.")
        store, seen = FileStore(real_file(notes.file, "--fix")), snapshot_of(lines)
        edits = retyping(seen, chosen_fix(result, fix))
        change = Journal(store).rewrite(edits, seen.version)
        differences = [{"line": n, "old": old, "new": new} for n, old, new in change.differences()]
        fixed = {"fixed": differences}
        if change.notice:
            complain(change.notice)
        if not as_json:
            say(f"{reasons.changes(change)}\n")
        result, lines = check(change.snapshot.readable_game()), change.after
    if as_json:
        say_json(result.to_dict() | fixed)
    else:
        say(fitted(check_paragraphs(result, lines, "To apply one, add `--fix N`.")))
    return int(not result.consistent or any(claim.verdict == "wrong" for claim in result.claims))


@click.command("hint")
@reads_notes
@sheet_option
@click.option(
    "--level",
    type=click.IntRange(1, LEVELS),
    default=1,
    metavar="N",
    help="1 says where to look, 2 which rule applies, and 3 gives the mark with its proof.",
)
@json_option
def hint_command(notes: Notes, level: int, as_json: bool) -> None:
    """Nudge you towards the easiest mark that you have not made."""
    result = next_hint(notes.game, level)
    _answer(result.to_dict(), result.text, as_json)


@click.command("advise")
@reads_notes
@click.option("--room", "rooms", multiple=True, metavar="ROOM", help="A room in reach. Repeatable.")
@click.option(
    "--from", "place", metavar="PLACE", help="A room, a suspect's start, or a square: H9."
)
@click.option("--roll", type=int, metavar="N", help="What you rolled.")
@click.option("--dice", type=int, default=2, metavar="N", help="1 or 2 (the default).")
@click.option("--blocked", multiple=True, metavar="SQUARE", help="A token in the way. Repeatable.")
@click.option("--pulled", is_flag=True, help="A suggestion pulled you into this room.")
@click.option(
    "--rivals",
    type=click.Choice(RIVALS),
    default="careful",
    help="Whether the others deduce all they can (the default), or only tick off what they saw.",
)
@click.option("--about", metavar="CARD", help="Ask so as to settle this card.")
@click.option("--seed", type=int, default=0, metavar="N", help="For the sampled deals.")
@json_option
def advise_command(notes: Notes, rooms: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Say where to go, what to ask, and whether to gamble."""
    try:
        advice = advise_or_blame(notes.game, rooms=rooms or None, **options)
    except Blamed as error:
        if error.answer and not as_json:
            say(f"{fitted(advice_paragraphs(error.answer, _QUESTIONS_EXPLAINED))}\n")
        raise
    _answer(advice.to_dict(), fitted(advice_paragraphs(advice, _QUESTIONS_EXPLAINED)), as_json)


@click.command("show")
@reads_notes
@click.argument("asker")
@click.argument("cards", nargs=-1, required=True, metavar="CARD...")
@json_option
def show_command(notes: Notes, asker: str, cards: tuple[str, ...], as_json: bool) -> None:
    """Say which of your cards to show when ASKER suggests these."""
    showing = choose_card_anyway(notes.game, asker, spelled_cards(notes.game, cards))
    if as_json:
        say_json(showing.to_dict())
    else:
        say(showing_text(showing))


@click.command("review")
@reads_notes
@click.option("--plot", metavar="OUT.svg", help="Also draw how the case narrowed.")
@json_option
def review_command(notes: Notes, plot: str | None, as_json: bool) -> int:
    """Look back on a game: when it was solved, and how good your questions were."""
    if plot is not None:
        check_output(plot, "SVG")  # before the slow part
    result = review_in_time(notes.game)
    if plot is not None:
        write_output(plot, result.to_svg().encode(), "SVG")
    if as_json:
        say_json(result.to_dict())
    else:
        say(fitted([fitted(review_paragraphs(result)), plot and f"Wrote {plot}"]))
    return int(result.stopped == Contradiction.kind)


@click.command("editions")
@json_option
def editions_command(as_json: bool) -> None:
    """List the built-in decks."""
    if as_json:
        say_json({name: dict(deck.categories) for name, deck in editions().items()})
    else:
        say(edition_list())


def _answer(fields: Json, text: str, as_json: bool) -> None:
    if as_json:
        say_json(fields)
    else:
        say(wrapped(text))
