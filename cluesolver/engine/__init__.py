"""Counting and search over integers and bit masks. Nothing here knows a name or an event."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
