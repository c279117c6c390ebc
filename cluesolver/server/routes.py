"""The HTTP routes onto the handlers."""

from __future__ import annotations

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from cluesolver.api import questions
from cluesolver.errors import InputError, TooLargeError, as_clue_error
from cluesolver.game.codec.fields import parsed_json
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.page.handlers import SLOW, WRITES, Handlers
from cluesolver.server.guards import Guards
from cluesolver.server.lanes import Lane
from cluesolver.server.replies import reply
from cluesolver.wording import Json

API_QUEUE = 8
PAGE_QUEUE = 16

# A client that is cut off while still sending sees a broken pipe, not the reason.
_MOST_DISCARDED = 64 * 2**20
_STATIC = Path(__file__).parent.parent / "page" / "static"
# The system's own table can be wrong about these, and a browser then refuses them.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_Runner = Callable[[Callable[[], Json]], Awaitable[Json]]


def build_app(
    handlers: Handlers, token: str | None = None, origins: Collection[str] = ()
) -> ASGIApp:
    # Apart, so that a heavy question never delays a save, nor a program's question the page's.
    api_lane, slow_lane, quick_lane = Lane(API_QUEUE), Lane(PAGE_QUEUE), Lane(PAGE_QUEUE)

    async def api(request: Request) -> Response:
        question, query = request.path_params["question"], request.query_params
        if question not in questions.QUESTIONS:
            return reply(
                InputError(f"The questions are {', '.join(questions.QUESTIONS)}.").to_dict(), 404
            )
        options = {name: query.getlist(name) for name in query}
        return await _respond(
            request,
            partial(_while_wanted, request, api_lane),
            MAX_NOTES_BYTES,
            lambda body: questions.answer(question, body, options),
        )

    async def page(request: Request) -> Response:
        action = request.path_params["action"]
        lane = slow_lane if action in SLOW else quick_lane
        # A change that has arrived whole is saved, whether or not its sender waits for the reply.
        run: _Runner = lane.run if action in WRITES else partial(_while_wanted, request, lane)
        return await _respond(
            request,
            run,
            2 * MAX_NOTES_BYTES,
            lambda body: handlers.handle(action, parsed_json(body)),
        )

    routes = [
        Route("/api/{question}", api, methods=["POST"]),
        Route("/page/{action}", page, methods=["POST"]),
        *_static_routes(),
    ]
    return Guards(Starlette(routes=routes), token, origins)


def _static_routes() -> Iterator[Route]:
    """Each file has its own route, so no path from a client ever reaches the file system."""
    yield Route("/", _serving(_STATIC / "index.html"))
    for file in _STATIC.rglob("[!.]*"):
        if file.is_file():
            yield Route(f"/{file.relative_to(_STATIC).as_posix()}", _serving(file))


def _serving(file: Path) -> Callable[[Request], Awaitable[Response]]:
    content = file.read_bytes()
    media_type = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]

    async def serve(_: Request) -> Response:
        return Response(content, media_type=media_type or "application/octet-stream")

    return serve


async def _respond(
    request: Request, run: _Runner, most_bytes: int, handler: Callable[[bytes], Json]
) -> Response:
    try:
        body = await _body(request, most_bytes)
        return reply(await run(lambda: handler(body)))
    except ClientDisconnect:
        return Response(status_code=400)
    except Exception as error:
        return reply(as_clue_error(error).to_dict())


async def _while_wanted(request: Request, lane: Lane, job: Callable[[], Json]) -> Json:
    """Once the body is read, all that can still come from a client is word that it has gone."""
    work = asyncio.ensure_future(lane.run(job))
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        work.cancel()
        gone.cancel()


async def _body(request: Request, most_bytes: int) -> bytes:
    body, received = bytearray(), 0
    async for chunk in request.stream():
        received += len(chunk)
        if received <= most_bytes:
            body += chunk
        elif received > _MOST_DISCARDED:
            break
    if received > most_bytes:
        raise TooLargeError(f"The request is past the limit of {most_bytes >> 20} MB.")
    return bytes(body)
