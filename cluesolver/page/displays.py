"""What the page draws without solving, worked out here so that it needs no rule of the game.

Names are values in lists and never keys, since JavaScript reorders keys that look like numbers.
"""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.analysis.constraints import passers
from cluesolver.game import Game, doubts_in, entries_of
from cluesolver.game.turn import Turn, TurnEvent, my_token, playing_after, turns_before
from cluesolver.limits import MAX_PLAYERS
from cluesolver.model.deck import Deck, card_index, suspects_of
from cluesolver.model.events import Accusation, Event, Hand, Has, Move, Suggestion, player_of
from cluesolver.model.named_cards import LONGEST_QUESTION
from cluesolver.page.wording import in_page_words, title_of
from cluesolver.reasons.citations import cited_by_turn
from cluesolver.session.changes import event_label
from cluesolver.session.examples import shorthand_example
from cluesolver.session.journal import Offer, Standing
from cluesolver.session.mending import table_of
from cluesolver.session.snapshot import snapshot_of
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


def standing_display(standing: Standing) -> Json:
    seen = standing.snapshot
    return {
        "gameId": standing.game_id,
        "version": seen.version,
        "blank": seen.is_blank,
        "title": title_of(seen.lines),
        "lines": list(seen.lines),
        "errors": [{"line": error.line, "text": error.message} for error in seen.errors],
        "undo": standing.undo and _offer_display(standing.undo),
        "redo": standing.redo and _offer_display(standing.redo),
        "game": seen.game and _game_display(seen.game),
    }


def listed_display(standing: Standing) -> Json:
    game = standing.snapshot.game
    return {
        "version": standing.snapshot.version,
        "title": title_of(standing.snapshot.lines),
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


def setup_display(game: Game) -> Json:
    return {
        "edition": game.deck.edition,
        "categories": deck_display(game.deck),
        "board": game.deck.board,
        "seats": [{"name": name, "size": size} for name, size in game.hand_sizes.items()],
        "holders": list(game.holders),
        "me": game.me,
        "token": my_token(game.setup),
        "table": game.table,
        **game.setup.house_rules,
    }


def _offer_display(offer: Offer) -> Json:
    """`turn` is how the table will then stand, which the page shows before the change is saved."""
    game = snapshot_of(offer.outcome).game
    return {
        "id": offer.id,
        "label": offer.label,
        "text": in_page_words(offer.text),
        "mine": offer.mine,
        "turn": game and turn_display(game),
    }


def _game_display(game: Game) -> Json:
    turn, turns = game.turn, _turns(game)
    return setup_display(game) | {
        "seats": [_seat_display(game, turn, name) for name in game.players],
        "hand": noted_hand(game),
        "seenCards": [{"holder": holder, "card": card} for holder, card in _seen_cards(game)],
        "placeIsSure": bool(sure_place(game) or room_just_entered(game)),
        "oneShow": game.setup.show_ends_round,
        "mostCards": LONGEST_QUESTION,
        "setupVersion": table_of(game).version,
        "turn": turn_display(game),
        "over": why_over(game) if game.me or turn.winner else None,
        "turns": len(turns),
        "latestTurns": [played_display(each) for each in turns[-MAX_PLAYERS:]],
        "entries": _entries_display(game),
        "example": shorthand_example(game)._asdict(),
    }


def _seen_cards(game: Game) -> Iterator[tuple[str, str]]:
    """Each holder and card that the notes name outright."""
    for event in game.events:
        if isinstance(event, Has | Hand):
            yield from ((event.holder, card) for card in event.cards)
        elif isinstance(event, Suggestion):
            yield from ((player, card) for player, card in event.shows if card)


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
    return [
        {
            "line": entry.line,
            "title": entry.title,
            "label": event_label(entry.event),
            "due": turn.player,
            "skipped": _is_out_of_turn(entry.event, turn),
            "doubt": doubts.get(index),
        }
        for index, (entry, turn) in enumerate(
            zip(entries, turns_before(game.setup, game.events), strict=True)
        )
    ]


def _is_out_of_turn(event: Event, turn: Turn) -> bool:
    if not isinstance(event, TurnEvent) or turn.player is None:
        return False
    goes_on = isinstance(event, Accusation) and event.accuser == turn.may_accuse
    return player_of(event) != turn.player and not goes_on


def _turns(game: Game) -> list[TurnEvent]:
    return [event for event in game.events if isinstance(event, TurnEvent)]
