"""What is refused outright, and how much one question may cost."""

from __future__ import annotations

from time import monotonic

from cluesolver.errors import InputError, TooLargeError

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_CATEGORIES = 6
MAX_CARDS = 100
MAX_ALIASES = 1000
MAX_NAME_LENGTH = 60
MAX_NOTES_BYTES = 2**20

# Both leave room, within 20 s and 1 GB, for start-up, reading the notes and one step's overrun.
DEFAULT_SECONDS = 16.0
MEMORY_BYTES = 750 * 2**20


class Budget:
    """The time left for one question, and the memory that it may use."""

    def __init__(self, seconds: float | None = None, memory: int = MEMORY_BYTES) -> None:
        if seconds is None:
            seconds = DEFAULT_SECONDS
        if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
            raise InputError("A timeout is a number of seconds, zero or more.")
        self.seconds = seconds
        self.memory = memory
        self._end = monotonic() + seconds

    @property
    def left(self) -> float:
        """Seconds until the time is up."""
        return max(0.0, self._end - monotonic())

    def share(self, fraction: float, memory: int | None = None) -> Budget:
        """A budget for one attempt, which leaves time for another."""
        return Budget(self.left * fraction, self.memory if memory is None else memory)

    def check_time(self) -> None:
        if monotonic() >= self._end:
            raise TooLargeError("Gave up: this is too large to work out within the time limit.")

    def check_memory(self, wanted: int) -> None:
        if wanted > self.memory:
            raise TooLargeError(
                f"Too many deals to count within the memory limit of {self.memory >> 20} MB."
            )
