"""The model of slips, which ranks `check`'s fixes and gives the robust odds.

A *suspect* is one thing that may have been noted wrongly: a line, a listed hand or the header. Each
of its *fixes* is something that may really have happened, with the chance that a slip turned that
into what was noted. A *reading* is the notes with their header and hands as written, or with one
slip in those. A *scenario* is a reading with a set of lines that are untrue, and all the rest true.
"""
