"""What the names of columns and attributes mean."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from ..errors import InputError
from ..words import quote, series
from .source import Source

_NOUN = "(node|vertex|city|id|name|label|index|station|airport|person|town)*"
_SOURCE = re.compile(f"{_NOUN}(source|src|from|start|origin|tail|parent|von|de|откуда|из|от|источник){_NOUN}")
_TARGET = re.compile(
    f"{_NOUN}(target|tgt|dst|dest|destination|to|end|head|child|nach|zu|vers|куда|в|до|цель){_NOUN}"
)
#: Best first.
_WEIGHTS = (
    *("weight", "w", "wt", "value", "distance", "dist", "length", "cost", "km", "miles", "potential"),
    *("strength", "count", "score", "capacity", "duration", "minutes", "gewicht", "entfernung", "poids"),
    *("peso", "вес", "расстояние", "длина"),
)
_BOOKKEEPING = re.compile(r".*(id|year|date|time|timestamp|index|key|type|group|line|row)|no|nr|unnamed.*|")


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def end_columns(names: Sequence[str], letters: bool = False) -> tuple[int, int] | None:
    """Where the two ends are, if the names say. With `letters`, u and v count too.

    >>> end_columns(["Weight", "To", "from_node"]), end_columns(["City 1", "City 2"]), end_columns("AB")
    ((2, 1), (0, 1), None)
    """
    plain = [_plain(name) for name in names]
    sources = [at for at, name in enumerate(plain) if _SOURCE.fullmatch(name)]
    targets = [at for at, name in enumerate(plain) if _TARGET.fullmatch(name)]
    if sources and targets:
        return sources[0], targets[0]
    pairs = [(name, name[:-1] + "2") for name in plain if re.fullmatch(r"\D{2,}1", name)]
    for name, flat in zip(names, plain, strict=True):
        if re.fullmatch(r"\w{2,}([ _-][Aa]|(?<=[a-z])A)", name):
            pairs.append((flat, flat[:-1] + "b"))
    if letters:
        pairs += [("u", "v"), ("a", "b"), ("i", "j"), ("v1", "v2"), ("s", "t")]
    return next(((plain.index(a), plain.index(b)) for a, b in pairs if a in plain and b in plain), None)


def weight_rank(name: str) -> int | None:
    words = [_plain(name), *re.split(r"[\W_]+", name.casefold())]
    ranks = [_WEIGHTS.index(word) for word in words if word in _WEIGHTS]
    return min(ranks) + (0 if words[0] in _WEIGHTS else 100) if ranks else None


def weight_column(source: Source, numeric: Mapping[str, bool], noun: str) -> str | None:
    """The name that holds the weights. `numeric` says of each candidate whether it holds only numbers."""
    source.columns = tuple(name for name, holds in numeric.items() if holds and name)
    wanted = source.options.weights
    if wanted == "none":
        return None
    if wanted:
        chosen = next((name for name in numeric if _plain(name) == _plain(wanted)), None)
        if chosen is None:
            raise InputError(f"there is no {noun} {quote(wanted)} for weights; found {series(numeric)}.")
    else:
        ranked = [(rank, name) for name in numeric if (rank := weight_rank(name)) is not None]
        ranked = [(rank, name) for rank, name in ranked if rank < 100 or numeric[name]]
        chosen = min(ranked)[1] if ranked else None
        spare = [name for name in source.columns if not _BOOKKEEPING.fullmatch(_plain(name))]
        if chosen is None and (spare == ["label"] or (len(spare) == 1 and noun == "column")):
            chosen = spare[0]
            source.notes.append(
                f"Took the {noun} {quote(chosen)} for weights. Use --weights none if it is not."
            )
    if chosen is not None:
        source.weights_from = f"{noun} {chosen}"
    unused = [name for name in (numeric if noun == "column" else source.columns) if name and name != chosen]
    if unused:
        source.notes.append(f"Ignored the {noun}{'s' * (len(unused) > 1)} {series(map(quote, unused))}.")
    return chosen
