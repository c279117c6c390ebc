"""What the page draws without solving, worked out here so that it needs no rule of the game.

Names are values in lists and never keys, since JavaScript reorders keys that look like numbers.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from cluesolver.analysis.constraints import passers
from cluesolver.game import Game, doubts_in, entries_of, with_entries
from cluesolver.game.turn import Turn, TurnEvent, my_token, playing_after, turns_before
from cluesolver.limits import MAX_PLAYERS
from cluesolver.model.deck import Deck, card_index, suspects_of
from cluesolver.model.events import Accusation, Event, Move, Suggestion, player_of
from cluesolver.model.named_cards import LONGEST_QUESTION
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.page.wording import change_text
from cluesolver.reasons.citations import cited_by_turn
from cluesolver.reasons.missed import told_marks
from cluesolver.session.changes import Change
from cluesolver.session.examples import shorthand_example
from cluesolver.session.journal import Offer, Standing
from cluesolver.session.labels import event_label, label_of
from cluesolver.session.marks import is_sheet, marks_in
from cluesolver.session.setup_form import form_of
from cluesolver.session.snapshot import Snapshot
from cluesolver.strategy.seat import noted_hand, room_just_entered, sure_place, why_over
from cluesolver.wording import Json, singular

_COLOURS = ("red", "yellow", "white", "green", "blue", "purple", "pink")


def deck_display(deck: Deck) -> list[Json]:
    """A suspect's colour is the one that it answers to, in any language."""
    named = {card_index(deck).find(colour): colour for colour in _COLOURS}
    colours = {card: named.get(card) for card in suspects_of(deck)}
    return [
        {
            "name": name,
            "singular": singular(name),
            "cards": list(cards),
            "colours": [colours.get(card) for card in cards],
        }
        for name, cards in deck.categories.items()
    ]


def standing_display(name: str, standing: Standing) -> Json:
    seen = standing.snapshot
    return {
        "gameId": standing.game_id,
        "version": seen.version,
        "blank": seen.is_blank,
        "title": seen.title,
        "called": _called(name, seen),
        "lines": list(seen.lines),
        "lineIds": standing.history.ledger.ids,
        "renamings": [list(names.items()) for names in standing.history.renamings],
        "errors": [{"line": error.line, "text": error.message} for error in seen.errors],
        "undo": standing.undo and _offer_display(standing.undo, standing.undo.change.reversed()),
        "redo": standing.redo and _offer_display(standing.redo, standing.redo.change),
        "game": seen.game and _game_display(seen.game) | _marks_display(seen, seen.game),
    }


def listed_display(name: str, standing: Standing) -> Json:
    game = standing.snapshot.game
    return {
        "version": standing.snapshot.version,
        "called": _called(name, standing.snapshot),
        "savedAt": standing.history.saved_at or _day_in(name),
        "isSheet": is_sheet(standing.snapshot),
        "players": list(game.players) if game else [],
        "turns": len(_turns(game)) if game else 0,
        "winner": game and game.turn.winner,
    }


def turn_display(game: Game) -> Json:
    """While I am on my start square, my place goes by the name of my token."""
    turn = game.turn
    at_start = turn.start and turn.stands_at == turn.start
    return {
        "player": turn.player,
        "mayAccuse": turn.may_accuse,
        "out": list(turn.out),
        "winner": turn.winner,
        "place": my_token(game.setup) if at_start else turn.stands_at,
        "pulled": turn.pulled,
    }


def played_display(event: Event) -> Json | None:
    """Whose turn an event was, by which the page knows a draft that it has finished."""
    if not isinstance(event, TurnEvent):
        return None
    return {
        "actor": player_of(event),
        "accuses": isinstance(event, Accusation),
        "cards": [] if isinstance(event, Move) else list(event.cards),
    }


def _called(name: str, seen: Snapshot) -> str:
    """A file name that we made up would tell the player nothing."""
    if seen.game and _day_in(name):
        return seen.title or ", ".join(seen.game.players)
    return seen.title or name


def _day_in(name: str) -> float | None:
    """Noon of the day in a file name that we made up, in seconds since 1970."""
    with suppress(ValueError):
        return datetime.strptime(name[:15], "game-%Y-%m-%d").replace(hour=12).timestamp()
    return None


def _marks_display(seen: Snapshot, game: Game) -> Json:
    """The Log leaves out the marks, but for those of a sheet that has no pencil grid just now."""
    marks = marks_in(seen)
    others = [entry for entry in entries_of(game) if entry.line not in marks]
    told = told_marks(with_entries(game, others, None))
    unlisted = () if is_sheet(seen) and not seen.is_coached else marks
    return {
        "coach": seen.is_coached,
        "isSheet": is_sheet(seen),
        "marks": [
            {"holder": mark.holder, "card": card, "pen": mark.pen, "isUnsure": mark.is_unsure}
            for mark in marks.values()
            for card in mark.cards
        ],
        "told": [mark.to_dict() for mark in sorted(told, key=repr)],
        "entries": [each for each in _entries_display(game) if each["line"] not in unlisted],
    }


def _offer_display(offer: Offer, made: Change) -> Json:
    """`turn` is how the table will then stand, which the page shows before the change is saved."""
    game = offer.change.snapshot.game
    return {
        "id": offer.id,
        "label": label_of(made),
        "text": change_text(made),
        "mine": offer.mine,
        "turn": game and turn_display(game),
    }


def _game_display(game: Game) -> Json:
    turn, turns = game.turn, _turns(game)
    return {
        "edition": game.deck.edition,
        "categories": deck_display(game.deck),
        "board": game.deck.board,
        "seats": [_seat_display(game, turn, name) for name in game.players],
        "holders": list(game.holders),
        "me": game.me,
        "token": my_token(game.setup),
        "namedToken": game.token,
        "table": game.table,
        "faceUp": list(form_of(game).face_up),
        **game.setup.house_rules,
        "hand": noted_hand(game),
        "placeIsSure": bool(sure_place(game) or room_just_entered(game)),
        "oneShow": game.setup.show_ends_round,
        "mostCards": LONGEST_QUESTION,
        "turn": turn_display(game),
        "over": why_over(game) if game.me or turn.winner else None,
        "turns": len(turns),
        "latestTurns": [played_display(each) for each in turns[-MAX_PLAYERS:]],
        "example": _example_display(dumps(game.at(0))),
    }


@lru_cache(maxsize=1)
def _example_display(header: str) -> Json:
    """It is slow to find, and the same after every turn."""
    return shorthand_example(loads(header))._asdict()


def _seat_display(game: Game, turn: Turn, name: str) -> Json:
    """`showersAfterMe` are those whose show, to this player's question, means that I passed."""
    setup = game.setup
    answerers = [other for other in setup.answering_order[name] if other not in turn.absent]

    def i_passed(shower: str) -> bool:
        return game.me in passers(setup, Suggestion(name, (), ((shower, None),)))

    return {
        "name": name,
        "size": game.hand_sizes[name],
        "followers": playing_after(setup, name, turn.out),
        "answerers": answerers,
        "showersAfterMe": list(filter(i_passed, answerers)),
    }


def _entries_display(game: Game) -> list[Json]:
    """Each event for the Log. `due` is whose turn it was, and `skipped` if another took it."""
    entries = entries_of(cited_by_turn(game))
    doubts = {doubt.event: doubt.text for doubt in doubts_in(game)}
    before = [None, *game.events]
    return [
        {
            "line": entry.line,
            "title": entry.title,
            "label": event_label(entry.event),
            "due": turn.player,
            "skipped": _is_out_of_turn(entry.event, before[index], turn),
            "doubt": doubts.get(index),
        }
        for index, (entry, turn) in enumerate(
            zip(entries, turns_before(game.setup, game.events), strict=True)
        )
    ]


def _is_out_of_turn(event: Event, before: Event | None, turn: Turn) -> bool:
    """A player's turn may go on with an accusation, or after a move with a suggestion."""
    if not isinstance(event, TurnEvent) or turn.player is None:
        return False
    asks = isinstance(event, Suggestion) and isinstance(before, Move) and before.to is not None
    goes_on = (asks or isinstance(event, Accusation)) and player_of(event) == turn.may_accuse
    return player_of(event) != turn.player and not goes_on


def _turns(game: Game) -> list[TurnEvent]:
    return [event for event in game.events if isinstance(event, TurnEvent)]
