"""Download buttons."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def offer(
    label: str, make: Callable[[], str | bytes], name: str, mime: str | None = None, **look: Any
) -> None:
    """The file is made when it is asked for. The key keeps the button in place for downloads.js."""
    st.download_button(label, make, name, mime, key=f"download-{label}", on_click="ignore", **look)
