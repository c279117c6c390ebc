"""Playing well: what to ask, what to show, and when to accuse."""
