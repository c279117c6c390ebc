"""What is refused outright, how much one question may cost, and how to stop one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import NamedTuple, TypeVar

from cluesolver.errors import ClueError, InputError, TooLargeError
from cluesolver.shares import Share

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_CATEGORIES = 6
MAX_CARDS = 100
MAX_ALIASES = 1000
MAX_NAME_LENGTH = 60
MAX_NOTES_BYTES = 2**20
MAX_CONDITION_FACTS = 1000
MAX_CONDITION_DEPTH = 50
MAX_CONDITION_CASES = 5000

# Both leave room, within 20 s and 1 GB, for start-up, one step's overrun and printing the answer.
DEFAULT_SECONDS = 16.0
MEMORY_BYTES = 750 * 2**20

# A question that used all its time may take this share more to write out what it found.
_OVERTIME = 1 / 8
_ITEMS_BETWEEN_CHECKS = 64
_LONGEST_SECONDS = 1e12  # as good as for ever, and sums with it cannot overflow

_Item = TypeVar("_Item")


class CancelledError(ClueError):
    """The question was stopped through a `CancelToken`. It says nothing about the notes."""

    kind = "cancelled"


class NoRoomError(TooLargeError):
    """Memory is what is short. `wanted` is the number of bytes that the work would take."""

    wanted = 0


class CancelToken:
    """Lets any thread stop the questions that are asked inside `with token:`.

    Enter it in the thread that asks. One token may serve several threads, and tokens may nest.

    >>> from cluesolver import Game
    >>> token = CancelToken()
    >>> token.cancel()  # usually from another thread, while the question runs
    >>> with token:
    ...     Game(["Ann", "Bob", "Cat"]).solve()
    Traceback (most recent call last):
    cluesolver.limits.CancelledError: The question was cancelled.
    """

    def __init__(self) -> None:
        self._cancelled = False

    def cancel(self) -> None:
        """Make every question under this token, running or yet to come, raise `CancelledError`."""
        self._cancelled = True

    @property
    def cancelled(self) -> bool:
        """Whether `cancel` has been called."""
        return self._cancelled

    def __enter__(self) -> CancelToken:
        _tokens.set((*_tokens.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _tokens.set(_tokens.get()[:-1])


class _Defaults(NamedTuple):
    seconds: float
    memory: int
    clock: Callable[[], float]
    deadline: Budget | None = None


_USUAL = _Defaults(DEFAULT_SECONDS, MEMORY_BYTES, monotonic)
_defaults: ContextVar[_Defaults] = ContextVar("defaults", default=_USUAL)
_tokens: ContextVar[tuple[CancelToken, ...]] = ContextVar("tokens", default=())


@contextmanager
def limited(
    *,
    seconds: float = DEFAULT_SECONDS,
    memory: int = MEMORY_BYTES,
    clock: Callable[[], float] | None = None,
) -> Iterator[None]:
    """Lower the default time and the memory of every question in the block, or swap its clock."""
    outer = _defaults.get()
    seconds, memory = min(seconds, outer.seconds), min(memory, outer.memory)
    before = _defaults.set(_Defaults(seconds, memory, clock or outer.clock, outer.deadline))
    try:
        yield
    finally:
        _defaults.reset(before)


@contextmanager
def deadline(seconds: float | None = None) -> Iterator[Budget]:
    """One budget for a whole command, request or call: no `Budget` made in the block outlasts it.

    Deadlines nest, and the earliest holds.
    """
    budget = Budget(seconds)
    before = _defaults.set(_Defaults(budget.seconds, budget.memory, budget._clock, budget))
    try:
        yield budget
    finally:
        _defaults.reset(before)


def check_deadline() -> None:
    """Raise if the question was cancelled, or the enclosing `deadline` is well past.

    It is for work that has no `Budget` at hand. Outside a deadline, only a cancel stops that.
    """
    _check_tokens(_tokens.get())
    if budget := _defaults.get().deadline:
        budget.check_time(needed=-budget.seconds * _OVERTIME)


def interruptible(items: Iterable[_Item]) -> Iterator[_Item]:
    """The items, with a `check_deadline` every so often: for long loops of short steps."""
    if isinstance(items, list | tuple) and len(items) < _ITEMS_BETWEEN_CHECKS:
        return iter(items)
    return _checking(items)


def _checking(items: Iterable[_Item]) -> Iterator[_Item]:
    for number, item in enumerate(items, 1):
        if number % _ITEMS_BETWEEN_CHECKS == 0:
            check_deadline()
        yield item


def _check_tokens(tokens: tuple[CancelToken, ...]) -> None:
    for token in tokens:
        if token.cancelled:
            raise CancelledError("The question was cancelled.")


class Budget:
    """The time left for one question, and the memory that it may use."""

    def __init__(self, seconds: float | None = None, memory: int = MEMORY_BYTES) -> None:
        defaults = _defaults.get()
        if seconds is None:
            seconds = defaults.seconds
        if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
            raise InputError("A timeout is a number of seconds, zero or more.")
        longest = defaults.deadline.left if defaults.deadline else _LONGEST_SECONDS
        self.seconds = min(seconds, longest)
        self.memory = min(memory, defaults.memory)
        self._clock = defaults.clock
        self._tokens = _tokens.get()
        self._end = self._clock() + self.seconds

    @property
    def left(self) -> float:
        """Seconds until the time is up."""
        return max(0.0, self._end - self._clock())

    def share(self, share: Share) -> Budget:
        """A budget for one part of the work, which leaves time for the rest."""
        seconds = min(self.left * share.fraction, share.seconds)
        return Budget(seconds, int(min(share.memory, self.memory)))

    def has_used(self, share: Share) -> bool:
        """Whether that fraction of the whole time is gone."""
        return self.left <= self.seconds * (1 - share.fraction)

    def attempt(self, share: Share) -> Attempt:
        """For `with`: a share for a block that may give up. The code after it is the fallback."""
        return Attempt(self.share(share))

    def check_time(self, needed: float = 0.0) -> None:
        """Raise if the question was cancelled, or its time is up or will be in `needed` seconds."""
        if self._tokens:
            _check_tokens(self._tokens)
        if self._clock() + needed >= self._end:
            raise TooLargeError("Gave up: this is too large to work out within the time limit.")

    def check_memory(self, wanted: int) -> None:
        """Raise if so many bytes are more than the question may use."""
        if wanted > self.memory:
            error = NoRoomError(
                f"Too many deals to count within the memory limit of {self.memory >> 20} MB."
            )
            error.wanted = wanted
            raise error


class Attempt:
    """Gives a block its budget, and goes on after the block if that turns out too small."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def __enter__(self) -> Budget:
        return self._budget

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return isinstance(error, TooLargeError)
