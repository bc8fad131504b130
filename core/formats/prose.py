"""Telling sentences from lists of names."""

import re
from collections.abc import Sequence

_SMALL_WORDS = re.compile(
    r"\b(the|and|is|are|was|of|to|in|on|for|by|with|you|your|we|this|that|it|not|please|dear|thanks?|hello|"
    r"und|der|die|das|ist|le|les|et|est|el|que|и|не|на|что|это)\b",
    re.IGNORECASE,
)


def is_prose(cells: Sequence[str]) -> bool:
    """
    >>> is_prose(["Dear class", "please bring a ruler."]), is_prose(["Isle of Man", "St. Ives", "Bo", "Cy"])
    (True, False)
    """
    wordy = [cell for cell in dict.fromkeys(cells[:200]) if re.search(r"[^\W\d]{2}", cell)]
    signs = sum(
        bool(re.search(r"[^\W\d]{3}[.!?]$", cell))
        + (cell.count(" ") > 4)
        + (bool(_SMALL_WORDS.search(cell)) and not re.search(r"\w \w+ [A-ZА-Я]|^The [A-Z]", cell))
        for cell in wordy
    )
    return signs >= 2 and 3 * signs >= len(wordy)
