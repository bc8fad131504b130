"""A class at once, on a server of our own on loopback: python -m tests.benchmarks.load [VISITORS] [SECONDS]

Each visitor speaks Streamlit's own protocol and solves a new graph every two to six seconds. From
halfway on, one more visitor uploads the largest inputs allowed. Exit status 1 means a target was missed.
"""

import asyncio
import html
import json
import random
import re
import statistics
import sys
import time

import psutil
import requests
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import core
from core.problems import PROBLEMS
from tests.browser.harness import server

from . import inputs

MOST_VISITORS, MOST_SECONDS = 200, 900
OUTPUT = re.compile("<pre[^>]*><code>([^<]*)</code></pre>")


class Session:
    def __init__(self, socket, slug):
        self.socket, self.slug, self.elements, self.fragment = socket, slug, {}, ""

    @classmethod
    async def open(cls, address, slug):
        socket = await websockets.connect(f"ws{address[4:]}/_stcore/stream", max_size=None, proxy=None)
        session = cls(socket, slug)
        await session.rerun(BackMsg())
        return session

    async def receive(self):
        return ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(), 120))

    async def rerun(self, message):
        message.rerun_script.page_name, message.rerun_script.fragment_id = self.slug, self.fragment
        await self.socket.send(message.SerializeToString())
        self.elements = {}
        while not (reply := await self.receive()).HasField("script_finished"):
            if reply.new_session.initialize.session_id:
                self.id = reply.new_session.initialize.session_id
            if kind := reply.delta.new_element.WhichOneof("type"):
                self.elements[kind] = getattr(reply.delta.new_element, kind)
                self.fragment = reply.delta.fragment_id
            if output := OUTPUT.fullmatch(reply.delta.new_element.html.body):
                self.elements["output"] = html.unescape(output[1])

    async def solve(self, text):
        message = BackMsg()
        message.rerun_script.widget_states.widgets.add(id=self.elements["text_area"].id, string_value=text)
        start = time.perf_counter()
        await self.rerun(message)
        return time.perf_counter() - start

    async def upload(self, address, content):
        def put():
            with requests.Session() as http:
                http.trust_env = False
                token = http.get(f"{address}/_stcore/health").cookies["_streamlit_xsrf"]
                url = f"{address}/_stcore/upload_file/{self.id}/{name}"
                http.put(
                    url, files={"file": (name, content)}, headers={"X-Xsrftoken": token}
                ).raise_for_status()

        name, message = f"large-{len(content)}", BackMsg()
        await asyncio.to_thread(put)
        state = message.rerun_script.widget_states.widgets.add(id=self.elements["file_uploader"].id)
        state.file_uploader_state_value.uploaded_file_info.add(file_id=name, name=name, size=len(content))
        await self.rerun(message)


def own_graph(slug, number, rng):
    """A graph of 6 to 15 vertices whose labels carry the visitor's number."""
    graph = core.read(core.generate(slug, rng.randint(6, 15), seed=rng.randrange(10**9)), slug).graph
    labels = [f"{chr(65 + at)}{number}" for at in range(graph.n)]
    return core.convert(
        core.Graph.from_edges(labels, [e[: 2 + graph.weighted] for e in graph.edges()]), "csv"
    ), labels


async def visitor(address, number, until, pause, timings, faults):
    rng, slug = random.Random(f"{number}{pause}"), list(PROBLEMS)[number % len(PROBLEMS)]
    await asyncio.sleep(rng.uniform(0, pause[1]))
    session = await Session.open(address, slug)
    while time.monotonic() < until:
        await asyncio.sleep(rng.uniform(*pause))
        text, labels = own_graph(slug, number, rng)
        timings.append((time.monotonic(), await session.solve(text)))
        found = session.elements
        if "exception" in found or "output" not in found or "bidi_component" not in found:
            faults.append("error")
        elif [node["key"] for node in json.loads(found["bidi_component"].json)["nodes"]] != labels:
            faults.append("another's graph")
        elif found["output"] != core.solve(slug, text).text.strip():
            faults.append("wrong answer")
    await session.socket.close()


async def heavy_visitor(address, large, start, spans):
    await asyncio.sleep(start - time.monotonic())
    for slug, content in large.items():
        session, began = await Session.open(address, slug), time.monotonic()
        await session.upload(address, content)
        spans.append((began, time.monotonic()))
        outcome = "solved" if "output" in session.elements else "refused"
        print(
            f"  {slug}, {len(content) / 1e6:.0f} MB: {outcome} in {time.monotonic() - began:.1f} s",
            flush=True,
        )
        await session.socket.close()


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


async def measure(address, process, visitors, seconds):
    large = {
        "three-cities": inputs.tree(2 * 10**6, False),
        "triangle-drama": inputs.decoys(3160, (40, 50), 100),
    }
    large = {slug: text.encode() for slug, text in large.items()}
    alone, timings, faults, spans, memory = [], [], [], [], []
    for number in range(len(PROBLEMS)):
        await visitor(address, number, time.monotonic() + 8, (0.2, 0.6), alone, faults)
    start = time.monotonic()
    everyone = asyncio.gather(
        heavy_visitor(address, large, start + seconds / 2, spans),
        *(visitor(address, number, start + seconds, (2, 6), timings, faults) for number in range(visitors)),
    )
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        memory.append(psutil.Process(process.pid).memory_info().rss / 1e6)
    await everyone
    lone, times = statistics.median(took for _, took in alone), [took for _, took in timings]
    beside = [took for at, took in timings if any(began <= at <= ended for began, ended in spans)]
    ratio, growth = p95(times) / lone, memory[-1] / memory[-4]
    print(
        f"{visitors} visitors for {seconds} s: {len(times):,} solves, "
        f"{len(faults)} faults {set(faults) or ''}"
    )
    print(f"alone: median {lone * 1000:.0f} ms")
    print(
        f"class: median {statistics.median(times) * 1000:.0f} ms, "
        f"p95 {p95(times) * 1000:.0f} ms = {ratio:.1f}× (target 5×)"
    )
    print(f"beside the large uploads: p95 {p95(beside) * 1000:.0f} ms, worst {max(beside) * 1000:.0f} ms")
    print("server memory at each tenth, MB:", *(f"{size:.0f}" for size in memory))
    return int(bool(faults) or ratio > 5 or growth > 1.05)


def main(visitors=60, seconds=600):
    with server() as (address, process):
        return asyncio.run(
            measure(address, process, min(visitors, MOST_VISITORS), min(seconds, MOST_SECONDS))
        )


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3])))
