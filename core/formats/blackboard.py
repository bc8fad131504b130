"""Edges as written on a blackboard: `A-B, B-C`, chains `A-B-C`, weights `A-B: 3`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..errors import InputError
from ..graph import Graph
from ..words import quote
from . import census
from .assemble import Collector
from .prose import is_prose
from .source import Source

_STRONG = re.compile(r"\s*(?:<-+>|-+>|-{2,}|[–—→↔]|(?<=\s)-(?=\s))\s*")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_WEIGHT = re.compile(r"(?<=\S)(?:\s*[:=]\s*|\s+|\s*[(\[]\s*)([-+]?\d[\d.,]*(?:[eE][-+]?\d+)?)\s*[)\]]?$")
#: AB, BC, CA or AB = 3, as in geometry.
_PAIR = r"[A-Z]{2}(?: ?[=:] ?[\d.]+)"
_PAIRS = re.compile(rf"(?:{_PAIR}?[,; ]+){{2,}}{_PAIR}?\s*|(?:{_PAIR}[,;\s]*)+")
_LABEL = re.compile(r"(?i)^\s*(edges|e|graph|roads)\s*[:=]\s*")


def _items(line: str) -> Iterator[tuple[str, list[str], str | None]]:
    """Each item of a line as its text, its chain of names and its weight."""
    line = _LABEL.sub("", line).strip().strip("{}").removesuffix(".")
    for piece in re.split(r";|,(?!\d+\s*(?:$|[;)\]]|, ))", line):
        strong = bool(_STRONG.search(piece))
        words = piece.split()
        run = len(words) > 1 and all(len(_chain(word, strong)) > 1 for word in words)
        for item in words if run else [piece.strip()] if words else []:
            weight = _WEIGHT.search(item) if len(item) < 500 else None
            names = _chain(item[: weight.start()], strong) if weight else []
            yield (
                (item, names, weight[1]) if weight and len(names) > 1 else (item, _chain(item, strong), None)
            )


def _dashed(text: str) -> str:
    return (
        re.sub("([A-Z])([A-Z])", r"\1-\2", text)
        if len(text) < 4000 and _PAIRS.fullmatch(text.strip())
        else text
    )


def _chain(item: str, strong: bool) -> list[str]:
    names = [name.strip() for name in (_STRONG if strong else _HYPHEN).split(item)]
    return names if all(names) and (strong or " " not in item.strip()) else [item]


def fits(source: Source) -> bool:
    head = _dashed(source.head)[:4000]
    if not any(dash in head for dash in "-–—→↔"):
        return False
    lines = [list(_items(line)) for line in head.split("\n")[:60] if line.strip()]
    items = [item for line in lines for item in line]
    chains = [names for _, names, _ in items if len(names) > 1]
    if 3 * len(chains) < 2 * len(items) or is_prose([name for names in chains for name in names]):
        return False
    # node-1 node-2 above node-2 node-3 is an edge list of names with hyphens.
    if len(lines) > 1 and not _STRONG.search(head) and all(len(line) in (2, 3) for line in lines[1:]):
        stems = {names[0] for names in chains}
        if len({text for text, names, _ in items if len(names) > 1}) < len(chains) or len(stems) == 1:
            return False
    return bool(chains)


def read(source: Source) -> Graph:
    census.check_dashed(source.body)
    found = Collector()
    for line, text in enumerate(_dashed(source.body).split("\n"), 1):
        for item, names, weight in _items(text):
            if len(names) == 1 and not found.vertices and (" " in item or item.endswith(":")):
                source.notes.append(f"Skipped {quote(item)} on line {line} as a title.")
                continue
            if len(names) == 1 and not re.fullmatch(r"\w+", item):
                raise InputError(
                    f"found {quote(item)}, but an edge looks like “A-B” or “A-B: 3”. Correct it.", line
                )
            if len(names) == 1:
                source.notes.append(f"Read {quote(item)} on line {line} as a vertex without an edge.")
            for name in names:
                found.vertex(name, line=line)
            for a, b in pairwise(names):
                found.edge(a, b, weight, line)
    found.directed = bool(re.search(r"(?<![<-])-+>|→", source.body))
    return found.graph(source)
