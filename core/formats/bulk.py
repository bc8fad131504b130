"""Whitespace-separated whole numbers, parsed in bulk.

Idea: at every byte, work out the value of the two digits that end there, and from those the value of
four, all in narrow integers; then keep the values at the ends of words. Blocks stay in the cache.
"""

from collections.abc import Iterator

import numpy as np

from ..exact import Array

_BLOCK = 1 << 17
#: How many spaces stand before and after each block.
PAD = 8


def blocks(data: bytes) -> Iterator[Array]:
    """Padded pieces that end between words."""
    at = 0
    while at < len(data):
        stop = at + _BLOCK
        ends = [end for gap in (b" ", b"\n", b"\t") if (end := data.find(gap, stop, stop + _BLOCK)) >= 0]
        stop = min(ends, default=len(data))
        yield np.frombuffer(b"".join([b" " * PAD, data[at:stop], b" " * PAD]), np.uint8)
        at = stop


def scan(data: bytes, numbers: bool = True) -> tuple[Array | None, Array]:
    """The values, and how many words each line has.

    The values are None unless every word is a whole number as Python would print it, under 10^18.

    >>> values, widths = scan(b"12 7\\n\\n300")
    >>> values.tolist(), widths.tolist()
    ([12, 7, 300], [2, 0, 1])
    """
    values: list[Array] | None = [np.zeros(0, np.int32)] if numbers else None
    breaks, seen = [np.zeros(1, np.int64)], 0
    for piece in blocks(data):
        inside = piece > 32
        lasts = np.flatnonzero(inside[:-1] > inside[1:])
        breaks.append(lasts.searchsorted(np.flatnonzero(piece == 10)) + seen)
        seen += len(lasts)
        if values is not None:
            found = _values(piece, inside, lasts)
            if found is None:
                values = None
            else:
                values.append(found)
    widths = np.diff(np.concatenate([*breaks, [seen]]))
    return (None if values is None else np.concatenate(values)), widths


def _values(piece: Array, inside: Array, lasts: Array) -> Array | None:
    if len(piece) > 3 * _BLOCK:  # no gap to end the block at
        return None
    digits = (piece - 48) * inside
    if digits.max() > 9 or ((piece[1:-1] == 48) & (inside[2:] > inside[:-2])).any():
        return None
    # twos[i] ends at byte i + 1 and fours[i] at byte i + 3; run5[i] says that five digits start at byte i.
    twos = (digits[1:] + 10 * digits[:-1]) * inside[1:]
    fours = (twos[:-2] * inside[2:-1]).astype(np.uint16) * 100 + twos[2:]
    values = fours.take(lasts - 3).astype(np.int32)
    run2 = inside[1:] & inside[:-1]
    run5 = run2[:-3] & run2[2:-1] & inside[4:]
    if not run5.any():
        return values
    if (run5[:-4] & run5[4:]).any():
        words = piece.tobytes().split()
        return np.array(words, np.int64) if max(map(len, words)) <= 18 else None
    return values + (fours[:-4] * run5[3:]).take(lasts - 7).astype(np.int32) * 10_000


def whole_numbers(cells: Array) -> Array | None:
    """The cells as integers if every one is a whole number, else None."""
    if cells.dtype != object:
        return cells
    flat = cells.ravel()
    if not all(cell.isdigit() for cell in flat[:50]):
        return None
    values, widths = scan("\n".join(flat.tolist()).encode())
    if values is None or len(values) != len(flat) or widths.max() > 1:
        return None
    return values.reshape(cells.shape)
