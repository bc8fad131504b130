"""A graph's headline facts."""

from dataclasses import dataclass

from ..graph import Graph
from .search import components, is_tree, two_sides
from .triangles import count_triangles

_MOST_TRIANGLE_WORK = 2e7


@dataclass(frozen=True)
class Facts:
    density: float
    degrees: tuple[int, float, int]
    components: int
    #: None where counting would take too long.
    triangles: int | None
    tree: bool
    bipartite: bool
    complete: bool


def facts(graph: Graph) -> Facts:
    """
    >>> found = facts(Graph.from_edges(4, [(0, 1), (1, 2), (0, 2)]))
    >>> found.density, found.components, found.triangles, found.bipartite
    (0.5, 2, 1, False)
    """
    pairs, pieces, degrees = graph.n * (graph.n - 1) // 2, int(components(graph).max()) + 1, graph.degrees
    return Facts(
        density=graph.m / pairs if pairs else 0.0,
        degrees=(int(degrees.min()), float(degrees.mean()), int(degrees.max())),
        components=pieces,
        triangles=count_triangles(graph, _MOST_TRIANGLE_WORK),
        tree=is_tree(graph),
        bipartite=two_sides(graph) is not None,
        complete=graph.m == pairs,
    )
