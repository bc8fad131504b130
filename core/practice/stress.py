"""Running a student's own program against the checker. Only the command line uses this."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from time import monotonic

from ..errors import InputError
from ..formats.decode import clean
from ..limits import MAX_BYTES
from ..problems.problem import Problem
from .shrink import Case, shrink, trial_inputs

_MOST_SHRINKING_SECONDS = 60


@dataclass(frozen=True)
class Failure:
    #: "wrong answer", "malformed answer", "crash" or "time-out".
    kind: str
    detail: str
    case: Case
    output: str = ""


def attempt(problem: Problem, command: Sequence[str], case: Case, seconds: float) -> Failure | None:
    """Run the program on one input."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        given.write(case.text.encode())
        given.seek(0)
        try:
            process = subprocess.Popen(command, stdin=given, stdout=out, stderr=err, start_new_session=True)
        except OSError as error:
            raise InputError(f"cannot run {command[0]}: {error.strerror}.") from None
        deadline, flooded = monotonic() + seconds, False
        try:
            while process.poll() is None and monotonic() < deadline and not flooded:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.02)
                flooded = max(os.fstat(file.fileno()).st_size for file in (out, err)) > MAX_BYTES
            status = process.poll()
        finally:
            _stop(process)
        out.seek(0)
        err.seek(max(0, os.fstat(err.fileno()).st_size - 2000))
        output, complaint = (file.read(MAX_BYTES).decode("utf-8", "replace") for file in (out, err))
    if flooded:
        return Failure("malformed answer", f"The program printed more than {MAX_BYTES // 10**6} MB.", case)
    if status is None:
        return Failure("time-out", f"The program was still running after {seconds:g} s.", case)
    if status:
        ending = f"was stopped by signal {-status}" if status < 0 else f"ended with exit status {status}"
        last_words = "".join(f": {line}" for line in complaint.strip().splitlines()[-1:])
        return Failure("crash", f"The program {ending}{last_words}", case, output)
    verdict = problem.check(case.graph, case.answer, clean(output))
    return None if verdict.correct else Failure(f"{verdict.kind} answer", verdict.message, case, output)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End the program and whatever it started."""
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    process.wait()


def stress(
    problem: Problem,
    command: Sequence[str],
    runs: int,
    seconds: float,
    seed: int,
    progress: Callable[[int], None],
) -> tuple[int, Failure] | None:
    """The number of the first failing run, with its failure on a smallest input; None if all pass."""
    for run, text in enumerate(islice(trial_inputs(problem, seed), runs), 1):
        failure = attempt(problem, command, Case.of(problem, text), seconds)
        progress(run)
        if failure:
            return run, _smallest(problem, command, failure, seconds)
    return None


def _smallest(problem: Problem, command: Sequence[str], failure: Failure, seconds: float) -> Failure:
    found, deadline = [failure], monotonic() + _MOST_SHRINKING_SECONDS

    def fails_alike(case: Case) -> bool:
        if monotonic() > deadline:
            raise TimeoutError
        again = attempt(problem, command, case, seconds)
        if again and again.kind == failure.kind:
            found.append(again)
        return again is found[-1]

    with suppress(TimeoutError):
        shrink(problem, failure.case, fails_alike)
    return found[-1]
