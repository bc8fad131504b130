"""Text on a page. A visitor's words go through here, since Markdown would interpret them."""

import re
from html import escape

import streamlit as st

from core.errors import InputError
from core.verdict import Verdict
from core.words import clip

_FLAG = re.compile(
    r"--(?:format|merge|part|weights|loops)\b(?: (?:min\|max\|sum|plain-edges|adjlist|parents|none|once))?"
)


def say(text: str, kind: str = "plain") -> None:
    """One paragraph. `kind` is plain, lead, note, label, source, error, or a verdict's."""
    role = (
        ' role="alert"'
        if kind == "error"
        else ' role="status"'
        if kind in ("correct", "wrong", "malformed")
        else ""
    )
    st.html(f'<p class="tv-say tv-{kind}"{role}>{escape(text)}</p>')


def show_output(text: str) -> None:
    st.html(f'<pre tabindex="0"><code>{escape(text)}</code></pre>')


def without_flags(message: str) -> str:
    """The command line's flags are the reading options here."""
    return _FLAG.sub("the reading options", message.replace(" or --format parents", ""))


def show_verdict(verdict: Verdict, spoil: bool = True) -> None:
    say(verdict.message if spoil else verdict.nudge or verdict.message, verdict.kind)


def show_error(error: InputError, text: str = "") -> None:
    """The message, under the offending line and its neighbours if the text is at hand."""
    say(without_flags(str(error)), "error")
    if error.line and text:
        lines = text.split("\n", error.line + 1)[: error.line + 1]
        rows = "".join(
            f'<div class="{"tv-bad" * (number == error.line)}">'
            f"<span>{number}</span>{escape(clip(line, 160))}</div>"
            for number, line in list(enumerate(lines, 1))[max(0, error.line - 3) :]
        )
        st.html(f'<div class="tv-lines">{rows}</div>')
