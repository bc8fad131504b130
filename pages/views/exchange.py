"""The route at which a page's request gets its reply."""

import json

from anyio import CapacityLimiter, to_thread
from starlette.responses import Response

from core.problems import PROBLEMS
from pages.server.routes import receiving
from pages.state.session import respond
from pages.views import explore, learn, practice, problem, your_code

VIEWS = dict.fromkeys(PROBLEMS, problem.view) | {
    "explore": explore.view,
    "learn": learn.view,
    "practice": practice.view,
    "your-code": your_code.view,
}
_MOST_BYTES = 25_000_000
#: A request waits in its thread for a long analysis, so there must be threads for a whole class.
_THREADS = CapacityLimiter(500)


def _answer(page: str, body: bytes) -> Response:
    try:
        request = dict(json.loads(body))
    except (ValueError, TypeError, RecursionError):
        return Response("A request is a JSON object.", 400)
    reply = json.dumps(respond(page, request, VIEWS[page]), separators=(",", ":"))
    return Response(reply, media_type="application/json")


async def _exchange(page: str, body: bytes) -> Response:
    if page not in VIEWS:
        return Response(status_code=404)
    return await to_thread.run_sync(_answer, page, body, limiter=_THREADS, abandon_on_cancel=True)


ROUTE = receiving("trivertex-pages", _MOST_BYTES, _exchange)
