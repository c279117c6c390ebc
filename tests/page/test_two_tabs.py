"""Two tabs play one game at random, through restarts and a lost server, beside a plain model.

The model knows a player by their seat and a turn by its weapon and room, never by name or line.
"""

import os
import random
import re
from itertools import count, product

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Claim, Suggestion, load, loads
from tests.page.test_sheets import mark

NOTES = "players: Ann, Bob, Cat\ncoach: on\n"
SUSPECTS, WEAPONS, ROOMS = loads(NOTES).deck.categories.values()
LOOK_NOW = "dispatchEvent(new Event('online'))"
SEEDS = range(int(os.environ.get("TWO_TABS_SEEDS", 1)))


class Table:
    def __init__(self, seed, served, phone):
        self.rng, self.phone = random.Random(seed), phone
        first = served(NOTES)
        self.server, self.tabs = first.server, [first, phone(first.server.url, beside=first)]
        self.names = ["Ann", "Bob", "Cat"]
        self.turns = {}  # in order, (weapon, room): (asker, suspect, shower)
        self.crosses, self.edits = set(), count()
        self.catch_up()
        self.questions = iter(self.rng.sample(list(product(WEAPONS, ROOMS)), 54))
        self.cells = iter(self.rng.sample(list(product(range(3), ROOMS + WEAPONS)), 45))
        self.spare_names = iter(["Dan", "Eve", "Fay", "Gus", "Hal", "Ida"])

    def catch_up(self):
        """Check the file against the model. What it says is all that the tabs know offline."""
        for tab in self.tabs:
            tab.page.evaluate(LOOK_NOW)
            tab.settled()
        for tab in self.tabs:
            tab.page.evaluate(LOOK_NOW)
            tab.shows(self.server.path.read_text().splitlines())
        game, names = load(self.server.path), self.names
        assert list(game.players) == names
        assert [event for event in game.events if isinstance(event, Suggestion)] == [
            Suggestion(names[asker], (suspect, *cards), ((names[shower], None),))
            for cards, (asker, suspect, shower) in self.turns.items()
        ]
        claims = {event for event in game.events if isinstance(event, Claim)}
        assert claims == {Claim(names[seat], card, False) for seat, card in self.crosses}
        self.seen_names, self.seen_turns = list(names), list(self.turns)

    def new_turn(self, cards):
        asker, shower = self.rng.sample(range(3), 2)
        self.turns[cards] = asker, self.rng.choice(SUSPECTS), shower
        cards = (self.turns[cards][1], *cards)
        return Suggestion(self.seen_names[asker], cards, ((self.seen_names[shower], None),))

    def line(self, cards):
        turn = self.new_turn(cards)
        return f"{turn.asker} suggests {', '.join(turn.cards)}: {turn.shows[0][0]} shows"

    def open_entry(self, tab, cards):
        tab.tap("Log")
        tab.reach(re.compile(rf"^\d+ .*{', '.join(cards)}:"))

    def retype(self, tab, cards):
        tab.panel.get_by_role("textbox").fill(f"{self.line(cards)} # edit {next(self.edits)}")
        tab.tap("Save")

    def tap_a_turn(self, tab):
        tab.tap("Turn", "Suggestion")
        tab.enter(self.new_turn(next(self.questions)))

    def put_in_a_forgotten_turn(self, tab):
        later, cards = self.rng.choice(self.seen_turns), next(self.questions)
        self.open_entry(tab, later)
        tab.tap("Put a turn before this")
        tab.type_line(self.line(cards))
        order = list(self.turns)[:-1]
        order.insert(order.index(later), cards)
        self.turns = {each: self.turns[each] for each in order}

    def edit(self, tab):
        cards = self.rng.choice(self.seen_turns)
        self.open_entry(tab, cards)
        self.retype(tab, cards)

    def cross_out(self, tab):
        seat, card = next(self.cells)
        tab.tap("Notepad")
        mark(tab, self.seen_names[seat], card)
        self.crosses.add((seat, card))

    def rename(self, tab):
        """Often two players swap names, which no comparison of names could follow."""
        one, other = self.rng.sample(range(3), 2)
        if self.names == self.seen_names and self.rng.random() < 0.7:
            new = {one: self.names[other], other: self.names[one]}
        else:
            new = {one: next(self.spare_names)}
        tab.tap("Log")
        tab.reach("Set-up")
        for seat, name in new.items():
            tab.page.get_by_label(f"Name in seat {seat + 1}").fill(name)
            self.names[seat] = name
        tab.reach("Save the set-up")

    def reload(self, tab):
        tab.page.reload()

    def replace_tab(self, tab):
        self.tabs[self.tabs.index(tab)] = self.phone(self.server.url, beside=tab)
        tab.page.close()

    def clash(self, tab):
        """Both edit one turn. The later is refused, and mended once the lines have shifted."""
        (other,) = set(self.tabs) - {tab}
        cards = self.rng.choice(self.seen_turns)
        self.open_entry(tab, cards)
        self.open_entry(other, cards)
        self.retype(other, cards)
        other.settled()
        kept = self.turns[cards]
        self.retype(tab, cards)
        for each in self.tabs:
            expect(each.status).to_contain_text("Not saved")
        self.turns[cards] = kept
        self.put_in_a_forgotten_turn(other)
        self.catch_up()
        tab.reach("Edit")
        self.retype(tab, cards)

    def lose_the_server(self, tab):
        """One tab goes on editing, while the other adds turns and marks under the old names."""
        (other,) = set(self.tabs) - {tab}
        self.server.stop()
        for each in self.tabs:
            each.page.evaluate(LOOK_NOW)
            expect(each.status).to_contain_text("cannot be reached")
        edits = [self.rename, self.edit, self.edit, self.put_in_a_forgotten_turn, self.rename]
        steps = [(step, tab) for step in edits] + [
            (self.tap_a_turn, other),
            (self.cross_out, other),
        ]
        for step, who in self.rng.sample(steps, len(steps)):
            step(who)
            expect(who.status).to_contain_text("Waiting to be saved")
            waiting = who.page.locator("#news").inner_text().partition(". ")[0]
            for each in self.tabs:
                each.page.evaluate(LOOK_NOW)
                expect(each.status).to_contain_text(waiting)
        self.server.start()
        tab.page.reload()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_was_confirmed_is_lost_moved_or_changed(served, phone, seed):
    table = Table(seed, served, phone)
    steps = [table.put_in_a_forgotten_turn, table.edit, table.cross_out, table.rename]
    steps += [table.reload, table.replace_tab, table.clash, table.lose_the_server]
    for step in [table.tap_a_turn, *table.rng.sample(steps, len(steps))]:
        step(table.rng.choice(table.tabs))
        table.catch_up()
    for tab in table.tabs:
        expect(tab.status).not_to_contain_text("Not saved")
