"""Whole games against the referee, tapped into one seat's page as things happen."""

from dataclasses import replace
from random import Random

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import (
    ROLL,
    Accusation,
    Ask,
    Careful,
    Match,
    Move,
    Rules,
    Suggestion,
    dumps,
)

PLAYERS = ["Ann", "Bob", "Cat", "Dan"]
ME = "Bob"
TABLES = {
    "classic": Rules(clue_cards=True, max_rounds=7),
    "one die, face up": Rules(
        "orchid", clue_cards=True, dice=1, table=2, face_up=True, max_rounds=6
    ),
    "the asker chooses": Rules(clue_cards=True, order="chosen", max_rounds=5),
    "everyone answers": Rules("master-detective", clue_cards=True, max_rounds=4),
}


class Player:
    """Keeps the notes on the page, a little untidily, and does what its advice says."""

    def __init__(self, phone, match, rng):
        self.phone, self.match, self.rng = phone, match, rng
        self.entered = len(match.view(ME).notes.events)
        self.forgotten = None
        self.plan = None
        self.advised = self.inserted = 0

    def catch_up(self):
        phone, view = self.phone, self.match.view(ME)
        if view.asked:  # a suggestion is entered once it is answered
            return
        events = view.notes.events
        for index in range(self.entered, len(events)):
            event = events[index]
            is_a_rivals = isinstance(event, Suggestion) and event.asker != ME
            is_careless = self.rng.random() < 0.3 or not self.inserted
            if is_a_rivals and is_careless and self.forgotten is None:
                self.forgotten = index
                continue
            if self.forgotten is None and isinstance(event, Suggestion | Move):
                player = event.asker if isinstance(event, Suggestion) else event.player
                expect(phone.whose_turn).to_have_text(
                    "My turn" if player == ME else f"{player}'s turn"
                )
            phone.enter(event, shuffle=lambda taps: self.rng.sample(taps, len(taps)))
            expect(phone.page.locator("#case")).to_be_in_viewport(ratio=1)
            if self.forgotten is not None:
                self.insert(events[self.forgotten])
        self.entered = len(events)

    def insert(self, event):
        phone, self.forgotten = self.phone, None
        phone.settled()
        phone.tap("Log")
        phone.touch(phone.page.locator(".lines [data-key^=line]").first)
        phone.tap("Put a turn before this")
        expect(phone.whose_turn).to_have_text(f"{event.asker}'s turn")
        phone.enter(event)
        self.inserted += 1

    def advice(self):
        """The best question, with the way there, or None if no room is in reach."""
        phone, view = self.phone, self.match.view(ME)
        page = phone.page
        phone.settled()
        phone.tap("Advice")
        if view.board:
            self.say_where_i_am(view)
            self.say_how_many_dice(view)
            page.get_by_label("My roll").select_option(str(view.roll or ""))
        expect(page.locator("#advised")).not_to_contain_text("Working it out")
        expect(page.locator("#advised [role=alert]")).to_have_count(0)
        best = page.locator("#advised li").first
        found = best.count() and (
            best.locator("h2").inner_text().splitlines(),
            best.get_attribute("data-way"),
        )
        phone.tap("Turn")
        self.advised += bool(found)
        return found or None

    def say_how_many_dice(self, view):
        dice = self.phone.page.get_by_label("Dice")
        if dice.input_value() != str(view.dice):
            self.phone.page.get_by_text("More about my move").click()
            dice.select_option(str(view.dice))

    def say_where_i_am(self, view):
        """The page knows my place, unless I last stopped in a corridor."""
        here, where = view.places[view.token], self.phone.page.get_by_label("Where I am")
        if where.input_value():
            assert view.board.place(where.input_value()) == here
        elif here in view.board.rooms:
            where.select_option(here)
        else:
            where.select_option("corridor")
            self.phone.page.get_by_label("The square, such as H9").fill(here)
            self.phone.tap("I am here")

    def answer(self, decision):
        view = self.match.view(ME)
        if decision.kind == "move" and self.forgotten is None:
            self.plan, way = self.advice() or (None, ROLL)
            if not view.roll:
                return ROLL if way == ROLL else self.plan[-1]
            if self.plan and self.plan[-1] in decision.options:
                return self.plan[-1]
            # Only another token in the way, which the page is not told of, may spoil the advice.
            here, tokens = view.places[view.token], view.places.values()
            assert (
                not self.plan or view.board.steps(here, tokens).get(self.plan[-1], 99) > view.roll
            )
            assert not self.plan or view.board.steps(here)[self.plan[-1]] <= view.roll
        if decision.kind == "suggest" and not view.board and self.forgotten is None:
            self.plan, _ = self.advice() or (None, None)
        if decision.kind == "suggest" and self.plan and self.plan[-1] in decision.options:
            return self.plan
        return self.match.ask(Careful)


def rivals_answer(match, rng):
    decision, rules = match.pending, match.rules
    if (
        decision.kind == "accuse"
        and decision.player == "Dan"
        and len(match.view(ME).notes.events) > 8
    ):
        return [rng.choice(cards) for cards in rules.deck.categories.values()]
    if decision.kind == "suggest" and rng.random() < 0.15:
        return None
    answer = match.ask(Careful)
    if decision.kind == "suggest" and rules.order == "chosen":
        others = [name for name in PLAYERS if name != decision.player]
        return Ask(answer, rng.sample(others, rng.randint(1, 3)))
    return answer


def without_squares(game):
    """One tap says that a turn had no suggestion, and not where it ended."""
    return [replace(event, to=None) if isinstance(event, Move) else event for event in game.events]


@pytest.mark.parametrize("table", TABLES)
def test_the_pages_notes_are_the_referees_and_its_advice_is_legal(served, table):
    seed = list(TABLES).index(table)
    match, rng = Match(PLAYERS, rules=TABLES[table], seed=seed), Random(seed)
    phone = served(dumps(match.view(ME).notes))
    player = Player(phone, match, rng)
    while decision := match.pending:
        match.apply(player.answer(decision) if decision.player == ME else rivals_answer(match, rng))
        player.catch_up()
    notes = match.view(ME).notes
    if player.forgotten is not None:
        phone.enter(notes.events[player.forgotten])
    phone.settled()
    assert without_squares(phone.game()) == without_squares(notes)
    assert (player.advised > 0, player.inserted > 0) == (True, True)
    assert {Move, Suggestion, Accusation} <= set(map(type, notes.events))
