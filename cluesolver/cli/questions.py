"""The commands that answer a question about notes."""

from __future__ import annotations

import click

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.cli import views
from cluesolver.cli.options import json_option, notes_argument, read_page, real_file
from cluesolver.cli.terminal import complain, say, say_json
from cluesolver.model.deck import editions
from cluesolver.notes.mentions import spelled_cards
from cluesolver.notes.read import up_to_line
from cluesolver.reasons.blame import solved_or_blamed
from cluesolver.reasons.check import Check, check, chosen_fix
from cluesolver.reasons.proof.explain import explain
from cluesolver.session.journal import Journal, retyping
from cluesolver.session.snapshot import Snapshot
from cluesolver.storage.store import FileStore
from cluesolver.strategy.advice import advise
from cluesolver.strategy.showing import choose_card
from cluesolver.wording import Json

_CANDIDATES_FOR_A_PERSON = 5


@click.command("solve")
@notes_argument
@click.option("--at", type=click.IntRange(0), metavar="LINE", help="Stop after this line.")
@click.option(
    "--top", type=click.IntRange(0), metavar="N", help="List N envelopes (5; JSON: 1000)."
)
@json_option
def solve_command(file: str, at: int | None, top: int | None, as_json: bool) -> None:
    """Print the notepad and the envelope's odds.

    FILE holds the notes; `-` reads them from standard input.
    """
    game = read_page(file).readable_game()
    if top is None:
        top = DEFAULT_CANDIDATES if as_json else _CANDIDATES_FOR_A_PERSON
    result = solved_or_blamed(game if at is None else up_to_line(game, at), top)
    if not as_json:
        say(views.notepad(result))
        return
    if result.note:
        complain(result.note)
    say_json(result.to_dict())


@click.command("why")
@notes_argument
@click.argument("holder")
@click.argument("card", nargs=-1, required=True, metavar="CARD")
@json_option
def why_command(file: str, holder: str, card: tuple[str, ...], as_json: bool) -> None:
    """Explain why HOLDER must, might or can't have CARD.

    HOLDER is a player, Envelope or Table.
    """
    explanation = explain(read_page(file).readable_game(), holder, " ".join(card))
    if as_json:
        say_json(explanation.to_dict())
    else:
        say(views.why(explanation))


@click.command("check")
@notes_argument
@click.option("--fix", type=click.IntRange(1), metavar="N", help="Apply slip N to the file.")
@json_option
def check_command(file: str, fix: int | None, as_json: bool) -> int:
    """Find slips, audit pencil marks, and list what a solution rests on."""
    page = read_page(file if fix is None else real_file(file, "--fix"))
    result = check(page.readable_game())
    fixed = {}
    if fix is not None:
        change = Journal(FileStore(file)).rewrite(
            retyping(page, chosen_fix(result, fix)), page.version
        )
        fixed = {
            "fixed": [{"line": n, "old": old, "new": new} for n, old, new in change.differences()]
        }
        if not as_json:
            say(f"{views.changes(change)}\n")
        page = change.snapshot
        result = check(page.readable_game())
    _print_check(result, page, fixed if as_json else None)
    return int(not result.consistent or any(claim.verdict == "wrong" for claim in result.claims))


def _print_check(result: Check, page: Snapshot, json_fields: Json | None) -> None:
    if json_fields is None:
        say(views.check(result, page.lines, "To apply one, add `--fix N`."))
    else:
        say_json(result.to_dict() | json_fields)


@click.command("advise")
@notes_argument
@click.option("--room", "rooms", multiple=True, metavar="ROOM", help="A room in reach. Repeatable.")
@click.option(
    "--from", "place", metavar="PLACE", help="A room, a suspect's start, or a square: H9."
)
@click.option("--roll", type=int, metavar="N", help="What you rolled. Needs --from.")
@click.option("--dice", type=int, default=2, metavar="N", help="1 or 2 (the default).")
@click.option("--blocked", multiple=True, metavar="SQUARE", help="A token in the way. Repeatable.")
@click.option("--pulled", is_flag=True, help="A suggestion pulled you into this room.")
@click.option("--seed", type=int, default=0, metavar="N", help="For the sampled deals.")
@json_option
def advise_command(
    file: str,
    rooms: tuple[str, ...],
    place: str | None,
    roll: int | None,
    dice: int,
    blocked: tuple[str, ...],
    pulled: bool,
    seed: int,
    as_json: bool,
) -> None:
    """Say where to go and what to ask."""
    advice = advise(
        read_page(file).readable_game(),
        rooms=rooms or None,
        seed=seed,
        place=place,
        roll=roll,
        dice=dice,
        blocked=blocked,
        pulled=pulled,
    )
    if as_json:
        say_json(advice.to_dict())
    else:
        say(views.advice(advice, most=5))


@click.command("show")
@notes_argument
@click.argument("asker")
@click.argument("cards", nargs=-1, required=True, metavar="CARD...")
@json_option
def show_command(file: str, asker: str, cards: tuple[str, ...], as_json: bool) -> None:
    """Say which of your cards to show when ASKER suggests these."""
    game = read_page(file).readable_game()
    card, reason = choose_card(game, asker, spelled_cards(game, cards))
    if as_json:
        say_json({"card": card, "reason": reason})
    else:
        say(views.showing(card, reason))


@click.command("editions")
@json_option
def editions_command(as_json: bool) -> None:
    """List the built-in decks."""
    if as_json:
        say_json({name: dict(deck.categories) for name, deck in editions().items()})
    else:
        say(views.edition_list())
