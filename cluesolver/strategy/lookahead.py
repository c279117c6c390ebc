"""A question's score in the race: my chance to win once everyone has heard its answer."""

from __future__ import annotations

import numpy as np

from cluesolver.analysis.odds import envelopes_in
from cluesolver.engine import Array
from cluesolver.limits import Budget
from cluesolver.model.deck import room_of
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.hunch.bits import EVERY, any_of
from cluesolver.strategy.hunch.inference import HeardShow
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.hunch.worlds import Worlds
from cluesolver.strategy.race import Danger, Race
from cluesolver.strategy.scoring import Scored, in_order
from cluesolver.strategy.seat import answerers

# These three bound the time that looking ahead takes.
_WORLDS = 768
_SHORTLIST = 14
_MOST_VIEWPOINTS = 200
"""Questions times rivals."""

_PROOF_WEIGHT = 0.01
"""The chance of winning that a point of the score for a proof counts as. It is about the sampling
error of the chances, so it decides only between questions that they cannot tell apart."""
_ANY_QUESTION = 0.05
"""What the worst question on the shortlist is taken to gain over asking none. Without it, a sure
room with that question would rank below a room that I can hardly reach."""


def ranked_for_the_race(
    reading: TableReading, scored: list[Scored], rivals: str | None
) -> list[Scored]:
    """The best of the questions for a proof, ranked again if the rivals are a danger."""
    if rivals != "careful" or reading.odds.solution:
        return scored
    race, setup = Race(reading, rivals), reading.game.setup
    shortlist = list(dict.fromkeys([*scored[:_SHORTLIST], *best_of_each_room(scored, 0)]))
    if not 0 < len(shortlist) * len(race.names) <= _MOST_VIEWPOINTS:
        return scored
    Budget().check_time()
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


def winning_chances(reading: TableReading, race: Race, questions: Array) -> Array:
    """For each question, my chance to win.

    After each answer I take the better of accusing and waiting.
    """
    worlds = reading.worlds.picked(reading.resampled(_WORLDS))
    answers = Answers(reading.game, questions, worlds.owners, reading.rng())
    danger = _danger_after(worlds, race, questions)
    deals = np.maximum(answers.total(), 1)
    chance = answers.tally(envelopes_in(worlds.setup, worlds.owners)[1]).max(axis=-1) / deals
    surviving = answers.total(danger.survival)
    pressure = answers.total(danger.survival * danger.pressure) / np.maximum(surviving, 1e-30)
    waiting = race.waiting(
        race.waiting_features(chance, answers.entropies, surviving / deals, pressure)
    )
    wins: Array = (answers.chances * np.maximum(chance, waiting)).sum(axis=1)
    return wins


def _danger_after(worlds: Worlds, race: Race, questions: Array) -> Danger:
    """Per question, the danger once the rivals have heard who passed and who showed."""
    setup, viewpoints = worlds.setup, race.viewpoints(worlds, len(questions))
    seen = np.tile(worlds.seen(race.viewpoints(worlds)), (1, len(questions), 1))
    open_cells, shows = worlds.open_cells(viewpoints, seen), worlds.shows(viewpoints)
    asked = questions.repeat(len(race.seats), axis=0).T
    named = asked, np.arange(len(viewpoints))
    reached = np.full((len(viewpoints), worlds.held.shape[-1]), EVERY)
    for name in answerers(worlds.game):
        holder = setup.holder_number[name]
        holds = any_of(worlds.held[holder][asked])
        open_cells[holder][named] &= holds | ~reached
        shows.append(HeardShow(holder, named, holds & reached))
        if setup.show_ends_round:
            reached &= ~holds
    shows.sort(key=lambda show: show.holder)
    return race.danger(race.threat_features(worlds, seen, open_cells, shows))
