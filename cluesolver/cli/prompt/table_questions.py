"""The questions about who plays, by which rules, who I am and what I hold.

A new game and the mending of a set-up ask the same ones. Mending starts from the old answers.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product

from cluesolver.cli.prompt.forms import FormStep, Plan, Reply
from cluesolver.cli.terminal import wrapped
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck
from cluesolver.model.events import Hand
from cluesolver.model.names import fold
from cluesolver.notes.clean import quoted_if_needed
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import interpret, one_line
from cluesolver.notes.mentions import mentioned_holder
from cluesolver.notes.read import loads
from cluesolver.notes.write import players_text, text_lines
from cluesolver.session.setup_form import Seat, SetupForm, form_of
from cluesolver.wording import join, listed

_ANY_TWO = "players: A, B"
_OF_THE_DECK = ("edition", "category", "alias", "board")
_FACE_UP = ("face up:", "faceup:", "face-up:")
_NONE = ("none", "nobody")
_HOW_TO_SEAT = "List the players clockwise, with commas, and hand sizes if you know them."
_HOW_TO_MEND = "Mend the names, seats or hand sizes. Enter keeps an answer, and `cancel` leaves."
_HOUSE_RULES = (
    "House rules go first, one to a line: `table: 4` (cards set aside), `face up: Rope`, "
    "`answers: all`, `order: counterclockwise`, `order: chosen`, `questions: any`. "
    "So does `token: Plum`."
)

_Header = Mapping[str, str]
"""Header lines by their heading. All the lines of an own deck count as its `edition`."""


def first_question(deck: Deck) -> FormStep:
    question = _players_question(_header_of(Game(["A", "B"], edition=deck)), None)
    return question._replace(intro=f"{wrapped(_HOW_TO_SEAT)}\n{wrapped(_HOUSE_RULES)}")


def mending_question(game: Game) -> FormStep:
    old = form_of(game)
    header = _header_of(old._replace(me=None).new_game(game.deck))
    question = _players_question(header, old)
    return question._replace(intro=f"{wrapped(_HOW_TO_MEND)}\n{wrapped(_HOUSE_RULES)}")


def _header_of(game: Game) -> _Header:
    header: dict[str, str] = {}
    for line in text_lines(game):
        heading = line.partition(":")[0].partition(" ")[0]
        heading = "edition" if heading in ("category", "alias") else heading
        header[heading] = f"{header[heading]}\n{line}" if heading in header else line
    return header | {"players": _ANY_TWO}


def _players_question(header: _Header, old: SetupForm | None) -> FormStep:
    seated = _seating(old) if old else ""

    def with_rule(heading: str, line: str, reading: str) -> Reply:
        ruled = {**header, heading: line}
        loads("\n".join(ruled.values()))
        return Reply(reading, _players_question(ruled, old))

    def read(text: str) -> Reply:
        given = header_line(0, one_line(text)) if text else None
        if fold(text).startswith(_FACE_UP):
            is_none = fold(text).endswith(_NONE)
            return with_rule("face", "" if is_none else text, text)
        if given and given.heading != "players":
            if given.heading == "me" or (old and given.heading in _OF_THE_DECK):
                raise InputError("Give the players or a house rule here.")
            return with_rule(given.heading, text, text)
        line = text if given else f"players: {text or seated}"
        game = loads("\n".join({**header, "players": line}.values()))
        form = form_of(game)
        if old:
            form = form._replace(token=form.token or old.token)
            seats = _matched(form.seats, old.seats)
            me = next((seat.name for seat in seats if old.me and seat.was == old.me), None)
            form = form._replace(seats=seats, me=me, hand=old.hand)
        return Reply(_seating_news(form, old), _me_question(Plan(game.deck, form), game))

    label = "Players:" if old else "Players (Ann 6, Bob 6, ...):"
    return FormStep(label, read, start=seated)


def _seating(form: SetupForm) -> str:
    return players_text({seat.name: seat.size for seat in form.seats}).removeprefix("players: ")


def _matched(seats: Sequence[Seat], old: Sequence[Seat]) -> tuple[Seat, ...]:
    """Who was who. A name that stays is the same player, and a new one the likest that went."""
    was = {seat.name: seat.name for seat in seats if seat.name in [each.name for each in old]}

    def closeness(places: tuple[int, int]) -> tuple[float, int]:
        new, before = places
        likeness = SequenceMatcher(None, fold(seats[new].name), fold(old[before].name)).ratio()
        return likeness if likeness > 0.5 else 0, -abs(new - before)

    pairs = product(range(len(seats)), range(len(old)))
    for new, before in sorted(pairs, key=closeness, reverse=True):
        if seats[new].name not in was and old[before].name not in was.values():
            was[seats[new].name] = old[before].name
    return tuple(seat._replace(was=was.get(seat.name)) for seat in seats)


def _seating_news(form: SetupForm, old: SetupForm | None) -> str:
    sentences = [f"{s.was} becomes {s.name}." for s in form.seats if s.was not in (None, s.name)]
    sentences.append(f"Clockwise: {join([seat.name for seat in form.seats])}.")
    if len(form.seats) == 2 and not form.aside and not old:
        sentences.append("If cards are set aside, enter `table: N` first.")
    return " ".join(sentences)


def _me_question(plan: Plan, seated: Game) -> FormStep:
    before = plan.form.me

    def read(text: str) -> Reply:
        if fold(text) in _NONE or not (text or before):
            return Reply("You look on.", _with(plan, plan.form._replace(me=None, hand=())))
        me = seated.setup.player(mentioned_holder(seated, text)) if text else before
        return Reply(f"You are {me}.", _hand_question(_with(plan, plan.form._replace(me=me))))

    label = f"Which one are you? ({'`nobody`' if before else 'Enter'} to look on):"
    return FormStep(
        label, read, names=seated.players, start=quoted_if_needed(before) if before else ""
    )


def _hand_question(plan: Plan) -> FormStep:
    without_hand = _with(plan, plan.form._replace(hand=()))
    before = listed(map(quoted_if_needed, plan.form.hand))

    def read(text: str) -> Reply:
        if fold(text) in _NONE or not (text or before):
            return Reply("Your cards are not noted.", without_hand)
        game = without_hand.form.new_game(plan.deck)
        hand = interpret(game, f"my hand: {text or before}")
        if not isinstance(hand, Hand):
            raise InputError("List all your cards.")
        reading = f"{len(hand.cards)} in all: {listed(hand.cards)}"
        return Reply(reading, _with(plan, plan.form._replace(hand=hand.cards)))

    label = f"Your cards ({'`none`' if before else 'Enter'} to skip):"
    cards = [quoted_if_needed(card) for card in plan.deck.cards]
    return FormStep(label, read, names=cards, start=before, so_far=without_hand)


def _with(plan: Plan, form: SetupForm) -> Plan:
    return plan._replace(form=form)
