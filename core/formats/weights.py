"""Choosing the column or attribute that holds the weights."""

import re
from collections.abc import Mapping

from ..errors import InputError
from ..words import quote, series
from .columns import plain_name, weight_rank
from .source import Source

_BOOKKEEPING = re.compile(r".*(id|year|date|time|timestamp|index|key|type|group|line|row)|no|nr|unnamed.*|")


def weight_column(source: Source, numeric: Mapping[str, bool], noun: str) -> str | None:
    """The name that holds the weights. `numeric` says of each candidate whether it holds only numbers."""
    source.columns = tuple(name for name, holds in numeric.items() if holds and name)
    wanted = source.options.weights
    if wanted == "none":
        return None
    if wanted:
        chosen = next((name for name in numeric if plain_name(name) == plain_name(wanted)), None)
        if chosen is None:
            raise InputError(f"there is no {noun} {quote(wanted)} for weights; found {series(numeric)}.")
    else:
        ranked = [(rank, name) for name in numeric if (rank := weight_rank(name)) is not None]
        ranked = [(rank, name) for rank, name in ranked if rank < 100 or numeric[name]]
        chosen = min(ranked)[1] if ranked else None
        spare = [name for name in source.columns if not _BOOKKEEPING.fullmatch(plain_name(name))]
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
