"""The one palette. Hues follow Okabe and Ito's colour-blind-safe set; shape and dash repeat what they say."""

from typing import NamedTuple

from ..scene import Role

LIGHT = {
    "paper": "#ffffff",
    "ink": "#1b2430",
    "muted": "#5b6675",
    "line": "#8893a2",
    "faint": "#cfd5de",
    "tint": "#eef2f7",
    "orange": "#bf4a00",
    "blue": "#0069a8",
    "green": "#007a5a",
    "purple": "#a8437f",
    "yellow": "#f5c518",
    "gold": "#a87400",
    "sky": "#bfe2f7",
    "black": "#1b2430",
}
DARK = {
    "paper": "#11161d",
    "ink": "#edf1f6",
    "muted": "#a3aebd",
    "line": "#768394",
    "faint": "#465264",
    "tint": "#212a36",
    "orange": "#ff9447",
    "blue": "#62b8f0",
    "green": "#35c99d",
    "purple": "#e796c3",
    "yellow": "#f5d547",
    "gold": "#f5d547",
    "sky": "#1d4763",
    "black": "#11161d",
}


class Look(NamedTuple):
    """A role's vertex (fill, outline, label, shape) and edge (outline colour, width, dash)."""

    fill: str
    colour: str
    label: str
    shape: str = "circle"
    width: float = 4.5
    dash: str = "solid"


LOOKS: dict[Role | str, Look] = {
    "faded": Look("paper", "faint", "muted", width=1.3),
    "plain": Look("tint", "line", "ink", width=1.7),
    "near": Look("tint", "line", "ink", width=1.7),
    "rejected": Look("paper", "line", "muted", width=1.7, dash="dot"),
    "done": Look("muted", "muted", "paper", width=3),
    "waiting": Look("sky", "blue", "ink", "square", 3, "dot"),
    "first": Look("blue", "blue", "paper"),
    "second": Look("green", "green", "paper", "square"),
    "third": Look("purple", "purple", "paper", "hexagon"),
    "rival": Look("paper", "ink", "ink", "square", 3.5, "dot"),
    "cause": Look("purple", "purple", "paper", "hexagon"),
    "meet": Look("ink", "ink", "paper", "diamond"),
    "answer": Look("orange", "orange", "paper"),
    "current": Look("yellow", "gold", "black", "diamond", 5.5),
}


def blend(low: str, high: str, share: float) -> str:
    """
    >>> blend("#000000", "#ffffff", 0.5)
    '#808080'
    """
    channels = (
        round(int(low[at : at + 2], 16) * (1 - share) + int(high[at : at + 2], 16) * share)
        for at in (1, 3, 5)
    )
    return "#" + "".join(f"{channel:02x}" for channel in channels)
