"""Edge lists, one edge a row: bare, under `N M` or `N`, or under column names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError, Mend
from ..exact import Array
from ..graph import Graph, Numbers
from ..limits import check_edges, check_vertices
from ..words import count, quote, series
from . import bulk
from .assemble import assemble, index_labels
from .columns import end_columns, weight_column, weight_rank
from .numbers import is_number, is_word, read_weights, whole
from .prose import is_prose
from .source import Fit, Source
from .table import Table, text_array

_AS_EDGE = Mend("Read the first line as an edge", "format", "plain-edges")
_AS_NAMES = Mend("These are names", "format", "plain-edges")
_TOTAL = re.compile(r"((grand )?totals?|sum|summe|итого|всего):?", re.IGNORECASE)
#: The apostrophe that keeps a spreadsheet from running a label as a formula.
_GUARD = re.compile(r"'(?='*[=+\-@])")


@dataclass
class _Layout:
    body: Table
    fit: Fit
    #: Column names, and how many title rows stand above them.
    names: list[str] | None = None
    titles: int = 0
    ends: tuple[int, int] = (0, 1)
    #: The header's numbers and their line.
    n: int | None = None
    m: int | None = None
    line: int = 0
    note: str = ""
    #: Whether the header could be an edge instead.
    doubtful: bool = False


def _sample(table: Table) -> list[list[str]]:
    return [table.filled(row, 30) for row in range(min(len(table), 20))]


def _end_cells(body: Table, ends: tuple[int, int] = (0, 1)) -> Array:
    """Both ends of every row, interleaved."""
    if ends == (0, 1) and len(body.cells) == 2 * len(body) and (body.widths == 2).all():
        return body.cells
    a, b = body.column(ends[0]), body.column(ends[1])
    if a.dtype != b.dtype:
        a, b = (text_array(list(map(str, column.tolist()))) for column in (a, b))
    return np.stack([a, b], axis=1).ravel()


def _strays(body: Table, n: int) -> int:
    """How many different vertices fall outside both 1..n and 0..n-1 (2 stands for more)."""
    cells = _end_cells(body)
    values = bulk.whole_numbers(cells)
    if values is None:
        names = set(cells.tolist()) - {""}
        if 2 * sum(name.isdigit() for name in names) <= len(names):
            return min(2, max(0, len(names) - n))
        return min(
            2,
            sum(
                not (name.isdigit() and name.isascii() and len(name) < 19 and int(name) <= n)
                for name in names
            ),
        )
    if not len(values) or values.max() < n + bool(values.min()):
        return 0
    n = min(n, int(values.max()))
    return min(2, *(len(np.unique(values[out][:99])) for out in ((values > n) | (values < 1), values >= n)))


def _named_layout(table: Table) -> _Layout | None:
    rows = [table.row(row, 200) for row in range(min(len(table), 20))]
    for at, names in enumerate(rows[:12]):
        later = [cell for row in rows[at + 1 :] for cell in row]
        numeric = not any(is_word(row[c]) for row in rows[at + 1 :] for c in (0, 1) if c < len(row))
        weighed = any(weight_rank(name) is not None for name in names) and not any(map(is_number, names))
        ends = end_columns(names, letters=at == 0 and (numeric or weighed) and len(rows) > 1)
        if ends:
            # node1 node2 above node3 node4, or start end above start A, is an edge.
            stem = names[ends[0]][:-1]
            alike = stem == names[ends[1]][:-1] and stem and any(cell.startswith(stem) for cell in later)
            reused = {names[ends[0]], names[ends[1]]} & set(later) and names not in rows[at + 1 :]
            if weighed or not (alike or reused):
                return _Layout(table.after(at + 1), Fit.SURE, names, at, ends)
        if not any(map(is_word, names)):
            break
    first, rest = rows[0], rows[1:]
    if rest and len(table.filled(0, 30)) == len(table.filled(1, 30)) > 1 and all(map(is_word, first[:2])):
        columns = [[row[c] for row in rest if c < len(row)] for c in range(len(first))]
        above_numbers = [is_word(n) and all(map(is_number, c)) for n, c in zip(first, columns, strict=True)]
        fresh = not set(first[:2]) & {cell for row in rest for cell in row}
        if fresh and any(above_numbers) and not is_prose(first):
            return _Layout(table.after(1), Fit.LIKELY if len(first) < 4 else Fit.LOOSE, first)
    return None


def _counted_layout(source: Source, table: Table) -> _Layout | None:
    first, line = table.filled(0, 4), table.line(0)
    second = table.filled(1, 4) if len(table) > 1 else []
    numbers = [whole(cell, line) for cell in first]
    n = numbers[0]
    if n is None or None in numbers or len(first) > 3:
        return None
    if len(first) == 1:
        m = whole(second[0]) if len(second) == 1 else None
        if m is not None and (len(table) == 2 or len(table.filled(2, 4)) > 1) and m == len(table) - 2:
            return _Layout(table.after(2), Fit.SURE, n=n, m=m, line=line)
        if len(second) < 2:
            cut = m is not None and len(table) > 2 and len(table.filled(2, 4)) > 1 and n > 1
            return _Layout(table.after(2), Fit.LOOSE, n=n, m=m, line=line) if cut else None
        body = table.after(1)
        if not _strays(body, n):
            return _Layout(body, Fit.LIKELY, n=n, line=line)
        if n == len(body):
            return _Layout(body, Fit.LIKELY, note=f"Took the {n} on line {line} for the number of edges.")
        return _Layout(body, Fit.NEAR, n=n, line=line)
    m, body = numbers[1], table.after(1)
    if len(first) == 3:
        if len(second) != 2 or m != len(body) or _strays(body, n):
            return None
        return _Layout(
            body, Fit.LIKELY, n=n, m=m, line=line, note=f"Ignored the third number on line {line}."
        )
    ends = (
        bulk.whole_numbers(_end_cells(table.only(np.arange(len(table)) < 20))[2:])
        if len(table) < 99
        else None
    )
    unlike = len(second) > 2 or (ends is None and bool(second) and all(map(is_word, second)))
    asked = source.prefer == "edges"
    if m != len(body) and not (asked or unlike or m and len(body) // 2 <= m <= 2 * len(body)):
        return None
    faults = (m != len(body)) + _strays(body, n) + (n == 0)
    if not faults:
        return _Layout(body, Fit.SURE, n=n, m=m, line=line)
    if (unlike and n) or (asked and faults == 1):
        return _Layout(body, Fit.LIKELY, n=n, m=m, line=line, doubtful=not unlike)
    return None


def _wrapped(source: Source, table: Table) -> _Layout | None:
    """Contest input whose line breaks are not where its edges end."""
    if len(table) and table.widths.min() == table.widths.max() == 2:
        return None
    values = table.whole
    if values is None or len(values) < 2:
        return None
    n, m, line = int(values[0]), int(values[1]), table.line(0)
    asked = source.prefer == "edges"
    if len(values) == 2 + 2 * m:
        body = table.rewrapped(np.full(m + 1, 2)).after(1)
        if n and not _strays(body, n):
            return _Layout(body, Fit.SURE if asked else Fit.LOOSE, n=n, m=m, line=line)
    if asked and table.widths[0] > 3 and len(table) < m:
        rows = np.array([2] * (len(values) // 2) + [1] * (len(values) % 2))
        return _Layout(table.rewrapped(rows).after(1), Fit.NEAR, n=n, m=m, line=line)
    return None


def _layout(source: Source, table: Table, headers: bool = True) -> _Layout:
    named = _named_layout(table) if table.cells.dtype == object else None
    if named and (headers or named.fit == Fit.SURE):
        return named
    layout = _counted_layout(source, table) if headers else None
    if layout is None:
        layout = _Layout(table, Fit.LIKELY)
        first = table.filled(0, 3)
        if headers and len(first) == 2 and all(map(str.isdigit, first)):
            layout.note = (
                f"Read line {table.line(0)} as an edge: as a header N M it does not fit what follows."
            )
    layout.fit = min(layout.fit, _rows_fit(layout))
    wrapped = _wrapped(source, table) if headers else None
    return wrapped if wrapped and wrapped.fit > layout.fit else layout


def _filled_widths(body: Table) -> Array:
    if body.separator == " " or body.cells.dtype != object or not len(body):
        return body.widths
    return np.add.reduceat(body.cells.astype(bool), body.starts, dtype=np.int64)


def _rows_fit(layout: _Layout) -> Fit:
    body = layout.body
    if not len(body):
        return Fit.SURE
    rows, widths = _sample(body), _filled_widths(body)
    if is_prose([cell for row in rows for cell in row]):
        return Fit.NO
    widths = widths[_listed_vertices(widths) :]
    usual = int(np.bincount(widths).argmax())
    weighed = [is_number(row[2]) for row in rows if len(row) > 2]
    if usual < 2 or (usual > 2 and 2 * sum(weighed) < len(weighed) and body.separator == " "):
        return Fit.NEAR if layout.m is not None else Fit.NO
    if usual > 3 and not any(is_word(cell) for row in rows for cell in row[:2]):
        return Fit.LOOSE if len(body) > 2 * usual and widths.min() == widths.max() else Fit.NO
    return Fit.SURE if widths.min() == widths.max() else Fit.NEAR


def _listed_vertices(widths: Array) -> int:
    """How many lone vertices open the list, as the CS Academy editor writes them."""
    lone = int(np.argmax(widths > 1))
    return lone if lone > 1 else 0


def fit(source: Source, table: Table) -> Fit:
    return _layout(source, table).fit


def read_plain(source: Source, table: Table) -> Graph:
    """Take every row for an edge, whatever the first looks like."""
    return read(source, table, headers=False)


def read(source: Source, table: Table, headers: bool = True) -> Graph:
    layout = _layout(source, table, headers)
    if layout.note:
        source.notes.append(layout.note)
    check_vertices(layout.n or 0, layout.line)
    check_edges(max(layout.m or 0, len(layout.body)), layout.line)
    if layout.names:
        source.skip_titles(table, layout.titles)
        body, weights_at = _named_rows(source, layout, layout.names, table.line(layout.titles))
    else:
        body, weights_at = _bare_rows(source, layout)
    cells = _end_cells(body, layout.ends)
    labels, index, filled = _vertices(source, layout, body, cells, headers)
    a, b, lines = index[0::2], index[1::2], body.lines
    weight_cells = None if weights_at is None or source.options.weights == "none" else body.column(weights_at)
    if filled is not None:
        a, b, lines = a[filled], b[filled], lines[filled]
        weight_cells = None if weight_cells is None else weight_cells[filled]
    weights = None
    if weight_cells is not None:

        def place(at: int) -> tuple[int, str]:
            return lines[at], f"the weight of {labels[a[at]]}–{labels[b[at]]}"

        weights = read_weights(weight_cells, place, source.notes, table.separator)
    return assemble(source, labels, a, b, weights, lines)


def _named_rows(source: Source, layout: _Layout, names: list[str], line: int) -> tuple[Table, int | None]:
    body, ends = layout.body, layout.ends
    if not len(body):
        raise InputError("there are column names but no edges below them.", line)
    if layout.fit < Fit.SURE:
        if weight_rank(names[1]) is not None:
            raise InputError(f"the columns {series(map(quote, names))} give only one end of each edge.", line)
        source.notes.append(f"Took line {line} for column names, and the first two columns for the ends.")
    keep = np.ones(len(body), bool)
    for row in np.flatnonzero(body.column(0) == names[0])[:1000].tolist():
        if body.row(row, 200) == names:
            keep[row] = False
            source.notes.append(f"Skipped line {body.line(row)}, which repeats the column names.")
    first, last = body.filled(0), body.filled(len(body) - 1)
    bracketed = all(re.fullmatch(r"[(\[].*[)\]]|-", cell) for cell in first)
    if (
        len(body) > 1
        and (bracketed or not any(body.column(end)[0] for end in ends))
        and not any(map(is_number, first))
    ):
        keep[0] = False
        source.notes.append(f"Skipped line {body.line(0)} as units.")
    if len(body) > 1 and _TOTAL.fullmatch(last[0]) and all(map(is_number, last[1:])) and len(names) > 2:
        keep[-1] = False
        source.notes.append(f"Skipped line {body.line(-1)} as totals.")
    body = body if keep.all() else body.only(keep)
    for row in np.flatnonzero(body.widths > len(names)).tolist():
        if any(body.row(row)[len(names) :]) and len(names) < 200:
            cause = f"found {len(body.filled(row))} cells under {len(names)} column names."
            raise InputError(cause + " Quote a cell that holds the separator.", body.line(row))
    others = {name: at for at, name in reversed(list(enumerate(names))) if at not in ends and name}
    numeric = {
        name: any(column) and all(is_number(cell) for cell in column if cell)
        for name, at in reversed(others.items())
        for column in [list(map(str, body.column(at)[:2000].tolist()))]
    }
    chosen = weight_column(source, numeric, "column")
    return body, None if chosen is None else others[chosen]


def _bare_rows(source: Source, layout: _Layout) -> tuple[Table, int | None]:
    body = layout.body
    widths = _filled_widths(body)
    lone = _listed_vertices(widths) if layout.n is None and len(body) else 0
    usual = max(2, int(np.bincount(widths[lone:], minlength=3)[2:].argmax()) + 2)
    if len(body) and widths[lone] > 1 and 2 * np.count_nonzero(widths == widths[lone]) >= len(body):
        usual = int(widths[lone])
    named = body.cells.dtype == object and layout.n is None
    for row in (np.flatnonzero(widths[lone:] != usual) + lone).tolist():
        cells = body.filled(row)
        if not (named and len(cells) == 1 and is_word(cells[0]) and not is_prose(cells)):
            shape = "its two ends" if usual == 2 else f"{usual}, like the others: two ends and a weight"
            mend = (
                "Add what is missing"
                if len(cells) < usual
                else "Remove what is extra, or quote a name with spaces"
            )
            cause = (
                f"found {count(len(cells), 'value')}, {quote(' '.join(cells))}, but an edge needs {shape}."
            )
            raise InputError(f"{cause} {mend}.", body.line(row))
    if layout.m is not None and layout.m != len(body):
        cause = f"the header promises {count(layout.m, 'edge')}, but the list has {len(body):,}."
        raise _header_error(layout, cause + " Correct the count or the list.", layout.line)
    if not np.array_equal(widths, body.widths):
        body = body.rewrapped(widths)
    if usual > 2 and not any(is_number(row[2]) for row in _sample(body) if len(row) > 2) and len(body) > 1:
        source.notes.append("Ignored everything after the second column, which is not weights.")
        return body, None
    if usual > 3:
        source.notes.append("Took the third column for weights and ignored the later ones.")
    return body, 2 if usual > 2 else None


def _header_error(layout: _Layout, cause: str, line: int) -> InputError:
    if not layout.doubtful:
        return InputError(cause, line)
    offer = f" If line {layout.line} is an edge and not N M, use --format plain-edges."
    return InputError(cause + offer, line, mends=[_AS_EDGE])


def _vertices(
    source: Source, layout: _Layout, body: Table, cells: Array, checked: bool
) -> tuple[Sequence[str], Array, Array | None]:
    """The labels, each end's vertex, and which rows are edges if some hold a lone vertex."""
    values, n = bulk.whole_numbers(cells), layout.n
    if values is not None and n is not None:
        first = 0 if len(values) and values.min() == 0 and values.max() < n else 1
        outside = np.flatnonzero((values < first) | (values >= first + min(n, 10**9)))
        if len(outside):
            cause = f"vertex {values[outside[0]]} is outside 1..{n}. Correct it, or the {n} on line {layout.line}."
            raise _header_error(layout, cause, body.line(outside[0] // 2))
        return Numbers.counting(n, first), values - first, None
    filled = None
    if values is None and not (present := cells.astype(bool)).all():
        a, b = present[0::2], present[1::2]
        for row in np.flatnonzero(~a | ~b).tolist():
            if not a[row] or len(body.filled(row)) > 1:
                cause = f"{quote(' '.join(body.filled(row)))} lacks one end of its edge. Fill in both."
                raise InputError(cause, body.line(row))
        cells, filled = cells.copy(), b
        cells[1::2][~b] = cells[0::2][~b]
        source.notes.append(
            f"Read {count(int((~b).sum()), 'line')} with a single name as a vertex without an edge."
        )
    labels, index = index_labels(cells if values is None else values)
    if isinstance(labels, Numbers):
        return labels, index, filled
    if checked and layout.fit < Fit.SURE or n is not None:
        _check_names(
            source, layout, labels, lambda at: body.line(int(np.argmax(index == at)) // 2), body.separator
        )
    return tuple(_GUARD.sub("", label, 1) if label[0] == "'" else label for label in labels), index, filled


def _check_names(
    source: Source, layout: _Layout, labels: Sequence[str], line_of: Callable[[int], int], separator: str
) -> None:
    """Refuse names that are more likely slips, and say when numbers and names mix."""
    odd = [at for at, label in enumerate(labels) if not re.fullmatch(r"-?[0-9]+", label)]
    mixed = 0 < 2 * len(odd) <= len(labels)
    for at in odd[:1000]:
        label = labels[at]
        if mixed and layout.n is not None:
            raise InputError(
                f"found {quote(label)}, but a vertex is a number up to {layout.n}. Correct it.", line_of(at)
            )
        slip = mixed and re.fullmatch(r"[0-9OolI]+", label)
        if slip or is_number(label) or (separator == " " and re.search("[,;]", label)):
            cause = f"found {quote(label)} where a vertex should be. Correct it, or use --format plain-edges if it is a name."
            raise InputError(cause, line_of(at), mends=[_AS_NAMES])
    if mixed:
        source.notes.append(f"Most vertices are numbers, but not {series(quote(labels[at]) for at in odd)}.")
    if layout.n is not None and len(labels) > layout.n:
        cause = f"the header promises {count(layout.n, 'vertex')}, but the edges name {len(labels):,}. Correct one."
        raise InputError(cause, layout.line)
    if layout.n is not None and len(labels) < layout.n:
        source.notes.append(
            f"The header promises {layout.n:,} vertices; only the {len(labels):,} named are kept."
        )
