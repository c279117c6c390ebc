"""Decks, events and set-ups as plain JSON values, and back."""
