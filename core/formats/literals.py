"""Graphs copied from programs: nested lists, pairs, dicts and node-link JSON."""

import re
from collections.abc import Mapping

import numpy as np

from ..errors import InputError, Mend
from ..graph import Graph
from ..limits import check_edges
from ..words import count, quote, series
from . import census, matrix
from .assemble import Collector
from .brackets import Value, assignments, line_of
from .columns import end_columns
from .numbered_lists import is_mutual
from .numbers import is_word, need_whole, whole
from .source import Fit, Source
from .table import Table

_OPENING = re.compile(
    r"(?:(?:.*:|(?:import|from|using|Example)\b.*"
    r"|[A-Za-z][\w ]*=[^\n\[({]*|\d*)[ \t]*\n){0,6}?"  # lines of preamble
    r"(?:[A-Za-z_][\w <>,:\[\]*&.+]{0,80}(?<=[\w\]]) *=[\w .,<>=;-]{0,80}?|[\w.]{0,30}|\w+: "
    r"?)"  # a name or a call
    r"\n?[\[({]"
)
_EDGES = re.compile(r"(?i)e|(edge|link|arc|road|connection|pair|flight|time|prerequisite)s?_?(list)?")
_NODES = re.compile(r"(?i)v|nodes|vertices|labels|names|cities")
_SIZE = re.compile(r"(?i)n|v|num_?\w+|size|order|nodes|vertices")
_NEIGHBOURS = {"neighbors", "neighbours", "adjacent", "adj"}
_WRAPPERS = ("graph", "elements", "data", "adjacency", "adj", "matrix")


def fits(source: Source) -> bool:
    head = source.head[:2000]
    if head.startswith("/*"):
        head = head.partition("*/")[2].lstrip()
    if re.search(r"(?i)add_?edge\(", head):
        return True
    opening = _OPENING.match(head) if any(bracket in head for bracket in "[({") else None
    if not opening or re.match(r"\[,1\]", head) or re.match(r"\w+: ?[\[({].*\n\s*\w+: ?[\[({]", head):
        return False
    if (
        re.match(r"\w*\[\w*\][^=\n]*\w.*\n|\(\w+\)[ ,;\t]+[^\s(]", head) and "=" not in head
    ):  # a[1] a[2] is an edge
        return False
    # A(3) or "Roads (km)" opens a table, not a value.
    return "=" in opening[0] or not re.search(r"\w\($", opening[0]) or head[opening.end() :][:1] in "[{<"


def read(source: Source) -> Graph:
    census.check_bracketed(source.text)
    found = assignments(source.body if re.search(r"(?i)\binput\b", source.head[:200]) else source.text)
    loose = [value for name, value in found if not name]
    named = {name: value for name, value in found if name}
    if len(loose) > 1:  # (1, 2), (2, 3), or one record a line
        named[""] = loose
    elif loose:
        named[""] = loose[0]
    return _from_fields(source, named, 0) if set(named) != {""} else _from_value(source, named[""], "", None)


def _is_scalar(value: Value) -> bool:
    return not isinstance(value, list | dict)


def _text(value: Value, what: str, line: int) -> str:
    if isinstance(value, list) and value and all(map(_is_scalar, value)):
        return f"({', '.join(map(str, value))})"  # a tuple as a vertex, as in a grid
    if isinstance(value, tuple):
        return _text(list(value), what, line)
    if not _is_scalar(value):
        raise InputError(f"{what} should be a name or a number, not {quote(value)}.", line_of(value) or line)
    return "" if value is None else str(int(value)) if isinstance(value, bool) else value


def _from_value(source: Source, value: Value, name: str, nodes: Value) -> Graph:
    if isinstance(value, dict):
        holders = [key for key in value if isinstance(key, str) and not _is_scalar(value[key])]
        keyed = any(
            len(key) > 1 and (_EDGES.fullmatch(key) or key in ("nodes", "graphs", *_WRAPPERS))
            for key in holders
        )
        if keyed or (set(holders) == {"V", "E"} and not all(map(_is_scalar, value["E"]))):
            return _from_fields(source, value, line_of(value))
        return _from_dict(source, value)
    if _is_scalar(value) or (value and all(map(_is_scalar, value)) and not 2 <= len(value) <= 3):
        cause = "a flat list is not a graph by itself. If it is a parent array, use --format parents."
        raise InputError(cause, line_of(value), mends=[Mend("Read as a parent array", "format", "parents")])
    if value and all(map(_is_scalar, value)):
        if "-1" in value:
            return _from_value(source, None, name, nodes)
        value = [value]
    if value and all(isinstance(item, dict) and ("nodes" in item or "links" in item) for item in value):
        return _from_graphs(source, value)
    if value and all(isinstance(item, dict) and _NEIGHBOURS & item.keys() for item in value):
        names = [_record(item).get("id") or _record(item).get("name", "") for item in value]
        return _from_dict(
            source, {n: item[min(_NEIGHBOURS & item.keys())] for n, item in zip(names, value, strict=True)}
        )
    if (
        len(value) > 1
        and isinstance(value[0], list)
        and all(isinstance(cell, str) for cell in value[0])
        and end_columns(value[0])
    ):
        value = [
            dict(zip(value[0], row, strict=False)) if isinstance(row, list) else row for row in value[1:]
        ]
        name = "edges"
    if _EDGES.fullmatch(name) or not value or all(isinstance(item, dict) for item in value):
        return _from_edges(source, value, nodes)
    return _from_rows(source, value, nodes)


def _from_graphs(source: Source, graphs: list[Value]) -> Graph:
    names = [g.get("name") or g.get("label") or g.get("id") if isinstance(g, dict) else None for g in graphs]
    parts = [
        (n if isinstance(n, str) else str(at), g)
        for at, (n, g) in enumerate(zip(names, graphs, strict=True), 1)
    ]
    return _from_value(source, source.choose(parts, "graph"), "", None)


def _from_fields(source: Source, fields: Mapping[Value, Value], line: int) -> Graph:
    """Several named values, of which one is the graph and others may be its vertices or its size."""
    fields = {key: value for key, value in fields.items() if isinstance(key, str)}
    if isinstance(fields.get("graphs"), list) and fields["graphs"]:
        return _from_graphs(source, fields["graphs"])
    groups = {key: value for key, value in fields.items() if not _is_scalar(value)}
    nodes_key = next((key for key in groups if _NODES.fullmatch(key)), None)
    size_key = next((key for key in fields if key not in groups and _SIZE.fullmatch(key)), None)
    nodes = groups.pop(nodes_key) if nodes_key is not None else fields.get(size_key)
    ranked = sorted(
        groups, key=lambda key: (not _EDGES.fullmatch(key), not groups[key], key not in _WRAPPERS)
    )
    if not ranked and nodes_key is None:
        raise InputError("found no list of edges, matrix or dict of neighbours among the values.", line)
    key = ranked[0] if ranked else "edges"
    if fields.get("directed") in ("1", True):
        source.notes.append("The file is directed; its edges were read as undirected.")
    unused = [other for other in ranked[1:] if groups[other] and other != "graph"]
    if unused:
        source.notes.append(
            f"Read {quote(key)} and ignored {series(quote(name or 'a list') for name in unused)}."
        )
    return _from_value(source, groups.get(key, []), key, nodes)


def _record(value: Value) -> dict[str, str]:
    """An object's plain fields, with those under "data" or "attributes" brought up."""
    inner = [value[key] for key in ("data", "attributes", "metadata") if isinstance(value.get(key), dict)]
    fields = {str(k): v for part in (value, *inner) for k, v in part.items()}
    for key, field in fields.items():
        if isinstance(field, dict) and "id" in field:  # d3 replaces an end by its node
            fields[key] = field["id"]
    plain = {
        k: v
        for k, v in fields.items()
        if _is_scalar(v) or (isinstance(v, list) and v and all(map(_is_scalar, v)))
    }
    return {key: _text(field, key, 0) for key, field in plain.items()}


def _declare(found: Collector, nodes: Value) -> None:
    listed = nodes.items() if isinstance(nodes, dict) else enumerate(nodes)
    for at, node in listed:
        line = line_of(node) or line_of(nodes)
        if isinstance(node, dict):
            fields = {key.lower(): value for key, value in _record(node).items()}
            label = fields.get("label") or fields.get("name") or ""
            name = fields.get(
                "id", fields.get("key", _text(at, "a vertex", line) if isinstance(nodes, dict) else label)
            )
            found.vertex(name.strip() or str(at) * ("id" not in fields), label, line)
        elif node == [] and not isinstance(nodes, dict):
            raise InputError(f"vertex {at + 1} is empty. Give it an “id”.", line)
        else:
            found.vertex(_text(at if isinstance(nodes, dict) else node, "a vertex", line).strip(), line=line)


def _from_edges(source: Source, edges: list[Value], nodes: Value) -> Graph:
    check_edges(len(edges))
    found = Collector(declares=True)
    if nodes is not None and not _is_scalar(nodes):
        _declare(found, nodes)
    columns: dict[tuple[str, ...], tuple[int, int] | None] = {}
    for number, item in enumerate(edges, 1):
        line, what = line_of(item) or line_of(edges), f"an end of edge {number}"
        if isinstance(item, dict):
            fields = _record(item)
            keys = tuple(fields)
            ends = (
                columns[keys]
                if keys in columns
                else columns.setdefault(keys, end_columns(keys, letters=True))
            )
            if ends is None:
                cause = f"edge {number} has the keys {series(keys)}, but needs a “source” and a “target”."
                raise InputError(cause, line)
            found.edge(fields.pop(keys[ends[0]]).strip(), fields.pop(keys[ends[1]]).strip(), fields, line)
        elif isinstance(item, list) and 2 <= len(item) <= 3:
            data = (
                None
                if len(item) == 2
                else _record(item[2])
                if isinstance(item[2], dict)
                else _text(item[2], "a weight", line)
            )
            found.edge(_text(item[0], what, line), _text(item[1], what, line), data, line)
        else:
            raise InputError(
                f"edge {number} is {quote(item)}, but an edge is two ends and perhaps a weight.", line
            )
    names = list(found.vertices)
    positions = [whole(end) for end in dict.fromkeys(found.ends)]
    if (
        names
        and not set(found.ends) & set(names)
        and all(at is not None and at < len(names) for at in positions)
    ):
        if found.ends:
            source.notes.append("The edges give positions in the list of vertices, counted from 0.")
        found.ends = [names[int(end)] for end in found.ends]
    if nodes is not None and _is_scalar(nodes):
        found.number(source, need_whole(_text(nodes, "n", 0), "the number of vertices", None))
    return found.graph(source)


def _from_rows(source: Source, rows: list[Value], nodes: Value) -> Graph:
    """A list of lists is a matrix, edges or neighbour lists; its shape says which."""
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list):
            raise InputError(
                f"item {number} is {quote(row)}, but the others are lists.", line_of(row) or line_of(rows)
            )
    n, widths = len(rows), {len(row) for row in rows}
    names = Collector()
    if nodes is not None and not _is_scalar(nodes):
        _declare(names, nodes)
    labels = [label or name for name, label in names.vertices.items()]
    if not all(_is_scalar(cell) for row in rows for cell in row):
        if widths <= {2, 3} and all(_is_scalar(row[0]) for row in rows):
            return _from_edges(source, rows, nodes)
        return _from_lists(source, rows, labels)
    cells = (
        [[_text(cell, "a cell", 0) for cell in row] for row in rows]
        if n <= 8000 or not widths <= {2, 3}
        else []
    )
    numbers = [whole(cell) for row in cells for cell in row]
    listed = bool(cells) and all(number is not None and number <= n for number in numbers)
    if listed and n > 2:
        owners, others = np.repeat(np.arange(n), [len(row) for row in rows]), np.array(numbers)
        if (is_mutual(owners, others, n) or is_mutual(owners, others - 1, n)) and (numbers or n > 1):
            return _from_lists(source, rows, labels)
    table = Table.of(
        (line_of(row), [cell or "-" for cell in texts]) for row, texts in zip(rows, cells, strict=False)
    )
    distinct = all(len(set(row)) == len(row) for row in cells)
    if len(table) == n and (
        widths == {1} == {n}
        or matrix.fit(source, table) >= (Fit.SURE if listed and distinct and widths != {n} else Fit.LIKELY)
    ):
        if len(labels) == n:
            table = Table.of(
                [(0, ["", *labels]), *((table.line(at), [labels[at], *table.row(at)]) for at in range(n))]
            )
        return matrix.read(source, table)
    # One short row among pairs is a slip, if as lists they would make vertices their own neighbours.
    slip = sum(len(row) == 2 for row in rows) == n - 1 > 1 and any(
        {str(at), str(at + 1)} <= set(row) or {str(at + 1), str(at + 2)} <= set(row)
        for at, row in enumerate(cells)
    )
    if widths in ({2}, {3}) or slip or not (listed and distinct):
        return _from_edges(source, rows, nodes)
    return _from_lists(source, rows, labels)


def _from_lists(source: Source, rows: list[Value], labels: list[str]) -> Graph:
    entries = [_entries(row, line_of(row)) for row in rows]
    used = {name for row in entries for name, _ in row}
    first = int("0" not in used and str(len(rows)) in used)
    names = [str(first + at) for at in range(len(rows))]
    if len(labels) == len(rows) and used <= set(labels):
        names = labels
    source.notes.append(
        f"Read the {count(len(rows), 'list')} as the neighbours of {names[0]}, "
        f"{names[-1] if len(names) < 3 else names[1]} and so on."
    )
    found = Collector(lists=True, declares=True)
    for at, (name, row) in enumerate(zip(names, entries, strict=True)):
        found.vertex(name, labels[at] if len(labels) == len(rows) else "")
        for other, data in row:
            found.edge(name, other, data, line_of(rows[at]))
    return found.graph(source)


def _entries(neighbours: Value, line: int) -> list[tuple[str, Value]]:
    """One vertex's neighbours, each with its weight or attributes."""
    if isinstance(neighbours, dict):
        return [
            (
                _text(name, "a neighbour", line),
                _record(data) if isinstance(data, dict) else _text(data, "a weight", line),
            )
            for name, data in neighbours.items()
        ]
    if neighbours in ("", None):
        return []
    entries: list[tuple[str, Value]] = []
    for item in neighbours if isinstance(neighbours, list) else [neighbours]:
        if isinstance(item, dict):
            fields = _record(item)
            key = next(
                (key for key in fields if key.lower() in ("id", "to", "node", "target", "vertex")), None
            )
            entries += _entries(item, line) if key is None else [(fields.pop(key), fields)]
        elif isinstance(item, list) and len(item) == 2:
            entries.append((_text(item[0], "a neighbour", line), _text(item[1], "a weight", line)))
        else:
            entries.append((_text(item, "a neighbour", line), None))
    return entries


def _as_matrix(graph: dict[Value, Value]) -> Table | None:
    """A dict whose every value is a whole row of numbers, as a data frame's to_dict gives."""
    names, rows = list(graph), []
    for key, value in graph.items():
        row = (
            [value.get(name, []) for name in names]
            if isinstance(value, dict) and len(value) == len(names)
            else value
        )
        if not (
            isinstance(key, str)
            and isinstance(row, list)
            and len(row) == len(names) > 1
            and all(map(_is_scalar, row))
        ):
            return None
        rows.append((line_of(value), [key, *(_text(cell, "a cell", 0) or "-" for cell in row)]))
    numbers = not any(is_word(cell) for _, row in rows for cell in row[1:])
    return Table.of([(line_of(graph), ["", *names]), *rows]) if rows and numbers else None


def _from_dict(source: Source, graph: dict[Value, Value]) -> Graph:
    found = Collector()
    if graph and all(
        isinstance(key, tuple) and len(key) == 2 and not isinstance(graph[key], list) for key in graph
    ):
        return _from_edges(source, [[*key, data] for key, data in graph.items()], None)
    ends = end_columns([str(key) for key in graph])
    if ends and all(map(_is_scalar, graph.values())):
        return _from_edges(source, [graph], None)
    if (
        ends
        and all(isinstance(c, list) for c in graph.values())
        and len({len(c) for c in graph.values()}) == 1
    ):
        return _from_edges(
            source, [dict(zip(graph, row, strict=True)) for row in zip(*graph.values(), strict=True)], None
        )
    if any(_is_scalar(value) and value not in ("", None) and value not in graph for value in graph.values()):
        cause = (
            "these values hold no graph: expected “nodes” and “links”, “edges”, "
            "or a list of neighbours for each key."
        )
        raise InputError(cause, line_of(graph))
    if table := _as_matrix(graph):
        return matrix.read(source, table)
    found.lists = True
    for key, neighbours in graph.items():
        line = line_of(neighbours) or line_of(graph)
        name = _text(key, "a vertex", line)
        found.vertex(name, line=line)
        for other, data in _entries(neighbours, line):
            found.edge(name, other, data, line)
    return found.graph(source)
