"""The words of the game: names, decks, the set-up and events."""
