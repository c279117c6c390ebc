"""Counting and search over integers and bit masks. Nothing here knows a name or an event.

Cards are dealt one at a time. A *state* is all that the rest of the deal depends on, a *move* gives
the next card to one holder, and a *layer* holds every move for one card. So a deal is a path, and a
state's *completions* are the paths from it to the end. docs/how-it-works.md has a worked example.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
