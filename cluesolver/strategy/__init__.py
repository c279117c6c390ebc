"""Playing well: the board, advice, and a referee with bots to measure it."""
