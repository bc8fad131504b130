"""The stress command: its progress bar and its report."""

import sys
from argparse import Namespace

from .. import problems
from ..errors import InputError
from ..formats.saved import Saved, to_token
from ..practice.stress import stress
from ..words import clip, count
from .commands import save


def run(arguments: Namespace) -> int:
    if not arguments.program:
        raise InputError("give the program after --, as in: stress road-map -- python3 solution.py")
    problem, runs = problems.find(arguments.problem), arguments.runs

    def progress(done: int) -> None:
        bar = f"[{'#' * (30 * done // runs):30}] {done}/{runs}"
        if sys.stderr.isatty():
            print(f"\r{bar}", end="", file=sys.stderr, flush=True)
        elif done % max(1, runs // 10) == 0:
            print(bar, file=sys.stderr, flush=True)

    found = stress(problem, arguments.program, runs, arguments.time_limit, arguments.seed, progress)
    if sys.stderr.isatty():
        print(file=sys.stderr)
    if found is None:
        print(f"Passed {count(runs, 'run')}.")
        return 0
    number, failure = found
    case = failure.case
    print(
        f"Run {number}: {failure.kind}. The smallest such input found has {count(case.graph.n, 'vertex')}:\n"
    )
    print(clip(case.text, 1500))
    if failure.output.strip():
        print(f"The program printed:\n{clip(failure.output.strip(), 500)}\n")
    print(failure.detail)
    token = to_token(
        Saved(
            problem.slug,
            case.text,
            view="check" * bool(failure.output.strip()),
            attempt=failure.output[:1000],
        )
    )
    if token:
        print(f"Open it in the app: {arguments.url.rstrip('/')}/{problem.slug}?g={token}")
    save(arguments.save or f"{problem.slug}-failure.in", case.text.encode())
    return 1
