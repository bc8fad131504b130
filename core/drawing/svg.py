"""The picture as SVG."""

from collections.abc import Sequence
from html import escape

from ..scene import Scene
from .figure import FONT
from .pen import Box, draw
from .picture import Picture, Point

_DASHES = {"solid": "", "dash": ' stroke-dasharray="9 7"', "dot": ' stroke-dasharray="3 4"'}


class _Pen:
    def __init__(self) -> None:
        self.parts: list[str] = []

    def line(self, a: Point, b: Point, colour: str, width: float, dash: str) -> None:
        path = f"M{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}"
        self.parts.append(f'<path d="{path}" stroke="{colour}" stroke-width="{width:.1f}"{_DASHES[dash]}/>')

    def circle(self, at: Point, radius: float, fill: str | None, colour: str, width: float) -> None:
        paint = f'fill="{fill or "none"}" stroke="{colour}" stroke-width="{width}"'
        self.parts.append(f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" {paint}/>')

    def polygon(self, corners: Sequence[Point], fill: str, colour: str) -> None:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        self.parts.append(f'<polygon points="{points}" fill="{fill}" stroke="{colour}" stroke-width="1.3"/>')

    def rectangles(self, boxes: Sequence[Box], fill: str) -> None:
        path = "".join(f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h-{w:.2f}z" for x, y, w, h in boxes)
        self.parts.append(f'<path d="{path}" fill="{fill}" shape-rendering="crispEdges"/>')

    def text(
        self, at: Point, text: str, colour: str, size: float, bold: bool, align: int, halo: bool
    ) -> None:
        anchor = ("end", "middle", "start")[align + 1]
        opening = (
            f'<text x="{at[0]:.1f}" y="{at[1] + size * 0.35:.1f}" '
            f'font-size="{size:.1f}" text-anchor="{anchor}"'
        )
        opening += ' font-weight="bold"' * bold
        if halo:  # a second text rather than paint-order, which slide programs ignore
            self.parts.append(
                f'{opening} fill="#fff" stroke="#fff" stroke-width="5" '
                f'stroke-linejoin="round">{escape(text)}</text>'
            )
        self.parts.append(f'{opening} fill="{colour}">{escape(text)}</text>')


def to_svg(picture: Picture, scene: Scene, caption: str) -> str:
    pen = _Pen()
    left, top, right, bottom = draw(pen, picture, scene, caption)
    size = f'width="{right - left:.0f}" height="{bottom - top:.0f}"'
    box = f"{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{box}" '
            f'font-family="{FONT}" role="img">',
            f"<title>{escape(caption or 'A graph')}</title>",
            f'<rect x="{left:.0f}" y="{top:.0f}" {size} fill="#fff"/>',
            *pen.parts,
            "</svg>\n",
        ]
    )
