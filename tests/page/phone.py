"""A player's thumb on the page. It taps where a button is drawn, and never scrolls by itself."""

from playwright.sync_api import expect

from cluesolver import Accusation, loads

PATIENCE_MS = 60_000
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
_IS_UNDER_THE_FINGER = "([button, x, y]) => button.contains(document.elementFromPoint(x, y))"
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

    def button(self, label, group=None):
        """By its whole name, or a pattern. An open panel hides the rest of the page."""
        scope = self.page.locator("body:not(:has(dialog[open])) #app, dialog[open], #cover:visible")
        if group:
            scope = scope.get_by_role("group", name=group)
        switch = scope.get_by_role("switch", name=label, exact=True)
        return scope.get_by_role("button", name=label, exact=True).or_(switch)

    def spot(self, target):
        """The middle of a button, which must be on the screen with nothing over it."""
        expect(target).to_be_enabled()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        in_sight = self.page.evaluate(_IS_UNDER_THE_FINGER, [target.element_handle(), x, y])
        assert in_sight, f"{target} is out of sight or covered"
        return x, y

    def touch(self, target):
        self.page.touchscreen.tap(*self.spot(target))

    def tap(self, *labels, group=None):
        for label in labels:
            self.touch(self.button(label, group))

    def reach(self, *labels, group=None):
        """Scroll to each button and tap it, as one does in a long form."""
        for label in labels:
            self.button(label, group).evaluate("b => b.scrollIntoView({block: 'center'})")
            self.tap(label, group=group)

    def tap_player(self, name, group):
        self.touch(self.page.locator(f'[data-key="{group}/{name}"]'))

    def open_status(self):
        self.touch(self.status.get_by_role("button"))

    def settled(self):
        """Wait until all that was entered is saved and solved."""
        expect(self.status).to_be_visible()
        for busy in ("Saving", "Waiting", "Stored", "Working it out"):
            expect(self.status).not_to_contain_text(busy)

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

    def choose(self, turn):
        """Everything of a suggestion or an accusation but Save."""
        if isinstance(turn, Accusation):
            self.tap("Accusation")
            self.tap_player(turn.accuser, "Who accuses")
            self.tap(*turn.cards, "Right" if turn.correct else "Wrong")
            return
        asker = self.page.locator(f'[data-key="Who asks/{turn.asker}"]')
        if asker.get_attribute("aria-pressed") == "false":
            self.tap_player(turn.asker, "Who asks")
        self.tap(*turn.cards)
        for name, card in turn.shows:
            self.tap_player(name, "Who showed")
            if card and self.button(card, f"Which card did {name} show?").count():
                self.tap(card, group="Which card")
        if not turn.shows:
            self.tap("Nobody")

    def enter(self, turn):
        self.choose(turn)
        self.tap("Save")

    def type_line(self, text):
        self.tap("Type it")
        self.page.get_by_label("A line in shorthand").fill(text)
        self.tap("Save")
        expect(self.page.get_by_label("A line in shorthand")).to_have_value("")

    def chosen(self):
        return self.page.locator('.columns [aria-pressed="true"]').all_inner_texts()

    def lines(self):
        """The open game as it is stored, whichever transport that is behind."""
        return self.page.evaluate(_STORED_NOTES)

    def game(self):
        return loads("\n".join(self.lines()))
