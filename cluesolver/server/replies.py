"""JSON as an HTTP response, with the status that goes with each kind of error."""

from __future__ import annotations

import json

from starlette.responses import Response

from cluesolver.wording import Json

_STATUS = {
    "input": 400,
    "token": 401,
    "forbidden": 403,
    "contradiction": 409,
    "stale": 409,
    "too-large": 413,
    "internal": 500,
    "busy": 503,
    "storage": 507,
}


def reply(value: Json, status: int | None = None) -> Response:
    if status is None:
        status = _STATUS.get(value["error"]["kind"], 400) if "error" in value else 200
    return Response(json.dumps(value), status, media_type="application/json")
