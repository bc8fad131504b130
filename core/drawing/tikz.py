"""The picture as a LaTeX document that holds one tikzpicture."""

import unicodedata
from collections.abc import Sequence

from ..scene import Scene
from .palette import LIGHT
from .pen import Box, draw
from .picture import Picture, Point

#: TeX points a pixel, so that the picture is about as wide as a page's text.
_SCALE = 0.55
_DASHES = {"solid": "", "dash": ", dashed", "dot": ", dotted"}
_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"},
    **{
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        '"': "''",
        "`": "{`}",
        "-": "{-}",
        "[": "{[}",
        "]": "{]}",
    },
    **{
        "×": r"$\times$",
        "–": "--",
        "—": "---",
        "…": r"\dots{}",
        "∞": r"$\infty$",
        "“": "``",
        "”": "''",
        "’": "'",
    },
    **{"ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}", "Ł": r"\L{}", "æ": r"\ae{}", "Æ": r"\AE{}"},
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_PREAMBLE = r"""% Compile as it is, or copy the tikzpicture and the \uchar definition into your notes.
\documentclass{article}
\usepackage[margin=1cm]{geometry}
\usepackage{tikz}
% A character that pdfLaTeX lacks is shown as its code; LuaLaTeX and XeLaTeX take it from your font.
\ifdefined\Umathchar
  \providecommand{\uchar}[1]{\iffontchar\font"#1 \symbol{"#1}\else{[U+#1]}\fi}
\else
  \providecommand{\uchar}[1]{{[U+#1]}}
\fi
\pagestyle{empty}
\begin{document}
\noindent"""


def tex(text: str) -> str:
    r"""
    >>> print(tex("Köln_1 Ж"))
    K\"{o}ln\_1 \uchar{0416}
    """
    pieces = []
    for character in text:
        letter, *accents = list(unicodedata.normalize("NFD", character))
        if character in _ESCAPES or character.isascii():
            pieces.append(_ESCAPES.get(character, character))
        elif letter.isascii() and letter.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
            pieces.append(f"\\{_ACCENTS[accents[0]]}{{{letter}}}")
        else:
            pieces.append(f"\\uchar{{{ord(character):04X}}}")
    return "".join(pieces)


def _at(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"


class _Pen:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.colours: dict[str, str] = {}

    def name(self, colour: str) -> str:
        known = next((name for name, value in LIGHT.items() if value == colour), f"shade{len(self.colours)}")
        return self.colours.setdefault(colour, f"tv{known}")

    def line(self, a: Point, b: Point, colour: str, width: float, dash: str) -> None:
        self.parts.append(
            rf"\draw[{self.name(colour)}, "
            rf"line width={width * _SCALE:.2f}pt{_DASHES[dash]}] {_at(a)} -- {_at(b)};"
        )

    def circle(self, at: Point, radius: float, fill: str | None, colour: str, width: float) -> None:
        style = (
            f"draw={self.name(colour)}, fill={self.name(fill) if fill else 'none'}, "
            f"line width={width * _SCALE:.2f}pt"
        )
        self.parts.append(rf"\path[{style}] {_at(at)} circle[radius={radius * _SCALE:.1f}pt];")

    def polygon(self, corners: Sequence[Point], fill: str, colour: str) -> None:
        path = " -- ".join(map(_at, corners))
        self.parts.append(rf"\path[draw={self.name(colour)}, fill={self.name(fill)}] {path} -- cycle;")

    def rectangles(self, boxes: Sequence[Box], fill: str) -> None:
        for start in range(0, len(boxes), 20):
            path = " ".join(
                f"({x:.2f},{y:.2f}) rectangle +({w:.2f},{h:.2f})" for x, y, w, h in boxes[start : start + 20]
            )
            self.parts.append(rf"\fill[{self.name(fill)}] {path};")

    def text(
        self, at: Point, text: str, colour: str, size: float, bold: bool, align: int, halo: bool
    ) -> None:
        font = r"\sffamily" + r"\bfseries" * bold
        style = f"anchor={('east', 'center', 'west')[align + 1]}, text={self.name(colour)}, inner sep=1pt"
        style += f", scale={size * _SCALE / 10:.2f}, font={font}" + ", fill=white" * halo
        self.parts.append(rf"\node[{style}] at {_at(at)} {{{tex(text)}}};")


def to_tikz(picture: Picture, scene: Scene, caption: str) -> str:
    pen = _Pen()
    draw(pen, picture, scene, caption)
    colours = (
        rf"\definecolor{{{name}}}{{HTML}}{{{value[1:].upper()}}}" for value, name in pen.colours.items()
    )
    body = "".join(f"  {line}\n" for line in (*colours, *pen.parts))
    return (
        f"{_PREAMBLE}\n\\begin{{tikzpicture}}[x={_SCALE}pt, "
        f"y=-{_SCALE}pt]\n{body}\\end{{tikzpicture}}\n\\end{{document}}\n"
    )
