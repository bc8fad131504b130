"""Changing a graph by its labels, and writing the result back as text."""

import re
import string
from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np

from .errors import InputError
from .formats import read_input
from .formats.collector import Collector
from .formats.decode import clean
from .formats.numbers import is_number
from .formats.source import Options, Source
from .formats.strict import Statement
from .formats.write import losses, write
from .graph import Graph
from .words import quote

#: Past this many vertices and edges together, the text would be too long to edit.
MOST_EDITABLE = 6000


def _build(labels: Sequence[str], edges: Mapping[frozenset[str], str], weighted: bool) -> Graph:
    found = Collector(dict.fromkeys(labels, ""))
    for ends, weight in edges.items():
        found.edge(min(ends), max(ends), weight if weighted else None)
    return found.graph(Source(""))


def next_label(graph: Graph) -> str:
    """The next number among numbers, or else the first free letter."""
    if all(re.fullmatch(r"[0-9]{1,15}", label) for label in graph.labels):
        return str(int(graph.labels[-1]) + 1)
    letters = string.ascii_lowercase if graph.labels[-1].islower() else string.ascii_uppercase
    names = (letter + str(lap or "") for lap in count() for letter in letters)
    after = graph.labels[-1] if len(graph.labels[-1]) == 1 else ""
    return next(name for name in names if graph.find(name) is None and (name > after or len(name) > 1))


def add_vertex(graph: Graph, label: str) -> Graph:
    return _build([*graph.labels, label], graph.named_edges(), graph.weighted)


def rename(graph: Graph, old: str, new: str) -> Graph:
    if not new:
        raise InputError("a vertex needs a name.")
    if new != old and graph.find(new) is not None:
        raise InputError(f"there is already a vertex {quote(new)}. Choose another name.")
    edges = {
        frozenset(new if end == old else end for end in ends): w for ends, w in graph.named_edges().items()
    }
    return _build([new if label == old else label for label in graph.labels], edges, graph.weighted)


def tidy_label(text: str) -> str:
    return " ".join(clean(text[:200]).split())


def delete_vertex(graph: Graph, label: str) -> Graph:
    if graph.n == 1:
        raise InputError("a graph needs at least one vertex.")
    edges = {ends: weight for ends, weight in graph.named_edges().items() if label not in ends}
    return _build([other for other in graph.labels if other != label], edges, graph.weighted)


def set_edge(graph: Graph, a: str, b: str, weight: str | None) -> Graph:
    """Add an edge or change its weight; a weight of None deletes it.

    >>> set_edge(Graph.from_edges("AB", []), "A", "B", "2,5").named_edges() == {frozenset("AB"): "2.5"}
    True
    """
    edges = graph.named_edges()
    edges.pop(frozenset((a, b)), None)
    if weight is not None:
        if not is_number(weight):
            raise InputError(f"the weight {quote(weight)} is not a number.")
        edges[frozenset((a, b))] = weight
    return _build(graph.labels, edges, graph.weighted or weight not in (None, "1"))


def difference(before: Graph, after: Graph) -> tuple[set[frozenset[str]], set[frozenset[str]]]:
    """The edges added, and those removed."""
    old, new = set(before.named_edges()), set(after.named_edges())
    return new - old, old - new


def is_same(one: Graph, other: Graph) -> bool:
    """Whether the labels, their order, the edges and the weights all agree."""
    return list(one.labels) == list(other.labels) and one.named_edges() == other.named_edges()


def is_small_change(before: Graph, after: Graph, most: int) -> bool:
    """Whether at most this many edges were added or removed, whatever happened to the weights."""
    if max(abs(before.n - after.n), abs(before.m - after.m)) > most or after.n + after.m > MOST_EDITABLE:
        return False
    if list(before.labels) != list(after.labels):
        return sum(map(len, difference(before, after))) <= most
    return len(np.setxor1d(before.u * before.n + before.v, after.u * after.n + after.v, True)) <= most


def as_text(graph: Graph, like: str, statement: Statement | None = None) -> str:
    """Text that reads back as this graph, in the format `like` if that can hold it."""
    family = {"matrix": ("matrix", "table"), "plain-edges": ("edges",)}.get(like, (like,))
    for to in (*family, statement.format if statement else "edges", "edges", "csv"):
        try:
            if not losses(graph, to):
                text = write(graph, to)
                back = read_input(text, Options(), statement=statement).graph
                if is_same(back, graph):
                    return text
        except InputError:
            continue
    return write(graph, "json")
