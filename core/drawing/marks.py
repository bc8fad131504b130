"""A scene on a picture, as layers of lines, dots and text that every file format draws alike."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from ..scene import Edge, Scene
from .labels import text_width
from .palette import LOOKS, Look
from .picture import Picture, Point

_MOST_EXTRA_EDGES = 400
_QUIET = ("faded", "plain", "near", "rejected")


@dataclass(frozen=True)
class Lines:
    name: str
    colour: str
    width: float
    dash: str
    pairs: list[tuple[int, int]]


class Dot(NamedTuple):
    node: int
    diameter: float
    #: The label inside it, if one fits.
    text: str


@dataclass(frozen=True)
class Dots:
    name: str
    look: Look
    font: float
    dots: list[Dot]


@dataclass(frozen=True)
class Loops:
    """Each is a circle of `diameter` whose centre is `LOOP_REACH` diameters above its vertex."""

    colour: str
    width: float
    diameter: float
    nodes: list[int]


LOOP_REACH = 0.72


class Text(NamedTuple):
    text: str
    #: It stands `share` of the way from node a to node b, on one side of a vertex of `diameter`.
    a: int
    b: int
    share: float = 0
    side: tuple[int, int] = (0, 0)
    diameter: float = 0


@dataclass(frozen=True)
class Texts:
    name: str
    colour: str
    font: float
    bold: bool
    texts: list[Text]


@dataclass
class Marks:
    """Drawn in this order."""

    lines: list[Lines] = field(default_factory=list)
    loops: list[Loops] = field(default_factory=list)
    dots: list[Dots] = field(default_factory=list)
    #: Stubs and gaps: text in a box.
    boxes: list[Text] = field(default_factory=list)
    texts: list[Texts] = field(default_factory=list)
    #: Marked cells of the heat map, by colour.
    cells: dict[str, list[Point]] = field(default_factory=dict)
    #: Each role in use that the scene explains: its look, whether a vertex has it, and its meaning.
    legend: list[tuple[Look, bool, str]] = field(default_factory=list)


def box_size(picture: Picture, text: str) -> tuple[float, float]:
    return text_width(text, picture.font - 1) + 8, picture.font * 1.35


def mark(picture: Picture, scene: Scene) -> Marks:
    marks = Marks()
    edge_roles = _edges(picture, scene, marks)
    _vertices(picture, scene, marks)
    marks.boxes = [
        Text(picture.texts[at], at, at) for at, node in enumerate(picture.folded.nodes) if node.vertex is None
    ]
    vertex_roles = {dots.name for dots in marks.dots}
    used = vertex_roles | edge_roles
    marks.legend = [
        (LOOKS[role], role in vertex_roles, text) for role, text in scene.legend.items() if role in used
    ]
    if any(lines.dash == "dash" for lines in marks.lines):
        marks.legend.append((LOOKS["plain"]._replace(dash="dash", width=3), False, "zero or no edge"))
    return marks


def _edges(picture: Picture, scene: Scene, marks: Marks) -> set[str]:
    graph, folded = picture.graph, picture.folded
    node_of, rest = folded.node_of, "faded" if scene.recede or len(folded.links) > 100 else "plain"
    links: list[tuple[int, int, Edge | None, bool]] = list(folded.links)
    drawn = {link.pair for link in folded.links}
    extra = (
        p
        for p in islice(scene.edges, 5000)
        if p not in drawn and p[0] != p[1] and p[0] in node_of and p[1] in node_of
    )
    links += [(node_of[a], node_of[b], (a, b), True) for a, b in islice(extra, _MOST_EXTRA_EDGES)]
    thin = min(1.0, max(0.55, picture.diameter / 20))
    few, quiet = len(scene.edges) <= 60, "muted" if scene.recede else "ink"
    lines: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
    weights: dict[str, list[Text]] = defaultdict(list)
    for a, b, pair, single in links:
        role: str = scene.edges.get(pair, rest) if pair else "faded"
        loud = role not in _QUIET
        numbered = (
            single
            and pair is not None
            and (graph.weighted or (scene.weigh and loud) or pair in scene.edge_badges)
        )
        numbered = numbered and ((loud and few) or (pair in picture.weights_at and len(links) <= 30))
        units = graph.weight(*pair) if pair and single and (numbered or pair not in drawn) else 1
        lines[role, LOOKS[role].dash if units else "dash"].append((a, b))
        if pair and numbered and (units is not None or scene.weigh):
            share = picture.weights_at.get(pair, 0.5)
            weights[LOOKS[role].colour if loud else quiet].append(
                Text(
                    scene.edge_badges.get(pair) or graph.show(units or 0),
                    node_of[pair[0]],
                    node_of[pair[1]],
                    share,
                )
            )
        if pair and picture.heat and loud and few:
            marks.cells.setdefault(LOOKS[role].colour, []).extend(
                [picture.heat.centre(*pair), picture.heat.centre(*pair[::-1])]
            )
    for role, look in LOOKS.items():
        width = look.width * (thin if role in _QUIET or not few else max(thin, 0.8))
        marks.lines += [
            Lines(f"{role} edges", look.colour, width, dash, pairs)
            for (r, dash), pairs in lines.items()
            if r == role
        ]
    marks.texts += [
        Texts("weights", c, picture.font + (0 if c == quiet else 2), c != quiet, texts)
        for c, texts in weights.items()
    ]
    loops: dict[str, list[int]] = defaultdict(list)
    for vertex in filter(graph.has_loop, node_of):
        loops[scene.edges.get((vertex, vertex), "plain")].append(node_of[vertex])
    size = max(picture.diameter, 14) * (1.15 if scene.by_degree else 1)
    marks.loops = [
        Loops(LOOKS[role].colour, min(LOOKS[role].width, 3), size, nodes) for role, nodes in loops.items()
    ]
    return {role for role, _ in lines} | set(loops)


def _vertices(picture: Picture, scene: Scene, marks: Marks) -> None:
    graph, base = picture.graph, picture.diameter
    rest = "answer" if scene.by_degree else "faded" if scene.recede else "plain"
    degrees = graph.degrees[list(picture.folded.node_of)]
    low, spread = int(degrees.min()), max(1, int(degrees.max() - degrees.min()))
    few = len(scene.vertices) < 15
    dots: dict[str, list[Dot]] = defaultdict(list)
    names: dict[bool, list[Text]] = defaultdict(list)
    badges = []
    for vertex, node in picture.folded.node_of.items():
        role: str = scene.vertices.get(vertex, rest)
        loud = vertex in scene.vertices and role not in _QUIET and (few or vertex in scene.focus)
        diameter = max(base * 1.12, 24) if loud else base
        if scene.by_degree:
            diameter = base * (0.72 + (0.3 if picture.heat else 0.6) * (graph.degrees[vertex] - low) / spread)
        text = picture.texts[node]
        fits = node not in picture.outside or (loud and text_width(text, picture.font) < diameter - 2)
        dots[role].append(Dot(node, round(float(diameter), 1), text if fits else ""))
        if not fits and (picture.outside[node][1] or loud):
            names[loud].append(
                Text(
                    text,
                    node,
                    node,
                    0,
                    picture.outside[node][0],
                    diameter * (1.25 if LOOKS[role].shape == "diamond" else 1),
                )
            )
        if badge := scene.badges.get(vertex, str(graph.degrees[vertex]) if scene.by_degree else ""):
            badges.append(Text(badge, node, node, 0, picture.badge_sides.get(node, (1, -1)), diameter))
    font = min(picture.font, max(10.0, base * (0.46 if scene.by_degree else 0.56)))
    marks.dots = [
        Dots(role, look, font + (role not in _QUIET and few and not scene.by_degree), dots[role])
        for role, look in LOOKS.items()
        if role in dots
    ]
    for loud, texts in sorted(names.items()):
        colour = "muted" if scene.recede and not loud else "ink"
        marks.texts.append(Texts("names", colour, picture.font + 2 * loud, loud, texts))
    if badges:
        marks.texts.append(Texts("badges", "blue", picture.font - (3 if picture.heat else 0), True, badges))
