"""Closing connections that have gone quiet, since only so many are let in at a time."""

from __future__ import annotations

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol


class Connection(H11Protocol):
    """Uvicorn only times the gap between requests, not the wait for a first or the rest of one."""

    idle_seconds = 10.0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()

    def data_received(self, data: bytes) -> None:
        self._restart_timer()
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _restart_timer(self) -> None:
        self._stop_timer()
        self._timer = self.loop.call_later(self.idle_seconds, self._close_unless_busy)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _close_unless_busy(self) -> None:
        request = self.cycle
        if request and not request.more_body and not request.response_complete:
            self._restart_timer()
        else:
            self.transport.close()
