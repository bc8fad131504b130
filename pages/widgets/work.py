"""Studies of inputs, shared between reruns and bounded in memory."""

import threading
from collections import OrderedDict

import streamlit as st

from core.study import Job, Study, study_apart, study_here

_MOST_STUDIES, _MOST_BYTES = 300, 500_000_000
#: Keyed by the whole input, so a visitor can only ever get back the study of what they sent.
_KEPT: OrderedDict[Job, tuple[Study, int]] = OrderedDict()
_LOCK = threading.Lock()


def _bytes_held(job: Job, found: Study) -> int:
    graph = found.reading.graph if found.reading else None
    return 2 * len(job.content) + (120 * graph.n + 40 * graph.m if graph else 0)


def study(job: Job) -> Study:
    with _LOCK:
        if job in _KEPT:
            _KEPT.move_to_end(job)
            return _KEPT[job][0]
    found = study_here(job, light_only=True)
    if found is None:
        with st.spinner("Working through a large input…", show_time=True):
            found = study_apart(job)
    with _LOCK:
        _KEPT[job] = (found, _bytes_held(job, found))
        while len(_KEPT) > 1 and (
            len(_KEPT) > _MOST_STUDIES or sum(size for _, size in _KEPT.values()) > _MOST_BYTES
        ):
            _KEPT.popitem(last=False)
    return found
