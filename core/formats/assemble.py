"""Named ends and weights to a Graph: vertex order, repeated edges and conflicts, in one place."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from .. import exact
from ..errors import InputError, Mend
from ..exact import Array
from ..graph import Graph, Numbers
from ..limits import MAX_EDGES, MAX_VERTICES, check_edges, check_vertices
from ..sorting import sort_with_order
from ..words import count, quote, series
from . import bulk
from .decode import clean
from .numbers import is_number, read_weights
from .source import Source
from .table import text_array
from .weights import weight_column

MERGE_HINT = "Make them equal, or combine them with --merge min|max|sum."
MERGE_MENDS = (
    Mend("Keep the smaller", "merge", "min"),
    Mend("Keep the larger", "merge", "max"),
    Mend("Add them up", "merge", "sum"),
)
_INTEGER = re.compile(r"-?[0-9]+")
_WHOLE_DECIMAL = re.compile(r"[0-9]+([.,]0*)?|[0-9](\.[0-9]+)?[eE][+][0-9]{1,2}")


def index_labels(cells: Array) -> tuple[Sequence[str], Array]:
    """The distinct labels in vertex order, and each cell's vertex.

    >>> index_labels(text_array(["b", "a", "b"]))
    (('b', 'a'), array([0, 1, 0], dtype=int32))
    """
    values = bulk.whole_numbers(cells)
    if values is not None and len(values):
        return _index_numbers(values)
    texts = cells.tolist()
    distinct: dict[str, None] = {}
    for at in range(0, len(texts), 500_000):
        distinct.update(dict.fromkeys(texts[at : at + 500_000]))
        check_vertices(len(distinct))
    names = _tidy_names(list(distinct))
    labels = list(dict.fromkeys(names))
    if all(map(_INTEGER.fullmatch, labels)):
        exact.check_length(max(labels, key=len, default=""))
        labels.sort(key=int)
    position = {label: at for at, label in enumerate(labels)}
    vertex = {text: position[name] for text, name in zip(distinct, names, strict=True)}
    return tuple(labels), np.fromiter(map(vertex.__getitem__, texts), np.int32, len(texts))


def _index_numbers(values: Array) -> tuple[Numbers, Array]:
    top = int(values.max())
    if top > 4 * len(values) + 1000:
        ordered = np.sort(values)
        distinct = ordered[np.diff(ordered, prepend=-1) != 0]
        check_vertices(len(distinct))
        return Numbers(distinct), distinct.searchsorted(values).astype(np.int32)
    used = np.zeros(top + 1, bool)
    used[values] = True
    distinct = np.flatnonzero(used)
    check_vertices(len(distinct))
    if len(distinct) == top + 1 - distinct[0]:
        return Numbers(distinct), values - int(distinct[0])
    return Numbers(distinct), (np.cumsum(used, dtype=np.int32) - 1)[values]


def _tidy_names(texts: list[str]) -> list[str]:
    """One line each, and 7.0 as 7 where a program printed every vertex number that way."""
    names = [" ".join((text if text.isprintable() else clean(text)).split()) or "?" for text in texts]
    if all(map(_WHOLE_DECIMAL.fullmatch, names)) and not all(map(str.isdigit, names)):
        decimals = [exact.parse(name.replace(",", ".")) for name in names]
        if all(decimal and not decimal[1] for decimal in decimals):
            return [str(decimal[0]) for decimal in decimals if decimal]
    return names


def assemble(
    source: Source,
    labels: Sequence[str],
    a: Array,
    b: Array,
    weights: tuple[Array, int] | None = None,
    lines: Array | None = None,
    both_ways: bool = False,
) -> Graph:
    """The graph with an edge `a[i]`–`b[i]` for each i. With `both_ways`, repeats need no note."""
    check_edges(len(a) // 2 if both_ways else len(a))
    if not labels:
        raise InputError("the graph is empty: it has no vertices.")
    keys, bits = np.minimum(a, b).astype(np.int64), len(labels).bit_length()
    keys <<= bits
    keys |= np.maximum(a, b)
    if source.options.weights == "none" or not len(a):
        weights = None
    if weights is None:
        keys.sort()
        w, places = np.ones(len(keys), np.int16), 0
    else:
        (keys, order), (w, places) = sort_with_order(keys), weights
        w = w.astype(exact.integer_type(exact.magnitude(w))).take(order)
    fresh = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=fresh[1:])
    repeats = len(keys) - int(np.count_nonzero(fresh))
    if repeats and weights is not None and source.options.merge:
        w = _merged(w, np.flatnonzero(fresh), source.options.merge)
        source.notes.append(f"Where a pair has several weights, took their {source.options.merge}.")
    elif repeats:
        clashes = np.flatnonzero(~fresh[1:] & (w[1:] != w[:-1]))
        if len(clashes):
            at = int(clashes[0])
            first, second = (None, None) if lines is None else lines[order[at : at + 2]].tolist()
            pair = "–".join(labels[end] for end in divmod(int(keys[at]), 1 << bits))
            here, there = exact.show(int(w[at + 1]), places), exact.show(int(w[at]), places)
            elsewhere = f"on line {first}" if first and first != second else "earlier"
            cause = f"the edge {pair} weighs {here} here but {there} {elsewhere}. {MERGE_HINT}"
            raise InputError(cause, second, mends=MERGE_MENDS)
        w = w[fresh]
        if not both_ways:
            source.notes.append(
                f"Counted each edge once: {count(repeats, 'entry')} repeated an earlier pair."
            )
    keys = keys[fresh] if repeats else keys
    v = keys.astype(np.int32)
    v &= (1 << bits) - 1
    keys >>= bits
    u = keys.astype(np.int32)
    loop = u == v
    if not loop.any():
        return Graph(labels, u, v, w, places, weights is not None)
    return Graph(labels, u[~loop], v[~loop], w[~loop], places, weights is not None, u[loop], w[loop])


def _merged(w: Array, starts: Array, merge: str) -> Array:
    wide = w.astype(exact.integer_type(exact.magnitude(w) * len(w), np.int64))
    return {"min": np.minimum, "max": np.maximum, "sum": np.add}[merge].reduceat(wide, starts)


def note_directed(source: Source) -> None:
    source.notes.append("The file is directed; its edges were read as undirected.")


def note_one_sided(source: Source, graph: Graph, entries: int) -> None:
    """Neighbour lists name each edge twice; say so if these do not."""
    if entries < 2 * graph.m + len(graph.loops):
        source.notes.append("Some edges are listed at one end only; they were read as going both ways.")
    elif entries > 2 * graph.m + 2 * len(graph.loops):
        source.notes.append("Some neighbours are listed more than once; each edge was counted once.")


@dataclass
class Collector:
    """Gathers vertices and edges one by one, for formats with a syntax of their own."""

    #: Each vertex's identifier, and the label that the file gives it, if any.
    vertices: dict[str, str] = field(default_factory=dict)
    ends: list[str] = field(default_factory=list)
    data: list[Mapping[str, str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    directed: bool = False
    #: Whether this is neighbour lists, in which every edge is expected twice.
    lists: bool = False
    #: Whether the format wants every vertex declared.
    declares: bool = False

    def vertex(self, name: str, label: str = "", line: int = 0) -> None:
        if not name.strip():
            raise InputError("a vertex has no name. Give it one.", line)
        self.vertices[name] = label or self.vertices.get(name, "")
        if len(self.vertices) > MAX_VERTICES:
            check_vertices(len(self.vertices), line)

    def edge(self, a: str, b: str, data: Mapping[str, str] | str | None = None, line: int = 0) -> None:
        """`data` is the edge's attributes, or just its weight."""
        if not a.strip() or not b.strip():
            raise InputError(f"edge {len(self.lines) + 1} lacks one of its two ends. Add it.", line)
        self.ends += (a, b)
        self.data.append({"": data} if isinstance(data, str) else data or {})
        self.lines.append(line)
        if len(self.lines) > MAX_EDGES * (1 + self.lists):
            check_edges(len(self.lines), line)

    def number(self, source: Source, n: int, first: int = 0) -> None:
        """Declare n numbered vertices: from 0 if that is used, from 1 if n is, and otherwise from `first`."""
        check_vertices(n)
        used = {*self.ends, *self.vertices}
        if not all(map(str.isdigit, used)):
            if len(used) != n:
                source.notes.append(f"The input promises {n:,} vertices, but names {len(used):,}.")
            return
        if "0" in used or str(n) in used:
            first = int("0" not in used)
        elif used and not first:
            source.notes.append(f"No edge uses 0 or {n}; the vertices were taken to be 0..{n - 1}.")
        allowed = dict.fromkeys(map(str, range(first, first + n)), "")
        for name in (name for name in (*self.ends, *self.vertices) if name not in allowed):
            line = self.lines[self.ends.index(name) // 2] if name in self.ends else None
            raise InputError(
                f"vertex {name} is outside {first}..{first + n - 1}. Correct it, or the size.", line
            )
        self.vertices = allowed

    def graph(self, source: Source) -> Graph:
        if self.directed:
            note_directed(source)
        strays = [end for end in dict.fromkeys(self.ends) if end not in self.vertices]
        if self.declares and self.vertices and strays:
            source.notes.append(f"Added {series(map(quote, strays))}: used by an edge but never declared.")
        shown = {name: label.strip() or name for name, label in self.vertices.items()}
        if len({" ".join(label.split()) for label in [*shown.values(), *strays]}) < len(shown) + len(strays):
            source.notes.append("Some vertices share a label, so identifiers name the vertices instead.")
            shown = {name: name for name in shown}
        labels, index = index_labels(text_array([*shown.values(), *(shown.get(e, e) for e in self.ends)]))
        ends = index[len(shown) :]
        lines = np.array(self.lines)
        graph = assemble(source, labels, ends[0::2], ends[1::2], self._weights(source), lines, self.lists)
        if self.lists:
            note_one_sided(source, graph, len(self.lines))
        return graph

    def _weights(self, source: Source) -> tuple[Array, int] | None:
        numeric: dict[str, bool] = {}
        for data in self.data:
            for name, value in data.items():
                numeric[name] = numeric.get(name, True) and (not value or is_number(value.strip()))
        key = "" if "" in numeric else weight_column(source, numeric, "attribute")
        if key is None:
            return None
        missing = sum(key not in data for data in self.data)
        if missing:
            source.notes.append(f"Gave weight 1 to {count(missing, 'edge')} that had none.")

        def place(at: int) -> tuple[int, str]:
            return self.lines[at], f"the weight of {self.ends[2 * at]}–{self.ends[2 * at + 1]}"

        return read_weights(
            text_array([data.get(key, "1").strip() for data in self.data]), place, source.notes
        )
