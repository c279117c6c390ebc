"""The page: its handlers, which know nothing of HTTP, and its files."""
