"""A player's own marks, as the page keeps them: by themselves, or beside the open game."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.api.coaching import next_hint
from cluesolver.game import Game, entries_of, source_of, with_entries
from cluesolver.game.codec.fields import Field
from cluesolver.game.log import Entry
from cluesolver.limits import MAX_CARDS, MAX_NOTES_BYTES, MAX_PLAYERS
from cluesolver.model.events import Claim, Has, HasAny, Lacks
from cluesolver.model.validate import validated
from cluesolver.notes.grid import UNSAID, read_sheet
from cluesolver.page.displays import setup_display
from cluesolver.page.editing import table_in
from cluesolver.page.games import deck_in, file_in
from cluesolver.page.visit import Visit
from cluesolver.reasons.check import check
from cluesolver.reasons.coaching import without_spoilers
from cluesolver.wording import Json

_MOST_MARKS = MAX_CARDS * (MAX_PLAYERS + 2)
_LIKELIEST_SLIPS = 3


def read(visit: Visit) -> Json:
    """A grid that was pasted or opened, as a set-up and marks."""
    request = visit.request
    grid = request.get("text").optional_text(MAX_NOTES_BYTES) or file_in(request)
    game = read_sheet(grid, cross=request.given("cross", UNSAID).text())
    cells: dict[tuple[str, str], Json] = {}
    shows = dict.fromkeys(game.holders, 0)
    for event in game.events:
        assert isinstance(event, Has | Lacks | HasAny)
        shows[event.holder] += isinstance(event, HasAny)
        for card in event.cards:
            blank: Json = {"holder": event.holder, "card": card, "mark": None, "shows": []}
            cell = cells.setdefault((event.holder, card), blank)
            if isinstance(event, HasAny):
                cell["shows"].append(shows[event.holder])
            else:
                cell["mark"] = "has" if isinstance(event, Has) else "lacks"
    return {"setup": setup_display(game), "marks": list(cells.values())}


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
        "solution": result.solution,
    }


def hint(visit: Visit) -> Json:
    return next_hint(_marked_game(visit), visit.request.at("level").number()).to_dict()


def _marked_game(visit: Visit) -> Game:
    """With a `setup`, the marks are all that is known. Beside a game they are claims."""
    setup = visit.request.get("setup")
    is_alone = setup.value is not None
    game = table_in(setup).new_game(deck_in(setup)) if is_alone else visit.game()
    entries = [
        Entry(validated(game.setup, fact if is_alone else _as_claim(fact)), sheet_mark=called)
        for fact, called in _facts(visit.request.at("marks"))
    ]
    return with_entries(game, [*entries_of(game), *entries], source_of(game))


def _facts(marks: Field) -> Iterator[tuple[Has | Lacks | HasAny, str]]:
    shows: dict[tuple[str, int], list[str]] = {}
    for cell in marks.items(_MOST_MARKS):
        holder, card = cell.at("holder").text(), cell.at("card").text()
        if mark := cell.get("mark").optional_text():
            yield (
                (Has(holder, (card,)), "tick")
                if mark == "has"
                else (Lacks(holder, (card,)), "cross")
            )
        for number in cell.at("shows").items(MAX_CARDS):
            shows.setdefault((holder, number.number()), []).append(card)
    for (holder, label), cards in shows.items():
        yield HasAny(holder, tuple(cards)), f"show {label}"


def _as_claim(fact: Has | Lacks | HasAny) -> Claim:
    return Claim(fact.holder, fact.cards[0], not isinstance(fact, Lacks), fact.cards[1:])
