"""A player's own marks: starting a sheet, checking the marks, and hints."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.api.coaching import next_hint
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.limits import MAX_CARDS, MAX_NOTES_BYTES
from cluesolver.model.events import Claim
from cluesolver.notes.grid import grid_as_read, sheet_in
from cluesolver.page.editing import form_in, strokes_in
from cluesolver.page.games import added, deck_in, file_in
from cluesolver.page.visit import Visit
from cluesolver.reasons.check import check
from cluesolver.reasons.citations import cited_by_turn
from cluesolver.reasons.coaching import without_spoilers
from cluesolver.reasons.findings import trust_of
from cluesolver.session.marks import marked_game, sheet_lines, with_strokes
from cluesolver.session.snapshot import snapshot_of
from cluesolver.wording import Json

_LIKELIEST_SLIPS = 3


def start(visit: Visit) -> Json:
    """A sheet for a set-up, with any marks that were made before it was a game."""
    request = visit.request
    empty = snapshot_of(sheet_lines(form_in(request).new_game(deck_in(request))))
    return added(visit, with_strokes(empty, strokes_in(request), {}))


def read(visit: Visit) -> Json:
    """A grid that was pasted or opened, as a new sheet. `header` has the answers so far.

    If it cannot be read yet, the reply has the faults, any choices, and the grid as it was found.
    """
    request = visit.request
    data = request.get("text").optional_text(MAX_NOTES_BYTES) or file_in(request)
    header = [each.text(MAX_NOTES_BYTES) for each in request.given("header", ()).items(MAX_CARDS)]
    try:
        sheet = sheet_in(data, header)
    except InputError as error:
        faults = [each.message for each in (error, *error.others)]
        question: Json = {"faults": faults, "choices": list(error.choices)}
        with suppress(InputError):
            question["grid"] = grid_as_read(data, header)
        return {"question": question}
    return added(visit, sheet_lines(sheet.game)) | {"reading": sheet.reading}


def checked(visit: Visit) -> Json:
    """Only with `spoilers` does the reply name a mark that the player has not made."""
    game = _marked_game(visit)
    result = check(game, quick=True)
    verdict = without_spoilers(game, result)
    fields: Json = {"sound": verdict.sound, "sentences": list(verdict.sentences)}
    if not visit.request.given("spoilers", False).flag():
        return fields
    slips, cite = result.slips[:_LIKELIEST_SLIPS], result._citations.of
    faults = [each for each in result.claims if each.verdict != "follows"]
    claims = [game.events[each.event] for each in faults]
    doubted = [(each.holder, each.card) for each in claims if isinstance(each, Claim)]
    return fields | {
        "findings": [
            *(slip.text for slip in slips),
            *(f"{cite(each.line, first=True)} is {each.verdict}. {each.text}" for each in faults),
        ],
        "doubted": [*(cell for slip in slips[:1] for cell in slip.cells), *doubted],
        "missed": [each.to_dict() for each in result.missed],
        "solved": result.solution and {"cards": result.solution, "trust": trust_of(result).text},
    }


def hint(visit: Visit) -> Json:
    return next_hint(_marked_game(visit), visit.request.at("level").number()).to_dict()


def _marked_game(visit: Visit) -> Game:
    return cited_by_turn(marked_game(visit.journal().snapshot()))
