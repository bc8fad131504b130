"""Keeping labels off each other and off the vertices."""

from collections.abc import Sequence

import numpy as np

from ..exact import Array

#: A side of a vertex, as steps right and down; the usual ones first.
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_ALONG = (0.5, 0.4, 0.6, 0.3, 0.7, 0.23, 0.77)


def text_width(text: str, size: float) -> float:
    return size * sum(1.0 if ord(character) > 0x2E7F else 0.56 for character in text)


def offset(side: tuple[int, int], diameter: float) -> tuple[float, float]:
    """From a vertex's centre to the near edge of a label on one side of it."""
    reach = clearance(side, diameter) / 1.6 + 1
    return side[0] * reach, side[1] * reach


def clearance(side: tuple[int, int], diameter: float) -> float:
    """The size of an invisible marker that makes plotly put text just outside a vertex."""
    return diameter * (0.58 if all(side) else 0.85)


class Board:
    """The boxes drawn so far, each as its centre and half its size."""

    def __init__(self, places: Array, halves: Array, pairs: Sequence[tuple[int, int]]) -> None:
        self.places = places
        self.boxes = np.concatenate([places, halves], axis=1)
        ends = places[np.array(pairs, int).reshape(-1, 2)]
        self.starts, self.steps = ends[:, 0], ends[:, 1] - ends[:, 0]
        shares = np.linspace(0.04, 0.96, 24 if len(pairs) < 80 else 3)[:, None, None]
        self.ink = (ends[:, 0] * shares + ends[:, 1] * (1 - shares)).reshape(-1, 2)

    def _best(self, boxes: Array, crossed: Array) -> tuple[int, bool]:
        """The candidate that covers least of other boxes and of the lines, and whether it covers no box."""
        depth = boxes[:, None, 2:] + self.boxes[:, 2:] - np.abs(boxes[:, None, :2] - self.boxes[:, :2])
        covered = np.maximum(depth, 0).prod(axis=2).sum(axis=1)
        at = int(np.argmin(covered * 5 + crossed + np.arange(len(boxes)) * 0.01))
        return at, bool(covered[at] < 12)

    def _lines_near(self, points: Array, reach: float) -> Array:
        relative = points[:, None] - self.starts
        share = (relative * self.steps).sum(axis=2) / np.maximum((self.steps**2).sum(axis=1), 1e-9)
        aside = relative - share.clip(0, 1)[..., None] * self.steps
        return ((aside**2).sum(axis=2) < reach**2).sum(axis=1)

    def beside(
        self,
        node: int,
        diameter: float,
        text: str,
        size: float,
        force: bool,
        sides: Sequence[tuple[int, int]] = SIDES,
    ) -> tuple[tuple[int, int], bool]:
        """The best side for a vertex's label, and whether the label is placed there."""
        half = np.array([text_width(text, size) / 2 + 1, size * 0.55])
        centres = (
            self.places[node] + np.array([offset(side, diameter) for side in sides]) + np.array(sides) * half
        )
        boxes = np.concatenate([centres, np.broadcast_to(half, centres.shape)], axis=1)
        own, self.boxes[node, 2:] = self.boxes[node, 2:].copy(), -1000
        crossed = (np.abs(centres[:, None] - self.ink) < half + 2).all(axis=2).sum(axis=1)
        at, clear = self._best(boxes, crossed)
        self.boxes[node, 2:] = own
        if clear or force:
            self.boxes = np.vstack([self.boxes, boxes[at]])
        return sides[at], clear or force

    def along(self, a: int, b: int, text: str, size: float) -> float:
        """How far along an edge its label goes: away from crossings, where it could belong to either."""
        centres = self.places[a] + np.array(_ALONG)[:, None] * (self.places[b] - self.places[a])
        boxes = np.concatenate(
            [centres, np.broadcast_to((text_width(text, size) / 2 + 3, size * 0.7), centres.shape)], axis=1
        )
        at, _ = self._best(boxes, self._lines_near(centres, size))
        self.boxes = np.vstack([self.boxes, boxes[at]])
        return _ALONG[at]
