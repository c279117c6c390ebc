"""The JSON that is put together by hand. Every other result is described by its own class."""

from typing import Annotated, Literal, NotRequired, TypedDict

from cluesolver.analysis.marks import Mark, OpenShow
from cluesolver.analysis.odds import Candidate
from cluesolver.errors import ClueError
from cluesolver.game.codec.results import Probability
from cluesolver.game.doubts import Doubt
from cluesolver.wording import Json

Grid = Annotated[Json, "grid"]


class AnyReply(TypedDict):
    """What the reply to any question may add."""

    warnings: NotRequired[list[Doubt]]
    reading: NotRequired[str]


class Chance(TypedDict):
    """`error` is null if the value is exact."""

    value: Probability
    error: float | None


class Estimate(TypedDict):
    """Sampled odds, with one standard error of each."""

    deals: float
    probabilities: Grid
    errors: Grid
    candidates: list[Candidate] | None


class Hunch(TypedDict):
    """Hunch.to_dict"""

    kind: Literal["hunch"]
    probabilities: Grid
    candidates: list[Candidate]
    reasons: list[str]


class Robust(TypedDict):
    """RobustOdds.to_dict. `doubts` is keyed by the index of an event."""

    kind: Literal["robust"]
    probabilities: Grid
    candidates: list[Candidate]
    doubts: dict[str, Probability]


class Solve(TypedDict):
    """to_dict of an Analysis, an Estimate or a Deduction, and `solve --json`"""

    deals: Annotated[str, "digits"] | None
    solution: list[str] | None
    marks: dict[str, dict[str, Mark]]
    probabilities: Grid | None
    candidates: list[Candidate] | None
    open_shows: list[OpenShow]
    estimate: NotRequired[Estimate]
    hunch: NotRequired[Hunch | None]
    robust: NotRequired[Robust | None]
    note: NotRequired[str]


class FixedLine(TypedDict):
    line: int
    old: str
    new: str


def _kinds_under(error: type[ClueError]) -> set[str]:
    return {error.kind}.union(*map(_kinds_under, error.__subclasses__()))


class Failure(TypedDict):
    kind: Annotated[str, {"enum": sorted(_kinds_under(ClueError))}]
    message: str
    line: int | None
    event: NotRequired[int]
    choices: NotRequired[list[str]]
    lines: NotRequired[list[int | None]]


class Error(TypedDict):
    """to_dict of a ClueError, and any command that fails"""

    error: Failure
    robust: NotRequired[Robust]
    reading: NotRequired[str]
