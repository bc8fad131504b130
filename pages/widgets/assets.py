"""Scripts and styles, all served by the app itself."""

import gzip
import hashlib
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import core

STATIC = Path(__file__).parent / "static"
_PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
_SCRIPTS = {path.name: path for path in (*sorted(STATIC.glob("*.js")), _PLOTLY)}
#: Changes whenever a script does, so that browsers may keep each for good.
_VERSION = hashlib.sha256(b"".join(path.read_bytes()[:50_000] for path in _SCRIPTS.values())).hexdigest()[:10]
FOLDER = f"trivertex-assets/{_VERSION}/"


@cache
def _content(name: str, packed: bool) -> bytes:
    content = _SCRIPTS[name].read_bytes()
    return gzip.compress(content, 6) if packed else content


def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _SCRIPTS:
        return Response(status_code=404)
    packed = "gzip" in request.headers.get("accept-encoding", "")
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if packed:
        headers["Content-Encoding"] = "gzip"
    return Response(_content(name, packed), media_type="text/javascript", headers=headers)


# The leading part allows for server.baseUrlPath.
ROUTES = [Route("/{base:path}trivertex-assets/{version}/{name}", _serve)]


@cache
def _style() -> str:
    return "<style>" + "".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css"))) + "</style>"


def add_style() -> None:
    st.html(_style())


@asynccontextmanager
async def warm_up(_: object) -> AsyncIterator[None]:
    """Do the slow first-time work while the browser is still opening."""

    def work() -> None:
        _content(_PLOTLY.name, True)
        core.draw("three-cities", "A-B-C")
        core.draw("road-map", "A-B-C-D-E-A")

    threading.Thread(target=work, daemon=True).start()
    yield
