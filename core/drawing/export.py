"""A picture as a file. None of these needs a browser or a network."""

from collections.abc import Callable
from html import escape

from ..errors import InputError
from ..scene import Scene
from ..words import quote
from .figure import figure
from .picture import Picture
from .svg import to_svg
from .tikz import to_tikz


def to_html(picture: Picture, scene: Scene, caption: str) -> str:
    import plotly.io

    config = {"displaylogo": False, "showSendToCloud": False, "scrollZoom": True, "responsive": True}
    chart = plotly.io.to_html(
        figure(picture, scene), config, full_html=False, default_height="520px", div_id="graph"
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<title>Trivertex</title><link rel="icon" href="data:,">'
        '<meta name="viewport" content="width=device-width"></head>\n'
        '<body style="max-width:860px;margin:2em auto;font:20px sans-serif;background:#fff;color:#1b2430">'
        f"<p>{escape(caption)}</p>\n{chart}\n<small>{escape(picture.folded.note)}</small></body></html>\n"
    )


EXPORTS: dict[str, Callable[[Picture, Scene, str], str]] = {"svg": to_svg, "html": to_html, "tex": to_tikz}


def render(picture: Picture, scene: Scene, caption: str, to: str) -> str:
    if to not in EXPORTS:
        raise InputError(f"cannot draw as {quote(to)}. Name the file .svg, .html or .tex.")
    return EXPORTS[to](picture, scene, caption)
