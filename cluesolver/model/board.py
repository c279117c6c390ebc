"""The classic board as a graph, and the rules of movement."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache, reduce
from itertools import product
from operator import or_
from typing import TYPE_CHECKING

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.model.deck import Deck, card_index, classic_rooms, fingerprint, rooms_of
from cluesolver.model.places import checked_place, corridor_squares, layout, start_squares
from cluesolver.wording import excerpt, excerpt_of_repr

if TYPE_CHECKING:
    import networkx as nx

_HIGHEST_ROLL = 12


class Board:
    """Squares such as `H9`, and rooms. Get one from `Board.for_deck`.

    In `graph`, an edge is one step, and an edge with `passage=True` takes the place of a roll.

    >>> from cluesolver.model.deck import edition_deck
    >>> board = Board.for_deck(edition_deck("classic"))
    >>> board.reachable("Kitchen", roll=7)
    {'Ballroom': 7}
    """

    def __init__(self, deck: Deck) -> None:
        import networkx as nx  # noqa: PLC0415 - slow to import

        if deck.board is None:
            raise InputError(
                "This deck has no board.",
                terminal_remedy="Give a deck of nine rooms `board: classic`.",
            )
        own_name = classic_rooms(deck)
        self.deck = deck
        self.rooms = rooms_of(deck)
        self.starts = start_squares(deck)
        self.passages = {
            own_name[room]: own_name[other]
            for pair in layout()["passages"]
            for room, other in (pair, pair[::-1])
        }
        self.doors = {
            square: own_name[room] for room, doors in layout()["doors"].items() for square in doors
        }
        rows = layout()["corridor"]
        grid = nx.grid_2d_graph(len(rows[0]), len(rows))
        squares = {cell: name for name, cell in corridor_squares().items()}
        self._walks: nx.Graph[str] = nx.Graph()
        self._walks.add_edges_from(
            (squares[a], squares[b]) for a, b in grid.subgraph(squares).edges
        )
        self._walks.add_edges_from((room, square) for square, room in self.doors.items())
        self.graph = self._walks.copy()
        self.graph.add_edges_from(self.passages.items(), passage=True)
        nx.freeze(self.graph)
        self._neighbours = {place: tuple(self._walks[place]) for place in self._walks}
        self._bit = {place: 1 << index for index, place in enumerate(sorted(self._walks))}
        self._empty_board: dict[str, dict[str, int]] = {}

    @staticmethod
    def for_deck(deck: Deck) -> Board | None:
        """The board, if the deck has the nine classic rooms or was given the classic board."""
        if not isinstance(deck, Deck):
            raise WrongTypeError(f"Expected a Deck, such as `game.deck`, not {excerpt(deck)}.")
        return _board_for(deck, fingerprint(deck))

    def place(self, name: str) -> str:
        """A room, a square, or the start square of a suspect, in the board's own spelling."""
        start = self.starts.get(card_index(self.deck).find(name) or "")
        return start or checked_place(self.deck, name)

    def steps(self, place: str, blocked: Iterable[str] = ()) -> dict[str, int]:
        """The walk to each other room that can be reached, with tokens on the `blocked` squares."""
        start, tokens = self.place(place), self._tokens(blocked)
        if tokens:
            return self._shortest_walks(start, tokens)
        if start not in self._empty_board:
            self._empty_board[start] = self._shortest_walks(start, ())
        return dict(self._empty_board[start])

    def reachable(
        self, place: str, roll: int | None = None, blocked: Iterable[str] = ()
    ) -> dict[str, int]:
        """Steps to each room within the roll, nearest first.

        Before a roll that is every room, and a passage is 0. A roll gives up the passage.
        """
        steps = self.steps(place, blocked)
        passage = self.passages.get(self.place(place))
        if passage and roll is None:
            steps[passage] = 0
        within = [room for room in steps if roll is None or steps[room] <= roll]
        return {room: steps[room] for room in sorted(within, key=steps.__getitem__)}

    def destinations(self, place: str, roll: int, blocked: Iterable[str] = ()) -> list[str]:
        """Where a roll can end: in a room within reach, or on a square exactly that far along.

        No walk crosses a square twice, passes a token, or returns to the room that it left.
        """
        start, tokens = self.place(place), self._tokens(blocked)
        bit, neighbours, far_ends = self._bit, self._neighbours, self._far_ends
        rooms = sum(bit[room] for room in self.rooms)
        closed = sum(bit[each] for each in {start, *tokens})
        wanted = ~closed

        def walk(square: str, left: int, walked: int) -> None:
            nonlocal wanted
            for following in neighbours[square]:
                if bit[following] & walked:
                    continue
                if left == 1 or bit[following] & rooms:
                    wanted &= ~bit[following]
                elif far_ends[left - 1][following] & wanted & ~walked:
                    walk(following, left - 1, walked | bit[following])

        walk(start, checked_roll(roll), closed)
        ends = ~wanted & ~closed
        return [name for name, mask in bit.items() if mask & ends]

    @cached_property
    def _far_ends(self) -> list[dict[str, int]]:
        """By length and square, a mask of where a walk could end if it might retrace its steps.

        Walks are many and their ends few, so this tells when a walk can find nothing new.
        """
        masks = [self._bit]
        for _ in range(_HIGHEST_ROLL - 1):
            shorter = masks[-1] | {room: self._bit[room] for room in self.rooms}
            masks.append(
                {
                    place: reduce(or_, (shorter[each] for each in following))
                    for place, following in self._neighbours.items()
                }
            )
        return masks

    def _tokens(self, blocked: Iterable[str]) -> set[str]:
        """Tokens in rooms block nothing."""
        if isinstance(blocked, str):
            blocked = [blocked]
        places = {name if name in self._neighbours else self.place(name) for name in blocked}
        return places.difference(self.rooms)

    def _shortest_walks(self, start: str, tokens: Collection[str]) -> dict[str, int]:
        import networkx as nx  # noqa: PLC0415 - slow to import

        def length(here: str, there: str, _: object) -> int | None:
            return None if there in tokens or (here in self.rooms and here != start) else 1

        lengths = nx.single_source_dijkstra_path_length(self._walks, start, weight=length)
        return {
            room: int(lengths[room]) for room in self.rooms if room in lengths and room != start
        }


def checked_dice(dice: object) -> int:
    """The number of dice, which is 1 or 2."""
    if isinstance(dice, bool) or dice not in (1, 2):
        raise InputError(f"The game is played with 1 die or 2, not {excerpt(dice)}.")
    return 1 if dice == 1 else 2


def checked_roll(roll: object, dice: int = 2) -> int:
    """A total that so many dice can show."""
    if isinstance(roll, bool) or not isinstance(roll, int) or not 1 <= roll <= 6 * dice:
        raise InputError(f"A roll is a number from 1 to {6 * dice}, not {excerpt_of_repr(roll)}.")
    return roll


@cache
def roll_odds(dice: int) -> Mapping[int, Fraction]:
    """The chance of each total."""
    totals = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: Fraction(ways, 6**dice) for total, ways in totals.items()}


def chance_to_reach(steps: int, dice: int) -> Fraction:
    """The chance of rolling `steps` or more."""
    return sum((odds for roll, odds in roll_odds(dice).items() if roll >= steps), Fraction(0))


@lru_cache(maxsize=32)
def _board_for(deck: Deck, _fingerprint: Hashable) -> Board | None:
    return Board(deck) if deck.board else None
