"""A game in hindsight: when it was solved, and how good my questions were."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from typing import Annotated, NamedTuple

from cluesolver.analysis import Odds, policy
from cluesolver.errors import Contradiction, TooLargeError
from cluesolver.game import Game, entries_of, expect_game, worked_out
from cluesolver.game.codec.results import JsonResult, fields_to_dict, in_json
from cluesolver.game.turn import TurnEvent
from cluesolver.limits import Budget, interruptible
from cluesolver.model.events import Accusation, Suggestion, player_of
from cluesolver.model.names import UNHEARD
from cluesolver.notes.write import line_numbers
from cluesolver.paragraphs import Paragraph, Row, laid_out, titled
from cluesolver.reasons.citations import Citations, citations_of
from cluesolver.reasons.trust import trust_in
from cluesolver.reviews.chart import chart_svg, envelopes_text
from cluesolver.reviews.timeline import Moment, moments
from cluesolver.strategy.hindsight import Worth, compare_question, verdict
from cluesolver.wording import Json, counted, join

BITS_LEGEND = "Bits are estimates of how much doubt about the envelope an answer would remove."


class Hindsight(NamedTuple):
    """One of my questions beside the best one in that room, judged by what I knew before it."""

    event: int
    line: int
    asked: Worth
    best: Worth
    text: str
    """The verdict in words."""

    def to_dict(self) -> Json:
        """The comparison as plain JSON values."""
        return fields_to_dict(self)


@dataclass(frozen=True)
class Review(JsonResult):
    """How a case narrowed. `str()` tells it, and a notebook shows it with its chart."""

    solved_at: int | None
    """The index of the first event after which the solution was proven."""
    timeline: list[Moment]
    questions: list[Hindsight]
    my_turns_after: int | None
    """How many more suggestions I made. None without `me` or a solution."""
    summary: tuple[str, ...]
    """The findings as sentences."""
    stopped: Annotated[str | None, {"enum": [Contradiction.kind, TooLargeError.kind, None]}] = None
    """Why the timeline ends before the game does: `contradiction` or `too-large`."""
    _citations: Citations = field(default=Citations({}, {}), repr=False, compare=False)

    @property
    @in_json
    def solved_line(self) -> int | None:
        """The line of the event at `solved_at`."""
        return None if self.solved_at is None else self.timeline[self.solved_at].line

    @property
    @in_json
    def solution(self) -> tuple[str, ...] | None:
        """The envelope's cards, if the timeline proves them."""
        return self.timeline[-1].solution if self.timeline else None

    def to_svg(self) -> str:
        """A chart of the envelopes and the deals that remain after each event."""
        mine = [question.event for question in self.questions]
        return chart_svg(self.timeline, mine, self.solved_at, self._citations)

    def __str__(self) -> str:
        return laid_out(review_paragraphs(self))

    def _repr_html_(self) -> str:
        summary = f"<p>{escape(' '.join(self.summary))}</p>"
        items = "".join(f"<li>Line {q.line}: {escape(q.text)}</li>" for q in self.questions)
        questions = f"<ul>{items}</ul><p>{BITS_LEGEND}</p>" if items else ""
        return f'<div class="cluesolver">{summary}{self.to_svg()}{questions}</div>'


def review(game: Game, *, seed: int = 0, timeout: float | None = None) -> Review:
    """The timeline, when the solution was first proven, and each of my questions in hindsight.

    It goes as far as the notes fit and `timeout` allows, and `stopped` says if that fell short.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.hand("Ann", ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"])
    >>> _ = game.suggest("Ann", ["Green", "Wrench", "Lounge"], shows=None)
    >>> review(game).summary[0]
    'Line 6 proved the solution: Green, Wrench and Lounge.'
    """
    events = expect_game(game, "review").events
    whole = None if timeout is None else Budget(timeout)
    timeline: list[Moment] = []
    questions = []
    before = stopped = None
    try:
        for moment, odds in moments(game, whole):
            timeline.append(moment)
            if question := _in_hindsight(game, moment, before, seed, whole or Budget()):
                questions.append(question)
            before = odds
        if len(timeline) < len(events):
            stopped = Contradiction.kind
    except TooLargeError:
        if not timeline:
            raise
        stopped = TooLargeError.kind
    solved_at = next((moment.event for moment in timeline if moment.solution), None)
    later = None
    if solved_at is not None and game.me:
        later = sum(
            isinstance(e, Suggestion) and e.asker == game.me
            for e in interruptible(events[solved_at + 1 :])
        )
    summary = [*_findings(game, timeline, solved_at, later), *_caveats(game, timeline, stopped)]
    solution = timeline[-1].solution if timeline and not stopped else None
    if solution and not game.turn.winner:
        summary.append(trust_in(game, solution, whole or Budget()).text)
    citations = citations_of(game)
    return Review(solved_at, timeline, questions, later, tuple(summary), stopped, citations)


def review_paragraphs(result: Review) -> list[Paragraph]:
    left = [envelopes_text(moment) for moment in result.timeline]
    column = max(map(len, ["left", *left]))
    events = [
        Row(moment.text, f"{moment.line:>4}  {envelopes:>{column}}  ")
        for moment, envelopes in zip(result.timeline, left, strict=True)
    ]
    heading = Row("event", f"line  {'left':>{column}}  ")
    questions = [Row(each.text, f"{each.line:>4}  ") for each in result.questions]
    return [
        titled("The envelopes that were left after each line:", events and [heading, *events]),
        titled("Your questions:", questions and [*questions, Row(BITS_LEGEND)]),
        [Row(" ".join(result.summary))],
    ]


def _in_hindsight(
    game: Game, moment: Moment, before: Odds | None, seed: int, budget: Budget
) -> Hindsight | None:
    event = entries_of(game)[moment.event].event
    if not isinstance(event, Suggestion) or event.asker != game.me or UNHEARD in event.cards:
        return None
    earlier = game.at(moment.event)
    odds = before or worked_out(earlier, policy.best_odds, budget)
    asked, best = compare_question(earlier, odds, event.cards, seed=seed)
    text = verdict(earlier, odds, asked, best, taught=moment.deals != odds.deals)
    return Hindsight(moment.event, moment.line, asked, best, text)


def _findings(
    game: Game, timeline: list[Moment], solved_at: int | None, later: int | None
) -> list[str]:
    if not timeline:
        return [] if game.events else ["Nothing has been noted yet."]
    cite = citations_of(game).of
    if solved_at is None:
        last = timeline[-1]
        left = ("" if last.envelopes_exact else "at most ") + counted(last.envelopes, "envelope")
        ending = ", so the solution is not proven" if len(timeline) == len(game.events) else ""
        return [f"{cite(last.line, first=True)} leaves {left}{ending}."]
    moment, event = timeline[solved_at], game.events[solved_at]
    cards = join(moment.solution or ())
    if isinstance(event, Accusation) and event.correct:
        return [
            f"These notes had no proof until {event.accuser} won on {cite(moment.line)}: {cards}."
        ]
    if isinstance(event, Accusation) and event.accuser == game.me:
        return [f"Your own wrong accusation, on {cite(moment.line)}, proved the solution: {cards}."]
    found = [f"{cite(moment.line, first=True)} proved the solution: {cards}."]
    if chance := _first_chance_to_accuse(game, solved_at):
        found.append(chance)
    if later:
        found.append(f"You asked {counted(later, 'more question')} after the proof.")
    return found


def _first_chance_to_accuse(game: Game, solved_at: int) -> str | None:
    turn = game.at(solved_at + 1).turn
    if not game.me or game.me in turn.out or turn.winner:
        return None
    if turn.may_accuse == game.me:
        return "You could have accused at once."
    later = zip(game.events[solved_at + 1 :], line_numbers(game)[solved_at + 1 :], strict=True)
    for event, line in interruptible(later):
        if isinstance(event, TurnEvent) and player_of(event) == game.me:
            return f"You could first have accused on {citations_of(game).of(line)}, your next turn."
    if winner := game.turn.winner:
        return f"{winner} won before your turn came."
    return "You can accuse on your next turn."


def _caveats(game: Game, timeline: list[Moment], stopped: str | None) -> list[str]:
    caveats, cite = [], citations_of(game).of
    if stopped == Contradiction.kind:
        line = line_numbers(game)[len(timeline)]
        caveats.append(
            f"No deal fits the notes up to {cite(line)}, so the review stops before it. "
            "The slip may be there or earlier."
        )
    elif stopped:
        caveats.append(f"Gave up after {cite(timeline[-1].line)}: too large for the time allowed.")
    if estimated := sum(moment.estimated for moment in timeline):
        caveats.append(
            f"After {counted(estimated, 'event')} the deals were too many to count, "
            "so those figures are estimates."
        )
    return caveats
