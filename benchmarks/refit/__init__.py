"""Refits `cluesolver/strategy/fitted.json`. Run with `python -m benchmarks.refit`."""
