"""The advice as a caller gets it: its fields, its JSON and its text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cluesolver.analysis import Candidate
from cluesolver.game.codec.results import JsonResult, Probability, in_json
from cluesolver.model.deck import room_of
from cluesolver.paragraphs import Paragraph, Row, laid_out
from cluesolver.strategy.gambling import Gamble, is_plausible, threat_lines
from cluesolver.strategy.suggestions import Question
from cluesolver.wording import Json, odds_text

THREATS_SHOWN = 2
_EXPLAINED = 3


@dataclass(frozen=True)
class Advice(JsonResult):
    """What to do on my turn. `str()` gives it as the command prints it."""

    accuse: tuple[str, ...] | None
    """The solution once it is proven. Never a guess."""
    best_guess: Candidate
    """The likeliest envelope by the plain odds. A float is an estimate."""
    suggestions: tuple[Question, ...]
    """Best first. The order is a hunch."""
    reachable: Mapping[str, int] | None = None
    """With a place: the steps to each room in reach, and 0 for one that takes no roll."""
    head_for: str | None = None
    """The room to walk towards, when none is in reach or none in reach is worth entering."""
    note: str | None = None
    """What to read first, such as that the game is over, or whether to roll."""
    over: bool = False
    """Someone has won or I am out, so that only `note` is worth showing."""
    estimated: bool = False
    """The deals were too many to count, so the odds that are otherwise exact are estimates."""
    gamble: Gamble | None = None
    """Whether to accuse on a guess. That is only ever `worth_it` while `may_gamble`."""
    threats: Mapping[str, Probability] | None = None
    """For each rival, the hunch that they accuse rightly on their next turn."""
    may_gamble: bool = False
    """It is my turn, and I have no question left to ask in it."""
    place: str | None = None
    """The room or square that the advice is from, as it was given or as the notes have it."""

    @in_json
    def _sampled(self) -> list[str]:
        estimates = ["best_guess"] if isinstance(self.best_guess.probability, float) else []
        if self.estimated:
            estimates.append("unanswered")
        if any(question.settles is not None for question in self.suggestions):
            estimates.append("settles")
        return ["order", "finishes", *estimates]

    @in_json
    def _hunches(self) -> list[str]:
        return ["order", "gamble", "threats"]

    def to_dict(self) -> Json:
        """The JSON of `cluesolver advise`."""
        fields = super().to_dict()
        if self.reachable is None:
            del fields["reachable"], fields["head_for"]
        return fields

    def __str__(self) -> str:
        return laid_out(advice_paragraphs(self))


def advice_paragraphs(advice: Advice, explained: int = _EXPLAINED) -> list[Paragraph]:
    """The advice in words, with reasons for the first few questions."""
    note = [Row(advice.note or "")]
    if advice.over:
        return [note]
    if advice.accuse:
        return [[Row(f"{', '.join(advice.accuse)}. The notes prove it.", "Accuse: "), *note]]
    cards, odds = advice.best_guess
    standing = [Row(f"{', '.join(cards)} ({odds_text(odds)})", "Best guess: ")]
    standing += map(Row, threat_lines(advice.threats or {})[:THREATS_SHOWN])
    if advice.gamble and advice.may_gamble and is_plausible(advice.gamble):
        standing.append(Row(advice.gamble.reason))
    return [note, list(_whereabouts(advice)), list(_asking(advice, explained)), standing]


def _whereabouts(advice: Advice) -> Iterator[Row]:
    if advice.place:
        yield Row(advice.place, "From: ")
    steps = [f"{room} {steps or '(no roll)'}" for room, steps in (advice.reachable or {}).items()]
    yield Row(", ".join(steps), "Steps: ")


def _asking(advice: Advice, explained: int) -> Iterator[Row]:
    """The best few questions with their reasons, and then the best in each other room."""
    if not advice.suggestions:
        heading = f" Head for the {advice.head_for}." if advice.head_for else ""
        yield Row(f"No room is in reach.{heading}")
        return
    if advice.suggestions[0].futile:
        yield Row("If you ask all the same:")
        explained = 1
    else:
        yield Row("Ask, best first (the order is a hunch):")
    listed: list[str] = []
    for question in advice.suggestions:
        room = room_of(question.cards)
        if len(listed) < explained or room not in listed:
            listed.append(room)
            yield Row(", ".join(question.cards), f"{len(listed):>3}. ")
            if len(listed) <= explained:
                silence = odds_text(question.unanswered)
                yield Row(f"{question.reason} Chance that nobody shows: {silence}.", "     ")
