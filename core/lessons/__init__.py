"""The course, in order."""

from . import bfs, bridges, colouring, degrees, dfs, dijkstra, euler, kruskal, trees, triangles, writing
from .lesson import Lesson

LESSONS: dict[str, Lesson] = {
    module.LESSON.slug: module.LESSON
    for module in (writing, degrees, bfs, dfs, trees, triangles, colouring, dijkstra, kruskal, bridges, euler)
}
