"""Adjacency matrices: with or without N, names on top or at the side, whole or half filled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import exact
from ..errors import InputError
from ..exact import Array
from ..graph import Graph, Numbers
from ..limits import check_edges, check_vertices
from ..words import count, quote
from .assemble import MERGE_HINT, MERGE_MENDS, assemble, index_labels
from .columns import end_columns
from .numbers import NO_EDGE, is_word, read_weights, whole
from .source import Fit, Source
from .table import Table, text_array

_MOST_ROWS = 8000
_TOTAL = re.compile(r"(grand )?totals?|sum|summe|all|итого|всего", re.IGNORECASE)
_ZERO = re.compile(r"[+-]?0*[.,]?0*([eE][+-]?\d+)?|x|X")


@dataclass
class _Grid:
    """A table taken apart into its size, its names and its rows of values."""

    rows: list[Array]
    lines: list[int]
    size: int | None = None
    top: list[str] | None = None
    side: list[str] | None = None
    first_line: int = 0

    @property
    def n(self) -> int:
        return self.size or len(self.top or self.side or self.rows)


def _is_zero(cell: object) -> bool:
    return bool(_ZERO.fullmatch(str(cell))) or str(cell).lower() in NO_EDGE


def _mostly_words(cells: Sequence[str]) -> bool:
    return 2 * sum(map(is_word, cells[:200])) > len([cell for cell in cells[:200] if cell])


def _filled_width(row: Array) -> int:
    width = len(row)
    while width and row[width - 1] == "":
        width -= 1
    return width


def _zero_diagonal(rows: Sequence[Array]) -> bool:
    return all(_is_zero(row[at]) for at, row in enumerate(rows[:50]) if at < len(row))


def _is_symmetric(rows: Sequence[Array]) -> bool:
    n = len(rows)
    if any(len(row) < n or _filled_width(row) > n for row in rows):
        return False
    corner = np.array([row[: min(n, 60)] for row in rows[:60]])
    return bool((corner == corner.T).all())


def _triangle(rows: Sequence[Array]) -> str | None:
    """Whether the rows grow ("lower") or shrink ("upper") by one cell each."""
    widths = [_filled_width(row) for row in rows]
    if len(rows) > 1 and min(widths) <= 1 and all(row[0] != "" for row in rows if _filled_width(row)):
        steps = set(np.diff(widths).tolist())
        return "lower" if steps == {1} else "upper" if steps == {-1} else None
    return None


def _take_apart(table: Table) -> _Grid | None:
    if not 0 < len(table) <= _MOST_ROWS:
        return None
    rows = [table.cells[s : s + w] for s, w in zip(table.starts.tolist(), table.widths.tolist(), strict=True)]
    grid = _Grid(rows, table.lines.tolist(), first_line=table.line(0))
    first = table.filled(0, 3)
    runs = len(rows) > 1 and table.widths.max() == 1
    if runs and len(first[0]) == len(rows) and len(table.row(1)[0]) == len(rows):
        pass  # the first row of a matrix whose digits run together
    elif len(rows) > 1 and len(first) <= 2 and len(set(first)) == 1 and first[0].isdigit():
        alone = len(first) == 1 and table.row(0, 1) == first
        if first[0].strip("0") and (alone or (len(first) == 2 and table.widths[1] > 3)):
            grid.size, grid.rows, grid.lines = whole(first[0], grid.first_line), rows[1:], grid.lines[1:]
    if runs:
        texts = [str(row[0]) for row in grid.rows]
        digits = [text for text in texts if re.fullmatch("[01]{2,}", text)]
        if 2 * len(digits) > len(texts) or all(t.isdigit() and len(t) == len(texts) > 2 for t in texts):
            check_edges((sum(map(len, texts)) - sum(text.count("0") for text in texts)) // 2)
            grid.rows = [_digits(text) for text in texts]
            if any(row.dtype == object for row in grid.rows):
                grid.rows = [text_array(list(text)) for text in texts]
        return grid
    _take_names(grid)
    return grid


def _digits(text: str) -> Array:
    if text.isascii() and text.isdigit():
        return np.frombuffer(text.encode(), np.uint8).astype(np.int16) - 48
    return text_array(list(text))


def _take_names(grid: _Grid) -> None:
    rows = grid.rows
    if len(rows) < 2:
        return
    top = list(map(str, rows[0][: _filled_width(rows[0])].tolist()))
    column = [str(row[0]) for row in rows]
    echoed = len(rows) > 2 and top[-len(rows) + 1 :] == column[1:] and len(set(column[1:])) == len(rows) - 1
    # Numbers as names: 1 2 3 on top and again at the side, beside an empty or missing corner.
    framed = echoed and (top[0] == "" or is_word(top[0]) or len(top) == len(rows) - 1 < len(rows[1]))
    counting = [[str(at) for at in range(first, first + len(top))] for first in (0, 1)]
    numbered = top in counting and len(top) == len(rows) - 1 > 2 and _is_symmetric(rows[1:])
    if framed or (numbered and _zero_diagonal(rows[1:])) or (_mostly_words(top) and len(top) > 1):
        grid.top, grid.rows, grid.lines, column = top, rows[1:], grid.lines[1:], column[1:]
    trimmed = [row[1:] for row in grid.rows]
    indexed = not grid.top and len(top) == len(rows) + 1 > 3 and column in [c[:-1] for c in counting]
    if framed or _mostly_words(column) or (indexed and _is_symmetric(trimmed)):
        grid.side, grid.rows = column, trimmed
        if grid.top and grid.top[0] not in column and (not grid.top[0] or len(grid.top) != len(column)):
            grid.top = grid.top[1:]


def _wrapped(source: Source, table: Table) -> tuple[Table, Fit] | None:
    """A contest matrix whose line breaks are not where its rows end."""
    values = table.whole
    if values is None or len(values) < 2 or len(values) != 1 + int(values[0]) ** 2:
        return None
    n = int(values[0])
    if table.widths[0] == 1 and len(table) == n + 1 and (table.widths[1:] == n).all():
        return None
    square = values[1:].reshape(n, n)
    hollow, symmetric = not square.diagonal().any(), (square == square.T).all()
    fit = Fit.NEAR
    if (symmetric and (hollow or square.max() <= 1)) or (hollow and n > 2):
        fit = Fit.SURE if source.prefer == "matrix" else Fit.LOOSE
    return table.rewrapped(np.array([1, *[n] * n])), fit


def fit(source: Source, table: Table) -> Fit:
    wrapped = _wrapped(source, table)
    if wrapped and wrapped[1] > Fit.NEAR:
        return wrapped[1]
    grid = _take_apart(table)
    counted = source.prefer == "matrix" and table.row(0, 1)[0].isdigit()
    otherwise = Fit.NEAR if wrapped or (counted and _is_stream(table)) else Fit.NO
    return max(_grid_fit(grid), otherwise) if grid else otherwise


def _is_stream(table: Table) -> bool:
    """Whether the table is N and about N² cells, laid out in some other way than N rows."""
    n = whole(table.row(0, 1)[0], table.line(0)) or 0
    natural = table.widths[0] == 1 and 2 * np.count_nonzero(table.widths[1:] == n) >= len(table) - 1
    return n > 2 and not natural and abs(len(table.cells) - 1 - n * n) < n and table.widths.max() > n + 1


def _grid_fit(grid: _Grid) -> Fit:
    n, rows = grid.n, grid.rows
    sample = [str(cell) for row in rows[:12] for cell in row[:12]]
    if 3 * sum(is_word(cell) and not _is_zero(cell) for cell in sample) > len(sample):
        return Fit.NO
    if grid.top and grid.side and 2 * len(set(grid.top) & set(grid.side)) > len(grid.top):
        return Fit.SURE
    hollow, symmetric = _zero_diagonal(rows), _is_symmetric(rows)
    if grid.top and end_columns(grid.top) and not (hollow and symmetric):
        return Fit.NO
    if shape := _triangle(rows):
        ends = [row[_filled_width(row) - 1 if shape == "lower" else 0] for row in rows if _filled_width(row)]
        if all(map(_is_zero, ends)) and len(rows) == n:
            return Fit.SURE
        if len(rows) > 2 or n == len(rows) + 1:
            return Fit.LIKELY
    width = n if grid.size or grid.top else int(np.median([len(row) for row in rows]))
    width -= not (grid.size or grid.top) and width > n and all(row[-1] == "" for row in rows if len(row))
    full = sum(len(row) >= width >= _filled_width(row) for row in rows)
    if grid.size and not full and n > 3 and min(map(len, rows)) > 3 and hollow:
        return Fit.LIKELY  # the rows agree with each other, and N is off
    if 2 * full < len(rows) or (not grid.size and abs(width - len(rows)) > max(1, width // 3)):
        return Fit.NEAR if hollow and len(rows) > 1 and width > 2 else Fit.NO
    binary = all(_is_zero(cell) or cell in ("1", "1.", "1.0") for cell in sample)
    gaps = any(cell.lower() in NO_EDGE for row in rows[:3] for cell in map(str, row[:width]))
    framed = bool(grid.size or grid.top or grid.side)
    if width > 3 or (binary and (width > 2 or framed or (hollow and symmetric))):
        return Fit.SURE if hollow or symmetric or binary or width == len(rows) else Fit.NEAR
    if width == 3 and (symmetric or (hollow and (framed or gaps or _is_half(rows) or full < len(rows)))):
        return Fit.SURE
    if width == 3 and len(rows) == 3 and gaps:
        return Fit.LIKELY
    if hollow and (symmetric or grid.size):
        return Fit.SURE
    return Fit.NEAR if width == len(rows) and (framed or width > 2) else Fit.NO


def _is_half(rows: Sequence[Array]) -> bool:
    return all(_is_zero(cell) for at, row in enumerate(rows) for cell in row[:at]) or all(
        _is_zero(cell) for at, row in enumerate(rows) for cell in row[at + 1 :]
    )


def read(source: Source, table: Table) -> Graph:
    wrapped = _wrapped(source, table)
    grid = _take_apart(table)
    if wrapped and (wrapped[1] > Fit.NEAR or not grid or _grid_fit(grid) < Fit.LIKELY):
        grid = _take_apart(wrapped[0])
    elif _is_stream(table) and (not grid or _grid_fit(grid) < Fit.LIKELY):
        n = int(table.row(0, 1)[0])
        read_weights(table.cells, lambda at: (table.line_of_cell(at), f"entry {at + 1}"), [], gaps=True)
        cause = f"a matrix of {n} vertices needs {n * n} numbers after the {n}, but {len(table.cells) - 1} follow."
        raise InputError(cause + " Check for a missing or extra one.", table.line(-1))
    if grid is None:
        raise InputError(f"a matrix of {len(table):,} rows is past the limit of {_MOST_ROWS:,}.")
    check_vertices(grid.n, grid.first_line)
    _drop_totals(source, grid)
    _fill_half(source, grid)
    _check_shape(grid)
    n = grid.n
    names, order = _names(source, grid)
    cells = np.concatenate([row[:n] for row in grid.rows])
    if cells.dtype == object:
        cells[:: n + 1] = ["" if cell in ("x", "X") else cell for cell in cells[:: n + 1]]

    def place(at: int) -> tuple[int, str]:
        return grid.lines[at // n], f"the cell in row {at // n + 1}, column {at % n + 1}"

    units, places = read_weights(cells, place, source.notes, table.separator, gaps=True)
    square = units.reshape(n, n)
    if n == 3 and not (grid.size or grid.top or grid.side) and square.diagonal().any():
        source.notes.append("Read the 3×3 block as a matrix. If it is three edges, use --format plain-edges.")
    return from_square(source, names, square if order is None else square[:, order], places, grid.lines)


def _drop_totals(source: Source, grid: _Grid) -> None:
    wide = max(map(_filled_width, grid.rows))
    if grid.top and _TOTAL.fullmatch(grid.top[-1]) and len(grid.top) > len(grid.rows):
        grid.top, grid.rows = grid.top[:-1], [row[: len(grid.top) - 1] for row in grid.rows]
        source.notes.append("Skipped the last column as totals.")
    elif grid.side and _TOTAL.fullmatch(grid.side[-1]) and len(grid.side) > wide:
        source.notes.append(f"Skipped line {grid.lines[-1]} as totals.")
        grid.side, grid.rows, grid.lines = grid.side[:-1], grid.rows[:-1], grid.lines[:-1]


def _fill_half(source: Source, grid: _Grid) -> None:
    """Pad a triangle of values out to a square."""
    rows, named = grid.rows, bool(grid.size or grid.top or grid.side)
    if rows[-1].dtype == object and len(rows) > 1 and not grid.side:
        # An upper half whose empty first column and last row were lost with the margins.
        stepped = [row[at:] for at, row in enumerate(rows) if not any(row[:at])]
        if len(stepped) == len(rows) and _triangle(stepped) == "upper":
            rows = stepped
        elif len(rows) == grid.n - 1 and all(
            len(r) >= grid.n and not any(r[: i + 1]) for i, r in enumerate(rows)
        ):
            rows = [row[at + 1 :] for at, row in enumerate(rows)]
    shape = _triangle(rows)
    if not shape:
        return
    values = [list(map(str, row[: _filled_width(row)].tolist())) for row in rows]
    widest = max(map(len, values))
    diagonal = all(_is_zero(row[-1 if shape == "lower" else 0]) for row in values if row)
    n = grid.n if named else widest + (not diagonal)
    if widest == n - 1 == len(values):
        at = 0 if shape == "lower" else len(values)
        values.insert(at, [])
        grid.lines.insert(at, grid.lines[min(at, widest - 1)])
        if grid.side and grid.top and len(grid.side) == n - 1:
            grid.side.insert(at, grid.top[at])
        source.notes.append("Read the triangle of numbers as half a matrix without its diagonal.")
    if n - 1 <= widest <= n == len(values):
        pads = [[""] * (n - len(row)) for row in values]
        grid.rows = [
            text_array(r + p if shape == "lower" else p + r) for r, p in zip(values, pads, strict=True)
        ]


def _check_shape(grid: _Grid) -> None:
    n, rows = grid.n, grid.rows
    for at, row in enumerate(rows[:n]):
        found = len(row) if len(row) < n else max(n, _filled_width(row))
        if found != n:
            needs = f"a matrix of {count(n, 'vertex')} needs {n}"
            mend = "Add what is missing" if found < n else "Remove what is extra"
            if len(rows) > 1 and len({len(other) for other in rows}) == 1:
                mend = (
                    "Check the size on the first line" if grid.size else "Check that no row or column is lost"
                )
            raise InputError(
                f"row {at + 1} has {count(found, 'number')}, but {needs}. {mend}.", grid.lines[at]
            )
    if len(rows) != n:
        mend = "Add what is missing" if len(rows) < n else "Remove what is extra"
        cause = f"found {count(len(rows), 'row')}, but a matrix of {count(n, 'vertex')} needs {n}. {mend}."
        raise InputError(cause, grid.lines[min(n, len(rows) - 1)])


def _names(source: Source, grid: _Grid) -> tuple[Sequence[str], list[int] | None]:
    """The vertices' names in row order, and the columns' order if it differs."""
    top, side = grid.top, grid.side
    if top and all(re.fullmatch(r"\[,\d+\]", name) for name in top):  # as R prints it
        top = None
    if side and all(re.fullmatch(r"\[\d+,\]", name) for name in side):
        side = None
    for names, lines in ((top, [grid.first_line] * grid.n), (side, grid.lines)):
        if names and len(names) != grid.n:
            raise InputError(f"found {count(len(names), 'name')} for {count(grid.n, 'vertex')}.", lines[0])
        seen = set()
        for at, name in enumerate(names or ()):
            if not name or name in seen:
                fault = f"repeats {quote(name)}" if name else "is empty"
                raise InputError(f"name {at + 1} {fault}. Give each vertex a name of its own.", lines[at])
            seen.add(name)
    if not (top and side) or top == side:
        return top or side or Numbers.counting(grid.n), None
    if set(top) == set(side):
        source.notes.append("The columns are in another order than the rows; they were matched by name.")
        return side, [top.index(name) for name in side]
    if not set(top) & set(side) and _is_symmetric(grid.rows) and _zero_diagonal(grid.rows):
        source.notes.append("The names on top differ from those at the side; the side names are used.")
        return side, None
    at = next(at for at, name in enumerate(side) if name not in top)
    spare = next(name for name in top if name not in side)
    cause = f"the row {quote(side[at])} has no column, and the column {quote(spare)} has no row."
    raise InputError(cause + " Use the same names on top and at the side.", grid.lines[at])


def from_square(
    source: Source, names: Sequence[str], square: Array, places: int, lines: Sequence[int]
) -> Graph:
    """The graph of a square table of units, mirrored if half filled."""
    labels, index = (names, None) if isinstance(names, Numbers) else index_labels(text_array(names))
    if len(labels) != len(names):
        raise InputError("two rows have the same name. Give each vertex a name of its own.", lines[0])
    if source.options.weights == "none":
        square, places = (square != 0).astype(np.int16), 0
    check_edges((np.count_nonzero(square) - np.count_nonzero(square.diagonal())) // 2)
    square = square.astype(exact.integer_type(exact.magnitude(square)), copy=False)
    if not np.array_equal(square, square.T):
        upper, lower = np.triu(square, 1), np.tril(square, -1)
        if not (upper.any() and lower.any()):
            source.notes.append("Only half of the matrix is filled; it was mirrored.")
            square = square + upper.T + lower.T
        elif source.options.merge:
            a, b = np.nonzero(square)
            ends = (a, b) if index is None else (index[a], index[b])
            source.notes.append(
                "The matrix is not symmetric; a pair filled in one direction only is an edge."
            )
            return assemble(source, labels, *ends, (square[a, b], places), both_ways=True)
        else:
            i, j = map(int, np.argwhere(np.tril(square != square.T))[0])
            here, there = exact.show(int(square[i, j]), places), exact.show(int(square[j, i]), places)
            cause = (
                f"the matrix is not symmetric: row {names[i]}, column {names[j]} is {here}, "
                f"but row {names[j]}, column {names[i]} is {there}. {MERGE_HINT}"
            )
            raise InputError(cause, lines[i], mends=MERGE_MENDS)
    if index is not None and (np.diff(index) < 0).any():
        order = np.argsort(index)
        square = square[np.ix_(order, order)]
    return Graph.from_matrix(labels, square, places)
