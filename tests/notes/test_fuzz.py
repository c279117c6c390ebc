"""The parser against arbitrary input, and notes against a round trip."""

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from cluesolver import Deck, Game, InputError, describe, dumps, editions, interpret, loads
from cluesolver.model.names import fold
from cluesolver.notes.syntax.scanner import Scanner
from cluesolver.notes.syntax.words import KEYWORDS
from tests.random_games import random_game
from tests.support import THREE_PLAYERS, positions
from tests.tiny_games import tiny_games

_PIECES = [
    *sorted(KEYWORDS),
    *[
        "Ann",
        "Bob",
        "Plum",
        "Rope",
        "Hall",
        "Lead",
        "Pipe",
        "a",
        "1",
        "2",
        "up",
        "at",
        ",",
        ":",
        "?",
        ".",
        "#",
        "-",
        "(",
        "'",
        '"',
    ],
]
word_salad = st.lists(st.sampled_from([*_PIECES, "\n"]), max_size=14).map(" ".join)
names = st.one_of(
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), min_size=1, max_size=12),
    st.lists(st.sampled_from(_PIECES), min_size=1, max_size=3).map(" ".join),
    st.lists(st.sampled_from(_PIECES), min_size=2, max_size=2).map("".join),
)


@pytest.mark.slow
@given(
    st.one_of(st.text(), st.binary(), word_salad), st.sampled_from(["", THREE_PLAYERS, "players: "])
)
def test_anything_gives_a_game_or_an_input_error(junk, start):
    try:
        game = loads((start.encode() if isinstance(junk, bytes) else start) + junk)
    except InputError:
        return
    assert loads(dumps(game)).events == game.events


@given(st.one_of(st.text(), word_salad), st.sampled_from(["", "b ", "b pl ro ha ", "c has "]))
def test_any_shorthand_gives_an_event_or_an_input_error(junk, start):
    game = loads(THREE_PLAYERS)
    try:
        event = interpret(game, start + junk)
    except InputError:
        return
    assert game.add(event) == event
    assert loads(dumps(game)).events == game.events


@pytest.mark.parametrize("filler", ["a ", "a a, ", "the ", "A, ", ", ", "A shows ", "? "])
@pytest.mark.parametrize("start", ["A has ", "A suggests ", "A suggests a: "])
def test_work_grows_no_faster_than_the_line(start, filler, monkeypatch):
    steps, spend = [], Scanner.spend
    monkeypatch.setattr(Scanner, "spend", lambda scanner: (steps.append(1), spend(scanner)))
    cards = ", ".join(" ".join("a" * n) for n in range(1, 25))
    with pytest.raises(InputError):
        loads(f"category c: {cards}\nplayers: A, A A, A A A\n{start}{filler * 1000}zzz")
    assert len(steps) < 50 * len(filler) * 1000


def test_a_megabyte_of_ambiguous_lines_is_refused_after_little_work(monkeypatch):
    steps, spend = [], Scanner.spend
    monkeypatch.setattr(Scanner, "spend", lambda scanner: (steps.append(1), spend(scanner)))
    cards = ", ".join(f"x{n}, y{n}, x{n} y{n}" for n in range(4))
    lines = "".join(f"{n}. Ann has x0 y0 x1 y1 x2 y2 x3 y3\n" for n in range(25_000))
    with pytest.raises(InputError, match="Line 3: This could mean") as caught:
        loads(f"category c: {cards}\nplayers: Ann, Bob\n{lines}")
    assert "reading stopped" in caught.value.others[-1].message
    assert len(steps) < 100_000


@pytest.mark.slow
@given(st.integers(0, 10**6), st.sampled_from(list(editions())), st.randoms(use_true_random=False))
def test_mangling_a_clean_line_never_changes_its_meaning(seed, edition, rng):
    game, _ = random_game(seed, 4, 5, edition)
    header, lines = dumps(game).split("\n\n")

    def card(name):
        name = rng.choice([name, *game.deck.aliases.get(name, ())])
        return rng.choice(["{}", "the {}", "with the {}", "in {}", '"{}"', "“{}”"]).format(name)

    def mangled(line, event):
        _, _, answers = line.partition(":")
        start = line[: line.index(event.cards[0])].removesuffix('"')
        cards = [card(name) for name in rng.sample(event.cards, len(event.cards))]
        line = start + rng.choice([", ", " ", ",", " and "]).join(cards)
        line += answers and rng.choice([":", " -", ".", ""]) + answers
        for old, new in [
            ("suggests", "asked"),
            ("shows", "showed"),
            ("Ann", "I"),
            (" ", " \t"),
            ("e", "é"),
        ]:
            line = line.replace(old, new) if rng.random() < 0.5 else line
        line = rng.choice(["", "- ", "• ", "7. ", "12) "]) + line + rng.choice(["", ".", " # hm"])
        return rng.choice([str, str.upper, str.lower])(line)

    typed = map(mangled, lines.splitlines(), game.events)
    assert loads("\n".join([header, *typed])).events == game.events


@pytest.mark.slow
@example(["a", "b", "c", "d", "e", "f", "only", "g", "h", "Ann", "Ann has"], 0)
@given(st.lists(names, min_size=11, max_size=11, unique_by=fold), st.integers(0, 99))
def test_any_names_survive_a_round_trip(drawn, seed):
    first, second, alias, *cards = drawn[:9]
    players = [cards[0], *drawn[9:11]]
    try:
        deck = Deck({first: cards[:3], second: cards[3:]}, {cards[1]: [alias]})
        game = Game(
            players if seed % 2 else dict(zip(players, (2, 1, 1), strict=True)),
            me=players[1],
            edition=deck,
        )
    except InputError:
        assume(False)
    game.hand(players[1], cards[2:3])
    game.suggest(players[0], [cards[1], cards[4]], shows={players[2]: cards[4]}, skips=players[1])
    game.suggest(players[2], ["?", cards[3]], shows="someone", passes=players[0])
    game.accuse(players[1], [cards[0], cards[5]], correct=False)
    game.has(players[2], cards)
    game.has_count("Envelope", cards[seed % 6], least=0, most=1)
    game.claim(players[0], cards[seed % 5])
    read = loads(dumps(game).encode())
    assert (read.deck, read.deck.aliases, read.me) == (deck, deck.aliases, game.me)
    assert (read.hand_sizes, read.events) == (game.hand_sizes, game.events)


@pytest.mark.slow
@given(tiny_games())
def test_every_kind_of_event_survives_a_round_trip(game):
    read = loads(dumps(game))
    assert (read.events, read.table) == (game.events, game.table)
    assert (read.answers, read.order, read.questions) == (game.answers, game.order, game.questions)
    assert tuple(interpret(game, describe(event)) for event in game.events) == game.events


@positions()
def test_clean_notes_are_written_back_as_they_were(path):
    text = path.read_text(encoding="utf-8")
    assert dumps(loads(text)) == text
