"""Checks a proof with the counting engine, which the prover does not use."""

from cluesolver import Claim, HasCount
from tests.support import fits, keeping


def can_hold(game, events, facts):
    trial = keeping(game, events)
    for fact in facts:
        if isinstance(fact, Claim):
            (trial.has if fact.has else trial.lacks)(fact.holder, fact.card)
        elif (fact.least or 0) > len(fact.cards):
            return False
        elif fact.cards:
            trial.add(fact)
    return fits(trial)


def opposite(fact):
    if isinstance(fact, HasCount):
        return HasCount(fact.holder, fact.cards, most=fact.least - 1)
    return Claim(fact.holder, fact.card, not fact.has)


def assert_minimal(game, events, facts):
    """The events cannot hold together with the facts, and can if any one of them is dropped."""
    assert not can_hold(game, events, facts)
    for dropped in events:
        assert can_hold(game, set(events) - {dropped}, facts)


def assert_each_step_follows(game, events, steps):
    supposed, in_force = [], {}
    for number, step in enumerate(steps, start=1):
        assert set(step.events) <= set(events)
        assert all(f"ine {line}" in step.text for line in step.lines)
        assert all(f"step {used}" in step.text for used in step.uses)
        assert all(in_force[used] <= set(supposed) for used in step.uses), "cites a closed case"
        cited = [fact for used in step.uses for fact in steps[used - 1].facts]
        if step.kind == "suppose":
            supposed.append(number)
        elif step.kind == "deduce":
            assert step.facts
            for fact in step.facts:
                assert not can_hold(game, step.events, [*cited, opposite(fact)]), step.text
        else:
            assert not can_hold(game, step.events, cited), step.text
        if step.kind == "refute":
            assert step.facts[0] == opposite(steps[supposed.pop() - 1].facts[0])
        in_force[number] = set(supposed)
    assert not supposed
    assert {index for step in steps for index in step.events} == set(events)


def assert_proves_solution(game, solution, events, steps):
    otherwise = HasCount("Envelope", solution, most=len(solution) - 1)
    assert_minimal(game, events, [otherwise])
    assert_each_step_follows(game, events, steps)
    assert {Claim("Envelope", card) for card in solution} <= set(steps[-1].facts)
    assert len({step.text for step in steps if not step.depth}) == sum(not s.depth for s in steps)


def assert_proves(game, explanation):
    goal = Claim(explanation.holder, explanation.card, explanation.mark == "must")
    assert_minimal(game, explanation.events, [opposite(goal)])
    assert_each_step_follows(game, explanation.events, explanation.steps)
    assert goal in explanation.steps[-1].facts
