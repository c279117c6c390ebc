"""A referee that waits for each answer, and can be stored between any two."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

from cluesolver.errors import InputError
from cluesolver.game import entries_of
from cluesolver.game.codec.fields import Field
from cluesolver.game.log import Entry
from cluesolver.game.witness import witnessed
from cluesolver.model.names import whole_number
from cluesolver.play import luck, turns
from cluesolver.play.entrants import Entrant, bot_for
from cluesolver.play.feed import Happening, happening
from cluesolver.play.imagined import answers_as_facts, imagined, without_secrets
from cluesolver.play.rules import Outcome, Rules
from cluesolver.play.seat import Answer, Decision, Known, View
from cluesolver.play.seating import Seating, seated
from cluesolver.play.state import Action, State
from cluesolver.play.stored import match_to_dict, read_match
from cluesolver.play.typed import typed_answer
from cluesolver.wording import Json


class Match:
    """A game being played. `players` are names in seat order, and `deal` is `{holder: cards}`.

    The seed gives the dice, and the deal unless there is one. By default it is random and secret.
    Give one only to repeat a match: whoever guesses it knows every hand.

    >>> match = Match(["Ann", "Bob", "Cat"], rules=Rules(board=False), seed=0)
    >>> match.pending.player, match.pending.kind
    ('Ann', 'suggest')
    >>> match.apply(["Plum", "Rope", "Hall"])
    >>> match.pending.kind, match.pending.asker
    ('show', 'Ann')
    >>> Match.from_dict(match.to_dict()).pending == match.pending
    True
    """

    def __init__(
        self,
        players: Iterable[str],
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
        deal: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        seating = seated(players, rules, seed, deal)
        self._begin(seating, turns.opening(seating))

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        return self._seating.setup.players

    @property
    def rules(self) -> Rules:
        """The rules, with what the edition and the deal settle filled in."""
        return self._seating.rules

    @property
    def pending(self) -> Decision | None:
        """The decision that the match waits for, or None once it is over."""
        return self._pending

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        if self._pending is not None:
            return None
        winner = self._state.winner
        return Outcome(
            None if winner is None else self.players.index(winner),
            self._state.turn,
            dict(self._seating.deal),
            tuple(self._notes[player].copy() for player in self.players),
            entrants=(),
        )

    def apply(self, answer: Answer) -> None:
        """Take what the `Bot` method for the pending decision returns.

        An illegal answer raises `InputError` and changes nothing.
        """
        state = turns.after(self._seating, self._state, self._waiting_for(), answer)
        self._go_to(state)

    def interpret(self, text: str) -> Answer:
        """The answer that a typed line means for the pending decision, for `apply`.

        Names may be cut short, and `no` or `pass` declines to suggest or to accuse. A move may be
        `toward Kitchen`, and `accuse ...` may take the place of a move or a suggestion.

        >>> Match(["Ann", "Bob"], rules=Rules(board=False)).interpret("plum with the knife, lib")
        ('Plum', 'Dagger', 'Library')
        """
        decision = self._waiting_for()
        return typed_answer(self.view(decision.player), decision, text)

    def accuse(self, cards: Iterable[str]) -> None:
        """An accusation by the player whose turn it is, before or after they move."""
        self._waiting_for()
        self._go_to(turns.accused(self._seating, self._state, cards))

    def resign(self, player: str) -> None:
        """The player is out, and from now on the referee answers for them."""
        self._waiting_for()
        name, state = self._seating.setup.player(player), self._state
        if name in state.resigned:
            raise InputError(f"{name} has resigned already.")
        state = state.doing(Action("resignation", name))
        self._go_to(state._replace(resigned=state.resigned | {name}))

    def feed(self, player: str | None = None, *, since: int = 0) -> list[Happening]:
        """What that seat, or a spectator, has witnessed, from entry `since` on.

        >>> match = Match(["Ann", "Bob"], seed=1)
        >>> [each.kind for each in match.feed()]
        ['roll']
        """
        witness = None if player is None else self._seating.setup.player(player)
        actions = self._state.actions[whole_number(since, "`since`") :]
        return [happening(self._seating, self._state, action, witness) for action in actions]

    def view(self, player: str | None = None) -> View:
        """Only what that player, or a spectator, knows."""
        seating, state, pending = self._seating, self._state, self._pending
        name = None if player is None else seating.setup.player(player)
        notes = self._notes[name].copy() if name else self._notes[state.player].public()
        hand = seating.deal[name] if name else ()
        moving = pending is not None and (pending.player, pending.kind) == (name, "move")
        known = Known(
            seating.rules,
            without_secrets(state, name),
            settled=len(entries_of(notes)),
            tokens=dict(seating.tokens),
            reach=pending.options if pending and moving else (),
        )
        entries_of(notes).extend(map(Entry, answers_as_facts(seating, known.state, name)))
        moment = " ".join([name or "", *hand, str(state.turn), state.phase])
        return View(
            notes,
            hand,
            luck.seat_random(seating.seed, moment),
            seating.board,
            seating.rules.dice,
            seating.tokens.get(name) if name else None,
            dict(state.places),
            turn=state.player if pending else None,
            roll=state.roll,
            asked=state.asking.cards if state.asking else (),
            _known=known,
        )

    def ask(self, bot: Entrant) -> Answer:
        """The answer of a bot, or of its name or class, to the pending decision, for `apply`."""
        decision = self._waiting_for()
        if decision.kind == "show" and len(decision.options) == 1:
            return decision.options[0]
        asked, view = bot_for(bot), self.view(decision.player)
        if not self._seating.seed_dealt:
            # `view.random` hides a short seed, which could give the hands away. This seed dealt no
            # cards, so it may vary the bot's choices from one game to the next.
            purpose = f"bot {view.random.random()}"
            view = replace(view, random=luck.random_for(self._seating.seed, purpose))
        match decision.kind:
            case "move":
                return asked.move(view, decision.options)
            case "suggest":
                return asked.suggest(view, decision.options)
            case "show":
                return asked.show(view, self._state.player, decision.options)
        return asked.accuse(view)

    def copy(self) -> Self:
        """An independent match in the same state, which will roll the same dice."""
        twin = object.__new__(type(self))
        notes = {player: notes.copy() for player, notes in self._notes.items()}
        twin.__dict__.update(self.__dict__, _notes=notes)
        return twin

    __copy__ = copy

    def to_dict(self) -> Json:
        """The whole state as plain JSON values. It holds every secret, so keep it from players."""
        return match_to_dict(self._seating, self._state)

    @classmethod
    def from_dict(cls, d: Mapping[str, Any]) -> Self:
        """The match that `to_dict` described. An `InputError` names the field that is wrong."""
        match = cls.__new__(cls)
        match._begin(*read_match(Field(d, "match")))
        return match

    @classmethod
    def from_view(
        cls, view: View, deal: Mapping[str, Iterable[str]], *, seed: int | str | None = 0
    ) -> Self:
        """A match that looks the same to that seat, and has this deal and this seed's dice.

        Each card that was shown out of the seat's sight is drawn from those that it can have been.
        """
        match = cls.__new__(cls)
        match._begin(*imagined(view, deal, seed))
        return match

    def __repr__(self) -> str:
        pending = self._pending
        status = f"waiting for {pending.player} to {pending.kind}" if pending else "over"
        return f"<Match of {', '.join(self.players)}, {status}>"

    def _begin(self, seating: Seating, state: State) -> None:
        self._seating, self._state = seating, state._replace(events=())
        self._notes = {player: seating.first_notes(player) for player in self.players}
        self._go_to(state)

    def _waiting_for(self) -> Decision:
        if self._pending is None:
            raise InputError("The match is over.")
        return self._pending

    def _go_to(self, state: State) -> None:
        noted = len(self._state.events)
        self._state, self._pending = turns.next_decision(self._seating, state)
        for event in self._state.events[noted:]:
            for player, notes in self._notes.items():
                if (seen := witnessed(event, player)) is not None:
                    entries_of(notes).append(Entry(seen))
