"""Endless graded questions. A set's seed, level and topic give everyone the same ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, pairwise

from ..formats.decode import clean
from ..graph import Graph
from ..lessons import LESSONS
from ..lessons.lesson import Lesson
from ..problems import PROBLEMS
from ..problems.problem import Problem
from ..scene import Scene
from ..stepping import Step
from ..verdict import Verdict
from ..words import quote, series
from .dice import Dice
from .generators import generate, tree
from .shrink import Case

#: Each level's number of vertices.
LEVELS = {"easy": 5, "medium": 7, "hard": 10}
TOPICS = {
    "everything": "Everything",
    "problems": "The five problems",
    "lessons": "All lessons",
    **{slug: problem.title for slug, problem in PROBLEMS.items()},
    **{slug: f"Lesson: {lesson.title}" for slug, lesson in LESSONS.items()},
}


@dataclass(frozen=True)
class Exercise:
    title: str
    graph: Graph
    scene: Scene
    prompt: str
    judge: Callable[[str], Verdict]
    #: A right answer, and the key's explanation.
    answer: str
    why: str
    #: The choices; with none, the answer is a typed or clicked triple.
    options: Sequence[str] = ()
    #: What has just happened, and the variables at that moment.
    context: str = ""
    variables: dict[str, tuple[str, ...]] = field(default_factory=dict)


def _lesson_graph(n: int, weighted: bool, is_tree: bool, dice: Dice) -> Graph:
    name = dice.shuffled(range(n))
    pairs = tree(n, "random", dice)
    pairs += [
        (a, (a + 1 + dice.below(min(3, n - 1))) % n)
        for a in dice.shuffled(range(n))[: 0 if is_tree else n // 2 + 1]
    ]
    edges = [(name[a], name[b], 1 + dice.below(9))[: 2 + weighted] for a, b in pairs]
    return Graph.from_edges("ABCDEFGHIJKL"[:n], edges)


def _from_steps(title: str, graph: Graph, steps: Iterator[Step], dice: Dice) -> Exercise | None:
    asked = [(before, step, step.question) for before, step in pairwise(steps) if step.question]
    if not asked:
        return None
    before, after, question = dice.pick(asked)
    right = [option for option in question.options if option in question.accepted]

    def judge(text: str) -> Verdict:
        if text in question.accepted:
            return Verdict("correct", f"Correct. {question.why}", after.scene)
        return Verdict(
            "wrong", (f"Not quite: it is {series(map(quote, right), 'or')}. {question.why}"), after.scene
        )

    if question.about:
        before = Step("", 0, question.scene(before))
    return Exercise(
        title,
        graph,
        before.scene,
        question.prompt,
        judge,
        right[0],
        question.why
        + f" Any of {series(sorted(question.accepted))} is right." * (len(question.accepted) > 1),
        question.options,
        before.text,
        dict(before.variables),
    )


def _from_lesson(lesson: Lesson, n: int, dice: Dice) -> Exercise | None:
    graph = _lesson_graph(n, lesson.weighted, lesson.on_trees, dice)
    return _from_steps(lesson.title, graph, lesson.steps(graph, 0), dice)


def _from_problem(problem: Problem, n: int, dice: Dice) -> Exercise | None:
    weighted = len(problem.statement.weights) > 2
    if weighted:  # few enough triangles, and small enough numbers, to work out by hand
        size = 4 + (n - 4) // 3
        pairs = [(a, b, 1 + dice.below(9)) for a in range(size) for b in range(a)]
        graph = Graph.from_edges(size, pairs)
        answer = problem.solve(graph)
    else:
        case = Case.of(
            problem, generate(problem, 2 * n - 3 if problem.picks == 3 else n, "random", dice.below(10**9))
        )
        graph, answer = case.graph, case.answer
    if problem.picks != 3:
        return _from_steps(problem.title, graph, problem.steps(graph, answer), dice)
    order = "" if problem.several_answers else " Give them in ascending order; of tied triples, the first."
    why = problem.explain(graph, answer).sentence
    return Exercise(
        problem.title,
        graph,
        Scene(),
        problem.question + order,
        lambda text: problem.check(graph, answer, clean(text)),
        answer.text.strip(),
        why,
    )


@lru_cache(maxsize=256)
def exercise(seed: int, level: str, topic: str, number: int) -> Exercise:
    """The question with this number, from 1. Topics take turns in an order that the seed shuffles."""
    pool = {"everything": [*PROBLEMS, *LESSONS], "problems": [*PROBLEMS], "lessons": [*LESSONS]}.get(
        topic, [topic]
    )
    slug = Dice(seed, topic, (number - 1) // len(pool)).shuffled(pool)[(number - 1) % len(pool)]
    attempts = (Dice(seed, level, slug, number, attempt) for attempt in count())
    if slug in PROBLEMS:
        made = (_from_problem(PROBLEMS[slug], LEVELS[level], dice) for dice in attempts)
    else:
        made = (_from_lesson(LESSONS[slug], LEVELS[level], dice) for dice in attempts)
    return next(filter(None, made))
