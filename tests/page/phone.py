"""A player's thumb on the page. It taps where a button is drawn, and never scrolls by itself."""

import os
import re
from functools import partial

from playwright.sync_api import expect

from cluesolver import Accusation, Hand, Has, KnockOut, Move, NobodyHas, loads

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
expect.set_options(timeout=PATIENCE_MS)

# A script taps faster than a finger, and the page would take that for a bounce. So each tap
# comes a second after the last, unless a test sets another pause.
UNHURRIED = """{
  let time = 0;
  addEventListener('click', () => {
    time += window.pauseBeforeTap ?? 1000;
    window.pauseBeforeTap = null;
  }, {capture: true});
  Object.defineProperty(Event.prototype, 'timeStamp', {get: () => time});
}"""
_SPOT = """([button, ...others]) => {
  if (!button || others.length || button.matches(':disabled, [aria-disabled=true]')) return null;
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return button.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
_ME = """async () => {
  const main = document.querySelector('script[type=module]').src;
  return (await import(new URL('state.js', main))).state.notes.game.me;
}"""
_AWAIT_LINES = """async ([lines, patience]) => {
  const main = document.querySelector('script[type=module]').src;
  const { state } = await import(new URL('state.js', main));
  const end = Date.now() + patience;
  while (String(state.notes?.lines) !== String(lines)) {
    if (Date.now() > end) throw new Error(`The page has ${state.notes?.lines}`);
    await new Promise((resume) => setTimeout(resume, 20));
  }
}"""
_STORED_NOTES = """async () => {
  const main = document.querySelector('script[type=module]').src;
  const { send } = await import(new URL('transport.js', main));
  const { state } = await import(new URL('state.js', main));
  return (await send('notes', { home: state.notes.home, game: state.notes.name })).lines;
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.status = page.locator("#status")
        self.panel = page.get_by_role("dialog")
        self.undo_button = page.locator("#undo")
        self.save_button = page.locator("#save")
        self.proven = page.locator("#case .proven b")
        self.whose_turn = page.locator("#whose-turn b")

    def button(self, label, group=None):
        """By its whole name, or a pattern. An open panel hides the rest of the page."""
        scope = self.page.locator("body:not(:has(dialog[open])) #app, dialog[open], #cover:visible")
        if group:
            scope = scope.get_by_role("group", name=group)
        switch = scope.get_by_role("switch", name=label, exact=True)
        return scope.get_by_role("button", name=label, exact=True).or_(switch)

    def spot(self, target):
        """The middle of a button, which must be on the screen with nothing over it."""
        spot = target.evaluate_all(_SPOT)
        if spot is None:
            expect(target).to_be_visible()
            expect(target).to_be_enabled()
            spot = target.evaluate_all(_SPOT)
        assert spot, f"{target} is out of sight or covered"
        return spot

    def touch(self, target):
        self.page.touchscreen.tap(*self.spot(target))

    def tap(self, *labels, group=None):
        """`Save` is also the Turn screen's, whose name says whose turn it saves."""
        for label in labels:
            target = self.button(label, group)
            if label == "Save":
                target = target.or_(self.button(re.compile("^Save .* (turn|accusation)$")))
            self.touch(target)

    def reach(self, *labels, group=None):
        """Scroll to each button and tap it, as one does in a long form."""
        for label in labels:
            self.button(label, group).evaluate("b => b.scrollIntoView({block: 'center'})")
            self.tap(label, group=group)

    def tap_player(self, name, group):
        self.touch(self.page.locator(f'[data-key="{group}/{name}"]'))

    def open_status(self):
        self.touch(self.status.get_by_role("button"))

    def await_entry(self, text):
        """Wait until the page says that its last entry starts like this."""
        self.open_status()
        expect(self.panel).to_contain_text(f"Last: {text}")
        self.tap("Close")

    def settled(self):
        """Wait until all that was entered is saved and solved."""
        expect(self.status).to_be_visible()
        expect(self.status.locator("button")).to_have_attribute("aria-busy", "false")

    def shows(self, lines):
        """Wait until the page has heard of these notes."""
        self.page.evaluate(_AWAIT_LINES, [lines, PATIENCE_MS])

    def set_up(self, players, me=None, hand=()):
        self.page.get_by_label("A player's name").fill(", ".join(players))
        self.reach("Add player")
        if me:
            self.reach(me, group="I am")
        self.reach(*hand)
        self.reach("Start the game" if hand else "Start as an onlooker")
        self.settled()

    def open_notes(self, text, name="game.clue"):
        expect(self.button("Games")).to_be_enabled()
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("#file").set_input_files(file)
        self.settled()

    def tap_card(self, card):
        """A large deck scrolls."""
        target = self.page.locator(".columns").get_by_role("button", name=card, exact=True)
        spot = target.evaluate_all(_SPOT)
        if spot is None:
            target.evaluate("b => b.scrollIntoView({block: 'nearest'})")
        self.page.touchscreen.tap(*spot or self.spot(target))

    def set_asker(self, name):
        shown, me = self.whose_turn.inner_text(), self.page.evaluate(_ME)
        if shown != ("My turn" if name == me else f"{name}'s turn"):
            self.touch(self.whose_turn)
            self.tap_player(name, "Whose turn is it?")

    def choose(self, event, shuffle=lambda taps: taps):
        """Everything of an entry but Save. `shuffle` puts taps in another order."""
        taps = [partial(self.tap_card, card) for card in event.cards]
        if isinstance(event, Has | Hand | NobodyHas):
            self.tap("Card seen")
            if isinstance(event, Hand) or len(event.cards) > 1:
                verb = "hand" if isinstance(event, Hand) else "has_all"
                self.page.get_by_label("What is known").select_option(verb)
            taps.append(partial(self.tap_player, getattr(event, "holder", "nobody"), "Whose card"))
        elif isinstance(event, Accusation):
            self.tap("Accusation")
        else:
            self.set_asker(event.asker)
            taps += [partial(self.tap_player, name, "Who showed") for name, _ in event.shows]
            taps += [partial(self.tap_player, name, "Who passed") for name in event.passes]
            taps += [] if event.shows or event.passes else [partial(self.tap, "Nobody")]
        for tap in shuffle(taps):
            tap()
        self._finish(event)

    def _finish(self, event):
        if isinstance(event, Accusation):
            self.tap_player(event.accuser, "Who accuses")
            self.tap("Right" if event.correct else "Wrong")
        if isinstance(getattr(event, "shown_to", None), str):
            mine = event.holder == self.page.evaluate(_ME)
            only = f"Only {event.shown_to if mine else 'me'}"
            self.page.get_by_label("Who saw it").select_option(label=only)
        for name, card in getattr(event, "shows", ()):
            row = "I showed" if name == self.page.evaluate(_ME) else f"{name} showed"
            if card and self.button(card, row).count():
                self.tap(card, group=row)

    def enter(self, event, **options):
        if isinstance(event, Move):
            self.set_asker(event.player)
            self.tap("No suggestion")
        elif isinstance(event, KnockOut):
            self.touch(self.whose_turn)
            self.tap_player(event.player, "Or knock a player out")
            self.tap("They still answer")
        else:
            self.choose(event, **options)
            self.tap("Save")

    def type_line(self, text):
        self.tap("Type it")
        self.page.get_by_label("A line in shorthand").fill(text)
        self.tap("Save")
        expect(self.page.get_by_label("A line in shorthand")).to_have_value("")

    def rename(self, seat, name):
        self.tap("Log", "Set-up")
        self.page.get_by_label(f"Name in seat {seat}").fill(name)
        self.reach("Save the set-up")
        self.settled()

    def chosen(self):
        return self.page.locator('.columns [aria-pressed="true"]').all_inner_texts()

    def lines(self):
        """The open game as it is stored, whichever transport that is behind."""
        return self.page.evaluate(_STORED_NOTES)

    def game(self):
        return loads("\n".join(self.lines()))
