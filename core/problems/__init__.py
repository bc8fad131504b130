"""The registry of problems, and the one way from a graph to its answer."""

from dataclasses import replace

from ..errors import InputError
from ..graph import Graph
from ..words import quote, series
from . import road_map, shortest_triangle, three_cities, triangle_drama, vertex_degrees
from .problem import Answer, Problem

PROBLEMS: dict[str, Problem] = {
    problem.slug: problem
    for problem in (
        triangle_drama.PROBLEM,
        shortest_triangle.PROBLEM,
        vertex_degrees.PROBLEM,
        road_map.PROBLEM,
        three_cities.PROBLEM,
    )
}


def find(slug: str) -> Problem:
    if slug not in PROBLEMS:
        raise InputError(f"there is no problem {quote(slug)}. Choose {series(PROBLEMS, 'or', 99)}.")
    return PROBLEMS[slug]


def answer(problem: Problem, graph: Graph) -> Answer:
    notes = (*problem.validate(graph), *problem.statement.excesses(graph))
    return replace(problem.solve(graph), notes=notes)
