"""A review finds the line that solved the case, judges my questions, and draws a chart."""

import itertools
from importlib import import_module
from xml.etree import ElementTree

import pytest

from cluesolver import Game, TooLargeError, advise, load, loads, review
from cluesolver.reviews.chart import panels_of
from cluesolver.strategy.hindsight import compare_question, verdict
from tests.random_games import random_game
from tests.support import EXAMPLES, THREE_PLAYERS

SVG = "{http://www.w3.org/2000/svg}"
SOLVED_EARLY = (
    THREE_PLAYERS
    + """\
Ann suggests Peacock, Rope, Hall: nobody shows
Ann suggests Green, Wrench, Lounge: nobody shows
Bob suggests White, Dagger, Lounge: Cat shows
Ann suggests White, Dagger, Kitchen: Bob shows Kitchen
Ann accuses Green, Wrench, Lounge: right
"""
)


def test_the_line_that_proved_the_solution_and_the_turns_after_it():
    reviewed = review(loads(SOLVED_EARLY))
    assert (reviewed.solved_at, reviewed.solved_line, reviewed.my_turns_after) == (2, 6, 1)
    assert reviewed.summary == (
        "Line 6 proved the solution: Green, Wrench and Lounge.",
        "You could have accused at once.",
        "You asked 1 more question after the proof.",
    )


@pytest.mark.parametrize(
    ("then", "said"),
    [
        ("", "You can accuse on your next turn."),
        (
            "Cat moves to H9\nAnn moves to H9\n",
            "You could first have accused on line 8, your next turn.",
        ),
        ("Cat accuses Green, Wrench, Lounge: right\n", "Cat won before your turn came."),
    ],
)
def test_a_proof_on_a_rivals_turn_waits_for_mine(then, said):
    proof = "Bob lacks Green, Wrench, Lounge\nBob suggests Green, Wrench, Lounge: nobody shows\n"
    assert review(loads(THREE_PLAYERS + proof + then)).summary[1] == said


def test_a_question_that_taught_nothing_is_never_praised():
    wasted, _, late = review(loads(SOLVED_EARLY)).questions
    assert "only what you knew" in wasted.text
    assert "solved already" in late.text
    repeated = "Ann suggests Green, Dagger, Lounge: Bob shows Green\n" * 2
    assert "as good as any" not in review(loads(THREE_PLAYERS + repeated)).questions[-1].text


def test_a_card_that_was_ruled_out_is_named_with_a_better_question():
    notes = "Cat has Green\nAnn suggests Green, Rope, Lounge: Bob shows Lounge\n"
    (question,) = review(loads(THREE_PLAYERS + notes)).questions
    assert "you had ruled out Green already" in question.text
    assert ", ".join(question.best.cards) in question.text


@pytest.mark.parametrize("options", [{}, {"rivals": "casual", "place": "Hall"}])
@pytest.mark.parametrize("seed", range(3))
def test_the_advice_is_never_marked_down(seed, options):
    game, _ = random_game(seed, turns=6 + 5 * seed)
    odds = game.solve()
    best_by_room = {q.cards[-1]: q for q in reversed(advise(game, **options).suggestions)}
    for question in best_by_room.values():
        asked, best = compare_question(game, odds, question.cards)
        text = verdict(game, odds, asked, best, taught=True)
        assert best == asked or ", ".join(best.cards) not in text


def test_each_of_my_questions_stands_beside_the_best_in_its_room():
    wasted, good, late = review(loads(SOLVED_EARLY)).questions
    assert [question.line for question in (wasted, good, late)] == [5, 6, 8]
    assert wasted.asked.bits == pytest.approx(0, abs=0.02), "all three cards are mine"
    assert wasted.best.cards[-1] == "Hall"
    assert wasted.best.bits > 0.3
    assert "as good as any" not in wasted.text
    assert good.best.bits >= good.asked.bits > 0.3
    assert late.best.bits == pytest.approx(0)


def test_an_onlooker_has_no_questions_and_learns_from_the_winner():
    reviewed = review(loads(SOLVED_EARLY).public())
    assert (reviewed.questions, reviewed.my_turns_after, reviewed.solved_at) == ([], None, 4)
    assert "no proof until Ann won" in reviewed.summary[0]


def test_a_question_before_any_other_event():
    game = Game(["Ann", "Bob", "Cat"], me="Ann")
    game.suggest("Ann", ["Plum", "Rope", "Hall"], shows={"Bob": "Rope"})
    assert [question.event for question in review(game).questions] == [0]


@pytest.mark.parametrize(("more", "fitting"), [("", 0), ("Bob has Plum\nBob has White\n", 1)])
def test_contradictory_notes_name_the_line_where_the_review_stops(more, fitting):
    text = THREE_PLAYERS + more if more else "players: Ann, Bob\nEnvelope has Plum, Green\n"
    reviewed = review(loads(text))
    assert (reviewed.stopped, len(reviewed.timeline)) == ("contradiction", fitting)
    assert f"up to line {5 if more else 2}," in str(reviewed)
    ElementTree.fromstring(reviewed.to_svg())


def test_giving_up_is_said_and_what_was_done_is_kept(monkeypatch):
    module = import_module("cluesolver.reviews.review")
    all_moments = module.moments

    def two_moments(game, budget):
        yield from itertools.islice(all_moments(game, budget), 2)
        raise TooLargeError("Gave up.")

    with pytest.raises(TooLargeError):
        review(loads(SOLVED_EARLY), timeout=0)
    monkeypatch.setattr(module, "moments", two_moments)
    reviewed = review(loads(SOLVED_EARLY))
    assert (reviewed.stopped, len(reviewed.timeline)) == ("too-large", 2)
    assert "Gave up after line 5" in reviewed.summary[-1]
    assert "not proven" not in str(reviewed)


def test_the_curve_falls_as_the_envelopes_do_and_ends_on_the_floor():
    reviewed = review(load(EXAMPLES / "neller-course.clue"))
    panel = panels_of(reviewed.timeline)[0]
    pairs = zip(
        itertools.pairwise(reviewed.timeline), itertools.pairwise(panel.points), strict=True
    )
    for (earlier, later), (left, right) in pairs:
        assert left.x < right.x
        assert (left.y < right.y) == (earlier.envelopes > later.envelopes)
    assert (panel.points[0].y, panel.points[-1].y) == (panel.top, panel.bottom)


def test_names_stay_text_in_the_chart_and_the_notebook():
    name = "<script>&]]>\uffff"
    reviewed = review(loads(SOLVED_EARLY).renamed({"Ann": name}))
    chart = ElementTree.fromstring(reviewed.to_svg())
    titles = [title.text for title in chart.iter(f"{SVG}title")]
    assert len(titles) == len(reviewed.timeline)
    assert name[:-1] in titles[0]
    assert "<script" not in reviewed._repr_html_()
    assert "<svg" in reviewed._repr_html_()


def test_a_question_with_an_unheard_card_is_not_judged():
    assert review(loads(THREE_PLAYERS + "Ann suggests ?, Rope, Hall: Bob shows\n")).questions == []
