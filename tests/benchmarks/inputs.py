"""Seeded inputs for the benchmarks, as text."""

import numpy as np


def lines(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows.tolist())


def matrix_text(w):
    w = np.triu(w, 1)
    return f"{len(w)}\n" + lines(w + w.T)


def random_matrix(n, low, high):
    return matrix_text(np.random.default_rng(n).integers(low, high + 1, (n, n)))


def two_halves(n, across, inside):
    """Good weights only across two halves, so every triangle has a poor side."""
    rng = np.random.default_rng(n)
    half = rng.permutation(n) % 2
    choices = (rng.integers(low, high + 1, (n, n)) for low, high in (across, inside))
    return matrix_text(np.where(half[:, None] != half, *choices))


def decoys(n, usual, decoy):
    """Each vertex has one outstanding edge, so a bound from a vertex's best edge rules out nothing."""
    w = np.random.default_rng(n).integers(usual[0], usual[1] + 1, (n, n))
    w[np.arange(0, n - 1, 2), np.arange(1, n, 2)] = decoy
    return matrix_text(w)


def tree(n, path):
    rng = np.random.default_rng(n)
    children = np.arange(1, n)
    parents = children - 1 if path else (rng.random(n - 1) * children).astype(int)
    return lines(rng.permutation(rng.permutation(n)[np.stack([parents, children], axis=1)]))


def sparse(m, weighted):
    rng, n = np.random.default_rng(m), m // 10 if weighted else m
    ends = np.sort(rng.integers(1, n + 1, (m + m // 50, 2)))
    ends = rng.permutation(np.unique(ends[ends[:, 0] < ends[:, 1]], axis=0))[:m]
    return f"{n} {m}\n" + lines(np.column_stack([ends, rng.integers(1, 101, m)]) if weighted else ends)
