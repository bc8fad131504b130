"""Reading the vertices that a student's answer names."""

from ..graph import Graph


def split_labels(graph: Graph, line: str) -> list[str]:
    """A line of an answer as labels: at tabs, commas or spaces, keeping names that hold them whole."""
    if "\t" in line.strip():
        return [cell.strip() for cell in line.split("\t") if cell.strip()]
    words, labels = line.split(), list[str]()
    while words and len(labels) < 1_000_000 and (graph.spaced or "," in line):
        spans = [" ".join(words[:k]) for k in range(min(len(words), 12), 0, -1)]
        span, label = next(
            ((s, bare) for s in spans for bare in (s, s.removesuffix(",")) if graph.find(bare) is not None),
            (words[0], ""),
        )
        labels += [label] if label else [piece for piece in span.split(",") if piece]
        del words[: len(span.split())]
    return labels + words
