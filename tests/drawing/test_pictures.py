import random
import subprocess
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import plotly.graph_objects as go
import pytest

import core
from core import problems
from core.drawing import export, layouts
from core.drawing.figure import figure
from core.drawing.fold import GAP, STUB
from core.drawing.labels import offset, text_width
from core.drawing.marks import mark
from core.drawing.palette import DARK, LIGHT, LOOKS
from core.drawing.picture import View, compose
from core.samples import samples
from core.scene import Scene
from tests import oracles

AWKWARD = ["<b>x</b>", "$x$", "a_b&c%", "\\input{x}", "#~^{", "Köln", "Жук 東京", "</script>", '"]']


def solved(slug, source, view=None):
    problem, graph = problems.find(slug), core.read(source, slug).graph
    scene = problem.explain(graph, problem.solve(graph)).scene
    return compose(graph, scene, view), scene


def crossings(picture):
    def side(a, b, c):
        (x, y), (p, q) = picture.places[b] - picture.places[a], picture.places[c] - picture.places[a]
        return x * q - y * p

    pairs = combinations([link[:2] for link in picture.folded.links], 2)
    return sum(
        side(a, b, c) * side(a, b, d) < -1e-6 and side(c, d, a) * side(c, d, b) < -1e-6
        for (a, b), (c, d) in pairs
    )


@pytest.mark.parametrize("layout", ["automatic", "layered", "radial"])
def test_trees_have_no_crossing_edges(layout):
    rng = random.Random(1)
    for seed in range(30):
        tree = oracles.shuffled(nx.random_labeled_tree(rng.choice([5, 12, 40, 300]), seed=seed), rng)
        assert crossings(solved("three-cities", tree, View(layout))[0]) == 0


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_layouts_are_deterministic_and_keep_components_apart(layout):
    graph = core.read("A-B-C-D-A, E-F-G, G-H, I-J, K").graph
    places = compose(graph, Scene(), View(layout)).places
    layouts.arrange.cache_clear()
    assert np.array_equal(places, compose(graph, Scene(), View(layout)).places)
    for one, other in combinations(np.split(places, [4, 8, 10]), 2):
        assert (one.max(axis=0) < other.min(axis=0)).any() or (other.max(axis=0) < one.min(axis=0)).any()


def test_a_chosen_root_is_on_top():
    graph = core.read("A-B-C, B-D, C-E").graph
    assert compose(graph, Scene(), View("layered", root=2)).places[:, 1].argmin() == 2


@pytest.mark.parametrize("layout", ["automatic", "circle", "spring", "kamada-kawai"])
def test_names_keep_off_each_other_on_classroom_graphs(layout):
    for seed in range(12):
        graph = nx.relabel_nodes(
            nx.connected_watts_strogatz_graph(8 + seed, 4, 0.4, seed=seed), lambda a: f"Student {a}"
        )
        picture = compose(core.read(graph).graph, Scene(), View(layout))
        boxes = []
        for text in mark(picture, Scene()).texts[0].texts:
            half = np.array([text_width(text.text, picture.font), picture.font]) / 2
            boxes.append((picture.places[text.a] + offset(text.side, text.diameter) + half * text.side, half))
        assert len(boxes) == len(graph)
        assert not any((abs(a - b) < p + q - 1).all() for (a, p), (b, q) in combinations(boxes, 2))


@pytest.mark.parametrize("shape", problems.find("three-cities").shapes)
def test_a_folded_tree_accounts_for_every_vertex_as_it_opens(shape):
    text, opened, shown = core.generate("three-cities", 1000, shape), [], 0
    for _ in range(4):
        picture, scene = solved("three-cities", text, View(opened=opened))
        folded = [node for node in picture.folded.nodes if node.vertex is None]
        hidden = sum(
            int(
                (node.text if node.key[0] == STUB else node.about.split("branches, ")[1].split()[0]).replace(
                    ",", ""
                )
            )
            for node in folded
        )
        assert shown < len(picture.folded.node_of) == 1000 - hidden < 70
        assert (
            set(scene.vertices) <= set(picture.folded.node_of) and "of 1,000 vertices" in picture.folded.note
        )
        shown = len(picture.folded.node_of)
        opened.append(max(folded, key=lambda node: node.key[0] == GAP).key)


def test_a_complete_graph_of_100_is_a_heat_map_with_few_edges():
    picture, scene = solved("triangle-drama", samples("triangle-drama")[-1].text)
    marks = mark(picture, scene)
    assert picture.heat.shades.shape == (100, 100) and len(marks.cells["orange"]) == 6
    assert sum(len(lines.pairs) for lines in marks.lines) <= 12


def test_the_figure_is_valid_plotly_with_the_answer_named_zero_edges_dashed_and_loops_drawn():
    drawn = go.Figure(figure(*solved("triangle-drama", "A B 5\nB C 2\nC C 1\nC D 1")))
    traces = {(trace.name, getattr(trace.line, "dash", None)): trace for trace in drawn.data}
    assert traces["answer", None].text == ("A", "B", "C")
    assert len(traces["answer edges", "9px,7px"].x) == 3 and len(traces["answer edges", "solid"].x) == 6
    assert len(traces["loops", None].x) == 1


def test_positions_survive_a_small_edit_and_a_new_vertex_finds_room():
    before = compose(core.read("A-B-C-D").graph, Scene())
    after = compose(core.read("A-B-C-D-E").graph, Scene(), View(positions=before.positions))
    assert np.array_equal(after.places[:4], before.places) and layouts.spacing(after.places) > 50


def awkward_picture():
    graph = nx.relabel_nodes(nx.wheel_graph(len(AWKWARD)), dict(enumerate(AWKWARD)))
    graph.add_edge("Köln", "Köln")
    return (*solved("triangle-drama", graph, View(positions={"Köln": (123.0, 45.0)})), " ".join(AWKWARD))


def test_labels_stay_text_in_svg_and_html():
    svg = ElementTree.fromstring(export.render(*awkward_picture(), "svg"))
    assert set(AWKWARD) <= {node.text for node in svg.iter("{http://www.w3.org/2000/svg}text")}
    assert any(node.get("cx") == "123.0" and node.get("cy") == "45.0" for node in svg)
    page = export.render(*awkward_picture(), "html")
    assert "<b>x</b>" not in page and "\\u003cb\\u003ex" not in page and "<script src" not in page


@pytest.mark.parametrize("case", ["awkward", "heat map", "folded"])
def test_tikz_compiles(case, tmp_path, program):
    latex = program(["pdflatex"], "needs pdflatex with TikZ, as in Debian's texlive-pictures")
    slug = "triangle-drama" if case == "heat map" else "three-cities"
    text = (
        export.render(*awkward_picture(), "tex")
        if case == "awkward"
        else core.draw(slug, samples(slug)[-1].text, "tex")
    )
    (tmp_path / "picture.tex").write_text(text, "ascii")
    done = subprocess.run(
        [latex, "-halt-on-error", "-interaction=nonstopmode", "picture.tex"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "(1 page" in done.stdout, done.stdout[-1500:]


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_labels_and_marks_have_enough_contrast(palette):
    def light(name):
        channels = np.array([int(palette[name][at : at + 2], 16) for at in (1, 3, 5)]) / 255
        return (
            np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
            @ [0.2126, 0.7152, 0.0722]
            + 0.05
        )

    def contrast(a, b):
        return max(light(a) / light(b), light(b) / light(a))

    for role, look in LOOKS.items():
        assert contrast(look.label, look.fill) >= 4.5, role
        assert role == "faded" or contrast(look.colour, "paper") >= 3, role


@pytest.mark.parametrize("text", ["4\n0 1 0 0\n1 0 2 4\n0 2 0 3\n0 4 3 0", "A-B: 2, B-C: 4, A-C: 3, C-D: 9"])
def test_a_weight_stays_off_the_missing_edges_that_steps_draw(text):
    graph, problem = core.read(text).graph, problems.find("triangle-drama")
    answer = problem.solve(graph)
    picture = compose(graph, problem.explain(graph, answer).scene)
    for step in problem.steps(graph, answer):
        marks = mark(picture, step.scene)
        for label in (label for layer in marks.texts if layer.name == "weights" for label in layer.texts):
            spot = picture.places[label.a] * (1 - label.share) + picture.places[label.b] * label.share
            others = {frozenset(pair) for lines in marks.lines for pair in lines.pairs} - {
                frozenset(label[1:3])
            }
            for a, b in others:
                line = np.linspace(picture.places[a], picture.places[b], 200)
                assert np.linalg.norm(line - spot, axis=1).min() > 12
