"""Moved to `game/codec/results.py`."""

from cluesolver.game.codec.results import fields_to_dict

__all__ = ["fields_to_dict"]
