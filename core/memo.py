"""Results kept beside a graph for as long as it lives."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from .graph import Graph

T = TypeVar("T")
_MOST_PER_GRAPH = 8
_RESULTS: WeakKeyDictionary[Graph, dict[Hashable, Any]] = WeakKeyDictionary()
_LOCK = threading.Lock()


def memo(graph: Graph, key: Hashable, compute: Callable[[], T]) -> T:
    """The result of `compute`, which must not hold the graph itself, or the graph would never be freed."""
    with _LOCK:
        kept = _RESULTS.setdefault(graph, {})
        if key in kept:
            kept[key] = kept.pop(key)
            return kept[key]
    result = compute()
    with _LOCK:
        kept[key] = result
        if len(kept) > _MOST_PER_GRAPH:
            del kept[next(iter(kept))]
    return result
