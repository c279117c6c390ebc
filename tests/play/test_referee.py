from itertools import pairwise, permutations

import pytest

from cluesolver import (
    Accusation,
    Careful,
    Expert,
    Hand,
    InputError,
    Novice,
    Rules,
    Suggestion,
    dumps,
    loads,
    play_game,
    simulate,
)
from tests.brute_force import happened
from tests.support import numbered_deck

RULES = [
    Rules(),
    Rules("orchid", dice=1),
    Rules(rooms_offered=3),
    Rules("master-detective"),
    Rules("harry-potter", answers="all"),
    Rules(numbered_deck(3, 3, 3, 4)),
    Rules(numbered_deck(9)),
]


class Spy(Careful):
    """Records each decision, with the view that it was given."""

    def __init__(self):
        self.calls = []

    def move(self, view, options):
        self.calls.append(("move", view, options, super().move(view, options)))
        return self.calls[-1][-1]

    def suggest(self, view, rooms):
        self.calls.append(("suggest", view, rooms, super().suggest(view, rooms)))
        return self.calls[-1][-1]

    def accuse(self, view):
        self.calls.append(("accuse", view, None, super().accuse(view)))
        return self.calls[-1][-1]

    def turns(self):
        ends = [-1, *(i for i, call in enumerate(self.calls) if call[0] == "accuse")]
        return [self.calls[start + 1 : end + 1] for start, end in pairwise(ends)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", RULES)
def test_the_true_deal_fits_every_seats_notes(rules, seed):
    outcome = play_game([Expert(), Careful(), Novice(), Careful()], seed=seed, rules=rules)
    deal = {holder: set(cards) for holder, cards in outcome.deal.items()}
    assert sorted(card for cards in deal.values() for card in cards) == sorted(rules.deck.cards)
    for notes in outcome.notes:
        assert all(happened(notes, event, deal) for event in notes.events)
        assert loads(dumps(notes)).solve().solution == outcome.deal["Envelope"]
        assert notes.events[-1].accuser == notes.players[outcome.winner]


@pytest.mark.parametrize("rules", RULES[:5])
def test_no_bot_sees_a_hidden_card(rules):
    spies = [Spy() for _ in range(4)]
    outcome = play_game(spies, seed=5, rules=rules)
    for spy, me in zip(spies, outcome.notes[0].players, strict=True):
        for _, view, _, _ in spy.calls:
            first, *turns = view.notes.events
            assert first == Hand(me, outcome.deal[me]) == Hand(view.notes.me, view.hand)
            for turn in turns:
                assert all(
                    (card is not None) == (me in (turn.asker, by)) for by, card in turn.shows
                )


@pytest.mark.parametrize("seed", range(4))
def test_every_move_keeps_the_rules(seed):
    spies = [Spy() for _ in range(4)]
    play_game(spies, seed=seed)
    assert spies[0].calls[0][1].token == "Scarlett"
    assert spies[0].calls[0][1].places == spies[0].calls[0][1].board.starts
    for spy in spies:
        for before, turn in pairwise(spy.turns()):
            view = turn[-1][1]
            left_at, starts_at = before[-1][1].places[view.token], turn[0][1].places[view.token]
            named = [e.cards[0] for e in view.notes.events[len(before[-1][1].notes.events) : -1]]
            corridor = [place for place in view.places.values() if place not in view.board.rooms]
            assert len(corridor) == len(set(corridor))
            if turn[0][0] == "move" and starts_at != left_at:
                assert starts_at in turn[0][2], "a pulled token may stay"
            for kind, _, options, answer in turn:
                if kind == "move" and "roll" not in options:
                    assert starts_at not in options
                    assert set(options) & set(view.board.rooms) <= set(
                        view.board.reachable(starts_at, 12)
                    )
                if kind == "suggest":
                    assert options == (view.places[view.token],)
                    assert view.places[answer[0]] == answer[2], "the suspect is pulled in"
                    assert answer[2] != left_at or view.token in named, "must leave the room first"


def test_a_wrong_accuser_takes_no_more_turns_but_still_answers():
    class Rash(Novice):
        def accuse(self, view):
            groups = view.notes.deck.categories.values()
            return [
                next((card for card in cards if card in view.hand), cards[0]) for cards in groups
            ]

    outcome = play_game([Rash(), Careful(), Careful()], seed=1, rules=Rules(board=False))
    events = outcome.notes[1].events
    out_at = next(i for i, event in enumerate(events) if isinstance(event, Accusation))
    later = [event for event in events[out_at:] if isinstance(event, Suggestion)]
    assert "Ann" not in {event.asker for event in later}
    assert "Ann" in {name for event in later for name, _ in event.shows}
    assert play_game([Rash(), Rash()]).winner is None


def test_a_game_always_ends():
    class Idle(Novice):
        def suggest(self, view, rooms):
            return None

    outcome = play_game([Idle(), Idle()], rules=Rules(max_rounds=20))
    assert (outcome.winner, outcome.turns) == (None, 40)


@pytest.mark.parametrize(
    ("method", "answer", "cause"),
    [
        ("move", "Attic", "may not move to Attic"),
        ("suggest", ["Plum", "Rope", "Conservatory"], "may not suggest in Conservatory"),
        ("suggest", ["Plum", "?", "Lounge"], "Every card must be named"),
        ("show", "Revolver ", "may not show"),
        ("accuse", ["Plum", "Green", "Hall"], "both suspects"),
    ],
)
def test_an_illegal_move_is_refused(method, answer, cause):
    cheat = type("Cheat", (Novice,), {method: lambda *_: answer})
    with pytest.raises(InputError, match=f"Cheat, playing Ann, .*{cause}"):
        play_game([cheat(), Novice()], seed=2)


def test_a_bot_cannot_change_the_referees_notes():
    class Scribbler(Novice):
        def accuse(self, view):
            view.notes.has("Envelope", view.hand)

    assert play_game([Scribbler(), Careful()], rules=Rules(board=False)).notes[0].solve().solution


def test_simulation_rotates_seats_and_repeats_by_seed():
    def run(seed):
        outcomes = []
        bots, rules = ["novice", "careful", "novice"], Rules(board=False)
        standings = simulate(
            bots, 9, seed=seed, rules=rules, on_game=lambda _, o: outcomes.append(o)
        )
        return standings.wins, [(each.entrants[each.winner], each.deal) for each in outcomes]

    wins, games = run(7)
    assert (wins, games) == run(7) != run(8)
    entrants = [entrant for entrant, _ in games]
    assert wins == tuple(map(entrants.count, range(3)))
    assert wins[1] > wins[0] + wins[2]


def test_every_entrant_has_each_seat_and_each_neighbour_equally_often():
    seated = []
    rules = Rules(max_rounds=0)
    simulate(["novice"] * 4, 24, rules=rules, on_game=lambda _, o: seated.append(o.entrants))
    assert sorted(seated) == list(permutations(range(4)))


def test_seeds_give_different_games_of_one_deal():
    rules, deal = Rules(board=False), play_game(["novice"] * 3, rules=Rules(max_rounds=0)).deal
    games = [play_game(["novice"] * 3, seed=n % 10, rules=rules, deal=deal) for n in range(11)]
    assert len({outcome.notes[0].events for outcome in games}) == 10


def test_an_unknown_bot():
    with pytest.raises(InputError, match="Did you mean expert"):
        simulate(["expret", "novice"])


@pytest.mark.parametrize("entrant", ["Careful", Careful, Careful(), lambda: Careful()])
def test_names_classes_and_instances_play_alike(entrant):
    rules = Rules(board=False)
    expected = play_game([Careful(), Novice()], seed=3, rules=rules)
    assert play_game([entrant, "novice"], seed=3, rules=rules).to_dict() == expected.to_dict()
    standings = simulate([entrant, Novice()], 2, rules=rules)
    assert standings.wins == simulate(["careful", "novice"], 2, rules=rules).wins


class Seated:
    """It has no `move` or `show`."""

    suggest, accuse = Novice.suggest, Novice.accuse


@pytest.mark.parametrize("call", [play_game, simulate])
@pytest.mark.parametrize(
    "bots", [[], ["novice"], "novice", [3, 4], [dict, "novice"], [Seated, "novice"]]
)
def test_what_is_not_a_table_of_bots_is_refused(call, bots):
    with pytest.raises(InputError):
        call(bots)
