"""The commands that answer a question about notes."""

from __future__ import annotations

import click

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.cli import views
from cluesolver.cli.options import at_option, json_option, notes_argument, read_notes, real_file
from cluesolver.cli.terminal import complain, say, say_json
from cluesolver.errors import InputError
from cluesolver.game import source_of
from cluesolver.model.deck import editions
from cluesolver.notes.mentions import spelled_cards
from cluesolver.reasons.blame import solved_or_blamed
from cluesolver.reasons.check import check, chosen_fix
from cluesolver.reasons.proof.explain import explain
from cluesolver.session.journal import Journal, retyping
from cluesolver.session.snapshot import snapshot_of
from cluesolver.storage.store import FileStore
from cluesolver.strategy.advice import advise
from cluesolver.strategy.showing import choose_card

_CANDIDATES_FOR_A_PERSON = 5


@click.command("solve")
@notes_argument
@at_option
@click.option(
    "--top", type=click.IntRange(0), metavar="N", help="List N envelopes (5; JSON: 1000)."
)
@json_option
def solve_command(file: str, at: int | None, top: int | None, as_json: bool) -> None:
    """Print the notepad and the envelope's odds.

    FILE holds the notes; `-` reads them from standard input.
    """
    game, _ = read_notes(file, at)
    if top is None:
        top = DEFAULT_CANDIDATES if as_json else _CANDIDATES_FOR_A_PERSON
    result = solved_or_blamed(game, top)
    if not as_json:
        say(views.notepad(result))
        return
    if result.note:
        complain(result.note)
    say_json(result.to_dict())


@click.command("why")
@notes_argument
@at_option
@click.argument("holder")
@click.argument("card", nargs=-1, required=True, metavar="CARD")
@json_option
def why_command(
    file: str, at: int | None, holder: str, card: tuple[str, ...], as_json: bool
) -> None:
    """Explain why HOLDER must, might or can't have CARD.

    HOLDER is a player, Envelope or Table.
    """
    game, _ = read_notes(file, at)
    explanation = explain(game, holder, " ".join(card))
    if as_json:
        say_json(explanation.to_dict())
    else:
        say(views.why(explanation))


@click.command("check")
@notes_argument
@at_option
@click.option("--fix", type=click.IntRange(1), metavar="N", help="Apply slip N to the file.")
@json_option
def check_command(file: str, at: int | None, fix: int | None, as_json: bool) -> int:
    """Find slips, audit pencil marks, and prove the solution."""
    if fix is not None and at is not None:
        raise InputError("--fix mends the whole file, so it does not go with --at.")
    game, lines = read_notes(file if fix is None else real_file(file, "--fix"), at)
    result, fixed = check(game), {}
    if fix is not None:
        seen = snapshot_of(lines)
        edits = retyping(seen, chosen_fix(result, fix))
        if source_of(game) is None:
            raise InputError("--fix mends notes, and this file holds JSON.")
        change = Journal(FileStore(file)).rewrite(edits, seen.version)
        differences = [{"line": n, "old": old, "new": new} for n, old, new in change.differences()]
        fixed = {"fixed": differences}
        if not as_json:
            say(f"{views.changes(change)}\n")
        result, lines = check(change.snapshot.readable_game()), change.after
    if as_json:
        say_json(result.to_dict() | fixed)
    else:
        say(views.check(result, lines, "To apply one, add `--fix N`."))
    return int(not result.consistent or any(claim.verdict == "wrong" for claim in result.claims))


@click.command("advise")
@notes_argument
@at_option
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
    at: int | None,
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
    game, _ = read_notes(file, at)
    if place is None and (roll is not None or pulled or blocked):
        raise InputError("Say where you stand as well, with `--from PLACE`.")
    if place is not None and game.deck.board is None:
        raise InputError("No board is known for this deck. Name each room in reach with `--room`.")
    advice = advise(
        game,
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
@at_option
@click.argument("asker")
@click.argument("cards", nargs=-1, required=True, metavar="CARD...")
@json_option
def show_command(
    file: str, at: int | None, asker: str, cards: tuple[str, ...], as_json: bool
) -> None:
    """Say which of your cards to show when ASKER suggests these."""
    game, _ = read_notes(file, at)
    showing = choose_card(game, asker, spelled_cards(game, cards))
    if as_json:
        say_json(showing.to_dict())
    else:
        say(views.showing(*showing))


@click.command("editions")
@json_option
def editions_command(as_json: bool) -> None:
    """List the built-in decks."""
    if as_json:
        say_json({name: dict(deck.categories) for name, deck in editions().items()})
    else:
        say(views.edition_list())
