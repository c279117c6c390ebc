"""Immutable results: marks alone, what all odds have in common, and exact odds."""

from cluesolver.analysis.counted import Analysis, tally_of
from cluesolver.analysis.marks import Deduction, Mark, OpenShow
from cluesolver.analysis.odds import (
    DEFAULT_CANDIDATES,
    Candidate,
    Odds,
    chances_avoiding,
    generator,
    sampled_owners,
)
from cluesolver.engine.survey import Survey

__all__ = [
    "DEFAULT_CANDIDATES",
    "Analysis",
    "Candidate",
    "Deduction",
    "Mark",
    "Odds",
    "OpenShow",
    "Survey",
    "chances_avoiding",
    "generator",
    "sampled_owners",
    "tally_of",
]
