"""Whole games: the referee, the bots and simulation."""
