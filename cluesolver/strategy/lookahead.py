"""What a question is worth in the race: my chance to win once everyone has heard its answer."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from cluesolver.engine import Array
from cluesolver.model.deck import room_of
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.bits import EVERY, any_of
from cluesolver.strategy.inference import Clue
from cluesolver.strategy.race import Danger, Race
from cluesolver.strategy.reading import Reading, envelopes_in
from cluesolver.strategy.scoring import Scored, in_order, score_questions
from cluesolver.strategy.seat import owner_of
from cluesolver.strategy.worlds import Worlds

_WORLDS = 768
_SHORTLIST = 14
_MOST_MOMENTS = 200
"""Questions times rivals, past which looking ahead takes too long."""
_PROOF_WEIGHT = 0.01
"""The chance of winning that a point of the score for a proof counts as."""
_ANY_QUESTION = 0.05
"""What even the worst question on the shortlist is taken to gain over asking none."""


def best_questions(reading: Reading, rooms: Sequence[str], rivals: str | None) -> list[Scored]:
    """Suggestions in the given rooms, best first: for the race, or else for a proof."""
    scored = score_questions(reading, rooms)
    if rivals != "careful" or reading.odds.solution:
        return scored
    race, setup = Race(reading, rivals), reading.game.setup
    shortlist = list(dict.fromkeys([*scored[:_SHORTLIST], *best_of_each_room(scored, 0)]))
    if not 0 < len(shortlist) * len(race.names) <= _MOST_MOMENTS:
        return scored
    reading.budget.check_time()
    questions = numbered(setup, [each.cards for each in shortlist])
    chances = winning_chances(reading, race, questions)
    gains = chances - chances.min() + _ANY_QUESTION
    scores = gains + _PROOF_WEIGHT * np.array([each.score for each in shortlist])
    return in_order(setup, questions, scores, 0.0)


def best_of_each_room(scored: list[Scored], fewest: int) -> list[Scored]:
    """The best in each room, and the next best overall if that makes too short a list."""
    chosen = set({room_of(each.cards): each for each in reversed(scored)}.values())
    for each in scored:
        if len(chosen) >= fewest:
            break
        chosen.add(each)
    return [each for each in scored if each in chosen]


def winning_chances(reading: Reading, race: Race, questions: Array) -> Array:
    """For each question, my chance to win.

    After each answer I take the better of accusing and waiting.
    """
    worlds = reading.worlds.picked(reading.likely(_WORLDS))
    answers = Answers(reading.game, questions, worlds.owners, reading.rng())
    danger = _danger_after(worlds, race, questions)
    deals = np.maximum(answers.total(), 1)
    chance = answers.tally(envelopes_in(worlds)[1]).max(axis=-1) / deals
    surviving = answers.total(danger.survival)
    pressure = answers.total(danger.survival * danger.pressure) / np.maximum(surviving, 1e-30)
    waiting = race.waiting(race.waiting_signs(chance, answers.doubts, surviving / deals, pressure))
    wins: Array = (answers.chances * np.maximum(chance, waiting)).sum(axis=1)
    return wins


def _danger_after(worlds: Worlds, race: Race, questions: Array) -> Danger:
    """Per question, the danger once the rivals have heard who passed and who showed."""
    setup, moments = worlds.setup, race.moments(worlds, len(questions))
    seen = np.tile(worlds.seen(race.moments(worlds)), (1, len(questions), 1))
    doubts, clues = worlds.doubts(moments, seen), worlds.clues(moments)
    asked = questions.repeat(len(race.seats), axis=0).T
    named = asked, np.arange(len(moments))
    reached = np.full((len(moments), worlds.held.shape[-1]), EVERY)
    for name in setup.answering_order[owner_of(worlds.game)]:
        holder = setup.holder_number[name]
        holds = any_of(worlds.held[holder][asked])
        doubts[holder][named] &= holds | ~reached
        clues.append(Clue(holder, named, holds & reached))
        if setup.show_ends_round:
            reached &= ~holds
    clues.sort(key=lambda clue: clue.holder)
    return race.danger(race.threat_signs(worlds, seen, doubts, clues))
