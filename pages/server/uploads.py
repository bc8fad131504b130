"""Recent files, by the unguessable ids that browsers give them. A browser sends a forgotten one again."""

import base64
import re
import secrets

from starlette.responses import Response

from core.limits import MAX_SAVED_BYTES
from pages.server.cache import Cache
from pages.server.routes import receiving

_FILES = Cache[str, bytes](most=1000, most_bytes=300_000_000)


class Missing(Exception):
    def __init__(self, file: str) -> None:
        self.file = file


def get(file: str) -> bytes:
    data = _FILES.get(file)
    if data is None:
        raise Missing(file)
    return data


def keep(data: bytes) -> tuple[str, str]:
    """For a file made on the server: its id, and its content as the browser is sent it."""
    file = secrets.token_hex(16)
    _FILES.put(file, data, len(data))
    return file, base64.b64encode(data).decode()


async def _take(file: str, data: bytes) -> Response:
    if not re.fullmatch("[0-9a-f]{32}", file):
        return Response(status_code=404)
    _FILES.put(file, data, len(data))
    return Response(status_code=204)


ROUTE = receiving("trivertex-files", MAX_SAVED_BYTES, _take)
