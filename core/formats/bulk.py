"""Whitespace-separated whole numbers, parsed in bulk.

Idea: load the eight bytes at each number's start as one machine word, shift out what follows the
number, and fold its digits together with three multiplications. Blocks stay in the cache.
"""

from collections.abc import Iterator

import numpy as np

from ..exact import Array

_BLOCK = 1 << 17


def _blocks(data: bytes) -> Iterator[tuple[Array, Array, Array]]:
    """Padded pieces that end between words, each with its words' starts and ends."""
    at = 0
    while at < len(data):
        stop = at + _BLOCK
        ends = [e for e in (data.find(gap, stop, stop + _BLOCK) for gap in (b" ", b"\n", b"\t")) if e >= 0]
        stop = min(ends) if ends else len(data)
        piece = np.frombuffer(b" " + data[at:stop] + b" " * 8, np.uint8)
        inside = piece > 32
        bounds = np.flatnonzero(inside[1:] != inside[:-1])
        yield piece[1:], bounds[0::2], bounds[1::2]
        at = stop


def scan(data: bytes, numbers: bool = True) -> tuple[Array | None, Array]:
    """The values, and how many words each line has.

    The values are None unless every word is a whole number as Python would print it, under 10^18.

    >>> scan(b"12 7\\n\\n300")
    (array([ 12,   7, 300], dtype=int32), array([2, 0, 1]))
    """
    values: list[Array] | None = [np.zeros(0, np.int32)] if numbers else None
    breaks, seen = [np.zeros(1, np.int64)], 0
    for piece, starts, ends in _blocks(data):
        breaks.append(starts.searchsorted(np.flatnonzero(piece == 10)) + seen)
        seen += len(starts)
        if values is not None and len(starts):
            found = _values(piece, starts, ends - starts)
            if found is None:
                values = None
            else:
                values.append(found)
    widths = np.diff(np.concatenate([*breaks, [seen]]))
    return (None if values is None else np.concatenate(values)), widths


def _values(piece: Array, starts: Array, lengths: Array) -> Array | None:
    longest = int(lengths.max())
    if longest > 18 or np.count_nonzero(piece - 48 < 10) != lengths.sum():
        return None
    if ((piece.take(starts) == 48) & (lengths > 1)).any():
        return None
    if longest > 8:
        return np.array(piece.tobytes().split(), np.int64)
    size, kind = (4, np.dtype("<u4")) if longest <= 4 else (8, np.dtype("<u8"))
    words = np.ndarray(len(piece) - size + 1, kind, piece.data, strides=(1,)).take(starts)
    words <<= ((size - lengths) * 8).astype(kind)
    every = (1 << 8 * size) - 1
    words = (words & (0x0F0F0F0F0F0F0F0F & every)) * (10 << 8 | 1) >> 8
    words = (words & (0x00FF00FF00FF00FF & every)) * (100 << 16 | 1) >> 16
    if size == 8:
        words = (words & 0x0000FFFF0000FFFF) * (10000 << 32 | 1) >> 32
    return words.astype(np.int32)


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
