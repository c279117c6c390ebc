"""Counting and search over integers and bit masks. Nothing here knows a name or an event."""
