"""What a seat or a spectator has witnessed of a match, in words."""

from __future__ import annotations

from dataclasses import dataclass

from cluesolver.game.codec.results import JsonResult
from cluesolver.game.witness import witnessed
from cluesolver.model.events import Has, Suggestion
from cluesolver.model.names import ENVELOPE
from cluesolver.play.seating import Seating
from cluesolver.play.state import Action, Kind, State
from cluesolver.wording import join


@dataclass(frozen=True)
class Happening(JsonResult):
    """One thing that happened, as one seat saw it. All feeds of a match are equally long."""

    kind: Kind
    player: str
    text: str
    cards: tuple[str, ...]
    """The cards that were named, or the card that was shown if this seat saw it."""

    def __str__(self) -> str:
        return self.text


def happening(seating: Seating, state: State, action: Action, witness: str | None) -> Happening:
    kind, player, words, _ = action
    cards = words if kind in ("suggestion", "accusation") else ()
    match kind:
        case "roll":
            text = f"rolls {words[0]}"
        case "move":
            text = f"moves to {'the ' * (words[0] in seating.setup.card_bit)}{words[0]}"
        case "clue":
            text = f"draws a Clue card: {_clue_text(seating, words[0])}"
        case "suggestion":
            text = f"suggests {join(cards)}"
        case "accusation":
            verdict = "wins" if cards == seating.deal[ENVELOPE] else "is wrong"
            text = f"accuses {join(cards)}, and {verdict}"
        case "show" | "reveal":
            cards = _cards_seen(state, action, witness)
            shown = cards[0] if cards else "a card"
            text = f"shows {words[0]} {shown}" if words else f"reveals {shown}"
        case "pass":
            text = "passes"
        case "resignation":
            text = "resigns"
    return Happening(kind, player, f"{player} {text}.", cards)


def _clue_text(seating: Seating, wanted: str) -> str:
    if wanted not in seating.setup.card_bit:
        return wanted
    is_held = any(wanted in seating.deal[name] for name in seating.setup.players)
    return f"whoever has {wanted} reveals it" + ("" if is_held else ". Nobody does")


def _cards_seen(state: State, action: Action, witness: str | None) -> tuple[str, ...]:
    if action.event is not None and action.event < len(state.events):
        event = state.events[action.event]
    else:
        assert state.asking is not None
        event = Suggestion(state.player, state.asking.cards, state.asking.shows)
    seen = witnessed(event, witness)
    if isinstance(seen, Suggestion):
        return tuple(card for name, card in seen.shows if card and name == action.player)
    return seen.cards if isinstance(seen, Has) else ()
