"""The parser: every way in which the words of one line can be read as an event."""
