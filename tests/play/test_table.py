"""Whole modern games: each seat's notes against the referee, and what a host needs of a match."""

import json
from dataclasses import replace
from random import Random

import pytest

from cluesolver import (
    Accusation,
    Ask,
    Hand,
    InputError,
    Match,
    Move,
    Rules,
    Suggestion,
    play_game,
)
from cluesolver.play.state import Phase
from tests.play.random_play import DEAL, PLAYERS, TABLES, random_answer, states_of
from tests.support import run_command

MODERN = [
    Rules(clue_cards=True, max_rounds=12),
    Rules("orchid", clue_cards=True, dice=1, table=2, face_up=True, max_rounds=12),
    Rules(clue_cards=True, order="chosen", max_rounds=8),
    Rules("master-detective", clue_cards=True, max_rounds=6),
]
BOARDLESS = Rules(board=False)


def untidy(match, rng):
    """As `states_of`, with the odd resignation and early accusation."""
    while match.pending:
        yield match
        luck, staying = rng.random(), set(match.players) - set(match.to_dict()["resigned"])
        if luck < 0.01 and staying:
            match.resign(rng.choice(sorted(staying)))
        elif luck < 0.02 and match.pending.kind != "show":
            match.accuse([rng.choice(cards) for cards in match.rules.deck.categories.values()])
        else:
            match.apply(random_answer(match, rng))
    yield match


@pytest.mark.parametrize("rules", MODERN)
@pytest.mark.parametrize("seed", range(4))
def test_every_seats_turn_agrees_with_the_referee(rules, seed):
    players = [*PLAYERS, "Dan"]
    for match in untidy(Match(players, rules=rules, seed=seed), Random(seed)):
        state = match._state
        for name in players:
            view = match.view(name)
            turn = view.notes.turn
            assert (set(turn.out), turn.winner) == (state.out, state.winner)
            if state.phase is Phase.ACCUSE:
                assert turn.may_accuse == view.turn
            elif state.phase is not Phase.OVER:
                assert turn.player == view.turn
            if view.token and state.phase is Phase.START and name not in state.out:
                assert (turn.place or turn.start) == view.places[view.token]
                assert turn.pulled == (view.token in state.pulled)


@pytest.mark.parametrize("rules", MODERN)
@pytest.mark.parametrize("seed", range(4))
def test_the_full_record_as_a_seat_saw_it_is_that_seats_notes(rules, seed):
    *_, match = untidy(Match(PLAYERS, rules=rules, seed=seed), Random(seed))
    record, deal = match.outcome.notes[0].public().at(int(rules.face_up)), match.outcome.deal
    for event in match._state.events:
        record.add(event)
    for notes in match.outcome.notes:
        assert record.seen_by(notes.me, deal).events == notes.events
        assert notes.public().events == record.public().events
        solved = notes.solve()
        assert all(card not in solved.cant(h) for h, cards in deal.items() for card in cards)


def test_every_kind_of_clue_card_is_drawn():
    match = Match(PLAYERS, rules=Rules(clue_cards=True, board=False, max_rounds=200), seed=1)
    while match.pending:
        match.apply(None)
    texts = [each.text for each in match.feed() if each.kind == "clue"]
    assert len(texts) / match.outcome.turns == pytest.approx(1 / 6, abs=0.04)
    for kind in ("Nobody does", "everyone reveals", "one player reveals", "to the next player"):
        assert any(kind in text for text in texts)


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["novice", "careful", "expert", "gambler"])
def test_the_bots_play_with_clue_cards(bot):
    outcome = play_game([bot, "careful", bot], rules=Rules(clue_cards=True), seed=3)
    assert outcome.notes[0].turn.winner == outcome.winner_name is not None


def test_released_rules_note_only_the_released_kinds():
    *_, match = states_of(Match(PLAYERS, rules=Rules(max_rounds=20), seed=0), Random(0))
    notes = match.outcome.notes[0]
    assert {type(event) for event in notes.events} <= {Hand, Suggestion, Accusation}
    assert notes.token is None


@pytest.mark.parametrize("rules", TABLES)
def test_a_feed_only_grows_and_outlasts_storage(rules):
    feeds = dict.fromkeys([None, *PLAYERS], ())
    for match in untidy(Match(PLAYERS, rules=rules, seed=2), Random(2)):
        restored = Match.from_dict(json.loads(json.dumps(match.to_dict())))
        assert restored.pending == match.pending
        for name, earlier in feeds.items():
            feeds[name] = (*earlier, *match.feed(name, since=len(earlier)))
            assert list(feeds[name]) == restored.feed(name)
    assert len(set(map(len, feeds.values()))) == 1


def test_only_the_asker_and_the_shower_learn_the_card():
    match = Match(PLAYERS, rules=BOARDLESS, deal=DEAL)
    match.apply(["Plum", "Dagger", "Study"])
    assert [each.text for each in match.feed()] == [
        "Zoë suggests Plum, Dagger and Study.",
        "Bob passes.",
    ]
    match.apply("knife")
    told = {name: match.feed(name, since=2)[0].text for name in (None, *PLAYERS)}
    assert told[None] == told["Bob"] == "Al 2 shows Zoë a card."
    assert told["Zoë"] == told["Al 2"] == "Al 2 shows Zoë Dagger."


@pytest.mark.parametrize("rules", TABLES)
def test_a_match_from_a_view_looks_the_same_whichever_deal_it_has(rules):
    rng = Random(5)
    for match in untidy(Match(PLAYERS, rules=rules, seed=5), rng):
        name = rng.choice([*PLAYERS, None])
        view = match.view(name)
        for deal in view.notes.solve().sample(3 if view.asked else 1, 0):
            twin = Match.from_view(view, deal, seed=9)
            assert twin.view(name).to_dict() == view.to_dict()
            assert twin.feed(name) == match.feed(name)
        if view.asked and match.pending.player != name:
            assert twin.pending.player == match.pending.player
        else:
            assert twin.pending == match.pending
        assert Match.from_dict(twin.to_dict()).pending == twin.pending
    assert twin.outcome.ending == match.outcome.ending


def test_a_view_holds_no_secret_and_refuses_a_deal_that_does_not_fit():
    match = Match(PLAYERS, rules=replace(BOARDLESS, answers="all"), deal=DEAL)
    match.apply(["Green", "Dagger", "Study"])
    match.apply("Green")
    assert match.view("Al 2")._known.state.asking.shows == (("Bob", ""),)
    swapped = DEAL | {"Bob": ["White", *DEAL["Bob"][1:]], "Envelope": ["Green", "Wrench", "Study"]}
    with pytest.raises(InputError, match="do not fit"):
        Match.from_view(match.view("Al 2"), swapped)
    with pytest.raises(InputError, match="do not fit"):
        Match.from_view(match.view("Bob"), swapped)


def test_a_released_match_goes_on_with_a_feed():
    match = Match(PLAYERS, rules=BOARDLESS, deal=DEAL)
    for answer in (["Plum", "Dagger", "Study"], "Plum", None, ["White", "Wrench", "Hall"]):
        match.apply(answer)
    stored = match.to_dict()
    for newer in ("seed_dealt", "roll", "rooms", "resigned", "actions"):
        del stored[newer]
    assert Match.from_dict(stored).feed("Zoë") == match.feed("Zoë")


def test_an_accusation_may_come_before_the_move():
    match = Match(PLAYERS, rules=Rules(moves=True), deal=DEAL)
    match.accuse(["White", "Wrench", "Hall"])
    assert (match.pending.player, match.view("Bob").notes.turn.out) == ("Bob", ("Zoë",))
    match.accuse(DEAL["Envelope"])
    assert (match.outcome.winner_name, match.outcome.ending) == ("Bob", "won")
    assert not any(isinstance(event, Move) for event in match.outcome.notes[0].events)


def test_the_referee_answers_for_whoever_resigns():
    match = Match(PLAYERS, rules=BOARDLESS, deal=DEAL)
    match.apply(["Green", "Wrench", "Study"])
    with pytest.raises(InputError, match="until the suggestion has been answered"):
        match.accuse(DEAL["Envelope"])
    match.resign("bob")
    assert match.view("Zoë").notes.events[1].shows == (("Bob", "Green"),)
    match.resign("Zoë")
    assert match.pending.player == "Al 2"
    match.resign("Al 2")
    assert (match.outcome.winner_name, match.outcome.ending) == (None, "all-out")
    assert Match(PLAYERS, rules=Rules(max_rounds=0)).outcome.ending == "round-limit"


def in_the_lounge(**rules):
    stored = Match(PLAYERS, rules=Rules(**rules), deal=DEAL).to_dict()
    stored["places"]["Scarlett"] = "Conservatory"
    match = Match.from_dict(stored | {"phase": "start"})
    assert match.interpret("roll the dice") == match.interpret("ROLL") == "roll"
    assert match.interpret("take the passage") == match.interpret("go to lou") == "Lounge"
    match.apply("lounge")
    return match


def test_typed_lines_answer_each_decision():
    match = in_the_lounge()
    for text in ("pl dag", "I suggest Prof. Plum with the knife", "lounge, dagger, plum."):
        assert match.interpret(text) == ("Plum", "Dagger", "Lounge")
    assert match.interpret("Plum with the rope?") == ("Plum", "Rope", "Lounge")
    for text in ("no suggestion", "I pass", "No, thanks.", "not yet"):
        assert match.interpret(text) is None
    match.apply(match.interpret("plum dagger"))
    assert match.interpret("show lou") == "Lounge"
    match.apply("Lounge")
    assert match.interpret("no") is None
    assert match.interpret("accuse wh wr stu") == ("White", "Wrench", "Study")
    chosen = in_the_lounge(order="chosen").interpret("plum dagger to al, then bob")
    assert chosen == Ask(("Plum", "Dagger", "Lounge"), ("Al 2", "Bob"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I have the Plum", "may not show now. Make a suggestion"),
        ("toward Hall", "may not move now. Make a suggestion"),
        ("accuse plum dagger", "not one each of the suspects"),
        ("plum dagger hall", "may not suggest in Hall, only Lounge"),
        ("plum", "not one each of the suspects"),
        ("plum robe", "Did you mean Rope"),
        ("", "missing|empty"),
    ],
)
def test_a_typed_line_that_is_no_answer_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        in_the_lounge().interpret(text)


def test_a_missing_card_is_not_mended_with_a_question_mark():
    with pytest.raises(InputError, match=r"No room is named\.$"):
        Match(PLAYERS, rules=BOARDLESS).apply(["Plum", "Rope"])


@pytest.mark.slow
def test_simulate_loads_a_users_class(tmp_path):
    (tmp_path / "mybot.py").write_text("from cluesolver import Novice\nclass MyBot(Novice): pass\n")
    options = ["simulate", "--games", 2, "--no-board", "--json", "--bots"]
    played = run_command(*options, "mybot:MyBot,novice", cwd=tmp_path)
    assert json.loads(played.stdout)["bots"] == ["MyBot", "novice"]
    assert "Cannot load the bot" in run_command(*options, "mybot:Other,novice", cwd=tmp_path).stdout
