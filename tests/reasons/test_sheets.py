"""A player's own sheet: its stray mark, what it missed, and help without spoilers."""

import json
import re
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from cluesolver import (
    ClueError,
    Contradiction,
    HasAny,
    check,
    explain,
    hints,
    loads,
    read_sheet,
    robust_odds,
)
from cluesolver.api.coaching import next_hint
from cluesolver.engine import search
from cluesolver.reasons.coaching import check_without_spoilers
from cluesolver.reasons.missed import told_marks
from tests.brute_force import fitting_deals
from tests.reasons.slipping import replaced
from tests.sheets import random_sheet, separated
from tests.support import ROOT, THREE_PLAYERS, fits, run_command
from tests.tiny_games import tiny_games

SHEETS = ROOT / "tests" / "data" / "sheets"
CANDLESTICK = THREE_PLAYERS + "Bob suggests Peacock, Candlestick, Ballroom: Cat shows\n"
SOLVED = THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: nobody shows\n"


def sheet(name):
    return read_sheet((SHEETS / name).read_bytes())


def test_the_stray_cross_comes_first_and_is_called_by_its_cell():
    game = sheet("stray-cross.csv")
    result = check(game)
    assert (result.slips[0].cells, result.slips[0].replacements) == (
        (("Eve", "Conservatory"),),
        (None,),
    )
    assert result.slips[0].text.startswith("Your cross for Eve and Conservatory")
    assert all(fits(replaced(game, slip)) for slip in result.slips if slip.events)
    assert not re.search(r"\blines? \d", str(result), re.I)


def test_a_whole_ticked_hand_ranks_as_mine_does():
    rows = random_sheet(0)[1]
    row = next(row for row in rows if row[1:3] == ["✓", ""])
    row[2] = "✓"
    game = read_sheet(separated(rows))
    assert (game.me, check(game).slips[0].cells) == (None, (("Bob", row[0]),))


def test_a_show_of_three_cards_of_my_whole_hand_is_likelier_wrong_than_my_hand():
    game = sheet("show-numbers.csv")
    odds = robust_odds(game)
    index, doubt = next(iter(odds.doubts.items()))
    assert game.events[index] == HasAny("Bob", ("Peacock", "Rope", "Ballroom"))
    assert doubt > 0.75
    assert odds.probability("Ann", "Peacock") > 0.9


def test_a_mark_moves_only_to_a_column_that_the_sheet_has():
    slips = check(sheet("stray-cross.csv")).slips
    moved_to = {event.holder for slip in slips for event in slip.replacements if event is not None}
    assert moved_to == {"Dan", "Eve"}


def test_the_next_row_is_that_of_the_sheet_and_not_of_the_deck():
    game = read_sheet("Card,Ann,Bob,Cat\nHall,,,\nRope,y,y,\nWhite,,,\nWrench,,,")
    fixes = [slip.replacements[0] for slip in check(game).slips if slip.replacements]
    assert (
        {"Rope"}
        < {event.cards[0] for event in fixes if event is not None}
        <= {"Hall", "Rope", "White"}
    )


def test_no_reason_for_a_sheet_cites_a_line():
    game = sheet("clean.csv")
    said = [
        str(explain(game, holder, card)) for holder in game.holders for card in game.deck.cards[::4]
    ]
    assert not re.search(r"\blines? \d", " ".join([*said, str(check(game))]), re.I)


def test_a_list_of_crosses_can_lose_one_card():
    notes = (
        THREE_PLAYERS
        + "Bob lacks Green, Dagger, White\nAnn suggests White, Rope, Hall: Bob shows White"
    )
    slip = next(each for each in check(loads(notes)).slips if each.events == (1,))
    assert (slip.fix, slip.cells) == (("Bob lacks Green, Dagger",), (("Bob", "White"),))


@settings(max_examples=60)
@given(tiny_games(true_events=True))
def test_missed_marks_and_hints_against_brute_force(game):
    deals, first = fitting_deals(game), game.deck.cards[0]
    game.claim(game.players[0], first, has=first in deals[0][game.players[0]])
    made = {(e.holder, e.card, e.has) for e in game.events if hasattr(e, "card")}
    told = {(holder, card, mark == "must") for holder, card, mark in told_marks(game)}
    assert all((card in deal[holder]) == has for holder, card, has in told for deal in deals)
    cells = [(holder, card) for holder in game.holders for card in game.deck.cards]
    ticks = [(h, c, True) for h, c in cells if all(c in deal[h] for deal in deals)]
    crosses = [(h, c, False) for h, c in cells if not any(c in deal[h] for deal in deals)]
    crosses = [cross for cross in crosses if cross[1] not in [tick[1] for tick in ticks]]
    expected = [mark for mark in ticks + crosses if mark not in made | told]
    assert [(h, c, mark == "must") for h, c, mark in check(game).missed] == expected
    found = hints(game)
    assert sorted((h.holder, h.card, h.mark == "must") for h in found) == sorted(expected)
    assert all(h.card in h.nudges[2] and h.card not in h.nudges[0] + h.nudges[1] for h in found)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_following_the_hints_fills_in_every_proven_tick(seed):
    game = read_sheet(separated(random_sheet(seed)[1]))
    solved = game.solve()
    while mark := next_hint(game, 3).mark:
        (game.has if mark.mark == "must" else game.lacks)(mark.holder, mark.card)
    ticked = {(e.holder, e.cards[0]) for e in game.events if type(e).__name__ == "Has"}
    assert ticked == {(holder, card) for holder in game.holders for card in solved.must(holder)}


def test_the_easiest_deduction_comes_first():
    passes = "Ann suggests Plum, Rope, Kitchen: nobody shows"
    cells = [(hint.holder, hint.card) for hint in hints(loads(CANDLESTICK + passes))]
    assert set(cells) == {("Cat", "Candlestick"), ("Envelope", "Kitchen")} | {
        ("Envelope", room)
        for room in ("Conservatory", "Dining Room", "Billiard Room", "Library", "Lounge")
    }
    assert cells.index(("Envelope", "Kitchen")) < cells.index(("Envelope", "Library"))


@pytest.mark.parametrize("pencilled", ["", "Bob lacks Plum?"])
def test_what_i_was_told_counts_as_filled_in(pencilled):
    game = loads(f"{THREE_PLAYERS}Ann suggests Green, Dagger, Hall: Cat shows Green\n{pencilled}")
    ticks = {(holder, card) for holder, card, mark in told_marks(game) if mark == "must"}
    assert ticks == {("Cat", "Green"), *(("Ann", card) for card in game.events[0].cards)}
    assert [(hint.holder, hint.card) for hint in hints(game)] == [("Bob", "Dagger")]
    assert check_without_spoilers(game).more_marks == 1


def test_an_empty_notepad_is_not_praised():
    game = loads(THREE_PLAYERS)
    said = " ".join([*check_without_spoilers(game).sentences, next_hint(game).text])
    assert "every mark" not in said
    assert "Your marks" not in said


def test_no_proof_is_built_without_spoilers():
    game = loads(CANDLESTICK + "Bob has Plum?\nBob has Green?")
    with patch("cluesolver.reasons.claims.proven", side_effect=AssertionError):
        verdict = check_without_spoilers(game)
    assert (verdict.wrong, verdict.unproven) == (1, 1)


def test_beside_a_log_each_mark_and_show_is_judged():
    grid = "Card,Bob,Cat\nPeacock,2,1\nCandlestick,2,✓1\nBallroom,2,1\n"
    grid += "Green,3,x\nWrench,3\nStudy,3\nRope,✓"
    game = read_sheet(grid, game=loads(CANDLESTICK))
    result = check(game)
    verdicts = {result._citations.of(each.line): each.verdict for each in result.claims}
    assert verdicts == {
        "your tick for Cat and Candlestick": "follows",
        "your cross for Cat and Green": "unproven",
        "your tick for Bob and Rope": "wrong",
        "your show 1 for Cat": "follows",
        "your show 2 for Bob": "wrong",
        "your show 3 for Bob": "unproven",
    }
    assert result.claims[-1].probability == game.chance(
        game.copy().has_any("Bob", ["Green", "Wrench"])
    )


@pytest.mark.parametrize(
    "game",
    [
        sheet("clean.csv"),
        sheet("stray-cross.csv"),
        loads(SOLVED + "Bob has Green?\nCat has White?"),
        loads(SOLVED + "Bob has Green"),
    ],
)
def test_without_spoilers_no_card_is_named(game):
    said = json.dumps(check_without_spoilers(game).to_dict())
    try:
        said += json.dumps(next_hint(game, 2).to_dict())
    except Contradiction as error:
        said += str(error)
    assert [card for card in game.deck.cards if card in said] == []


@pytest.mark.slow
def test_the_commands_keep_the_secret_and_never_write_a_grid(tmp_path):
    reply = json.loads(run_command("check", "-", "--no-spoilers", "--json", stdin=SOLVED).stdout)
    assert (reply["sound"], reply["solvable"], reply["more_marks"] > 2) == (True, True, True)
    assert "Cat has Candlestick" in run_command("hint", "-", "--level", 3, stdin=CANDLESTICK).stdout
    grid = tmp_path / "mine.csv"
    grid.write_bytes(content := (SHEETS / "stray-cross.csv").read_bytes())
    for command in (
        ["check", "--fix", 1],
        ["play"],
        ["sheet", "-o", grid],
        ["review", "--plot", grid],
    ):
        done = run_command(command[0], grid, *command[1:], stdin="b has rope\n")
        assert (done.returncode in (1, 2), grid.read_bytes()) == (True, content), command
    clean = SHEETS / "clean.csv"
    assert run_command("review", clean, "--plot", grid).returncode == 2
    assert grid.read_bytes() == content


def test_a_second_engine_confirms_the_solution_or_we_own_the_fault():
    assert check(loads(SOLVED)).confirmed
    assert "python-constraint, confirms it" in str(check(loads(SOLVED)))
    disagreeing = patch.object(search, "has_a_deal", return_value=True)
    with disagreeing, pytest.raises(ClueError, match="our fault") as caught:
        check(loads(SOLVED))
    assert "Green" not in str(caught.value)


def test_a_repeated_line_is_no_second_witness():
    again = SOLVED + SOLVED.splitlines()[-1]
    assert [each.player for each in check(loads(again)).single_passes] == ["Bob", "Cat"]
