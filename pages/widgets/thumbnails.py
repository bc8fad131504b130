"""The small pictures on the home page: each problem's first sample, solved."""

import base64
from dataclasses import replace
from functools import cache
from html import escape

import core
from core import problems
from core.drawing.picture import compose
from core.drawing.svg import to_svg
from core.samples import samples


@cache
def thumbnail(slug: str) -> str:
    problem, graph = problems.find(slug), core.read(samples(slug)[0].text, slug).graph
    explanation = problem.explain(graph, problem.solve(graph))
    scene = replace(explanation.scene, legend={})
    svg = to_svg(compose(graph, scene).squeezed(270, 220), scene, "")
    return (
        f'<img class="tv-thumbnail" alt="{escape(explanation.sentence)}" '
        f'src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'
    )
