"""A server of our own on loopback, and a visitor in Chromium. The benchmarks use these too."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
BROWSERS = [os.environ.get("TRIVERTEX_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
CHART = "document.querySelector('.tv-chart')"


@contextmanager
def server(command=(sys.executable, "-m", "core", "app", "--port"), cwd=ROOT, **environment):
    """Yields the address and the process. The command is given the port."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment = {**os.environ, "STREAMLIT_SERVER_HEADLESS": "true", **environment}
    process = subprocess.Popen([*command, str(port)], cwd=cwd, env=environment, stdout=subprocess.DEVNULL)
    try:
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0 or process.poll() is not None:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", process
    finally:
        process.kill()
        process.wait()


class Visitor:
    def __init__(self, browser, address, **options):
        self.context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        self.page = self.context.new_page()
        self.faults = []
        home = "/".join(address.split("/")[:3]) + "/"
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.context.on(
            "request",
            lambda r: r.url.startswith((home, "data:", "blob:", "file:")) or self.faults.append(r.url),
        )
        self.page.goto(address)

    def until(self, condition):
        self.page.wait_for_function(f"() => {{ try {{ return {condition} }} catch {{ return false }} }}")

    def drawn(self):
        self.until(f"{CHART}.data.length")
        return self.settled()

    def settled(self):
        self.page.wait_for_timeout(150)
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() "
            "=> requestAnimationFrame(done))))"
        )
        return self

    @property
    def text(self):
        return self.page.get_by_label("Graph", exact=True)

    @property
    def answer(self):
        return self.page.locator(".st-key-answer code")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.settled()

    def tab(self, name):
        self.page.get_by_role("radiogroup", name="View").get_by_text(name, exact=True).click()
        return self.settled()

    def paste(self, text):
        self.text.fill(text)
        return self.press("Solve")

    def upload(self, name, content):
        self.page.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": content}
        )

    def highlights(self, *labels):
        self.until(
            f"String({CHART}.data.find((t) => t.name == 'answer').text.toSorted()) "
            f"== {','.join(sorted(labels))!r}"
        )

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    @contextmanager
    def crossing_messages(self):
        """Hold back two messages, so that the second is written before the first is answered."""
        self.page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            window.held = [];
            WebSocket.prototype.send = function (data) { held.push(send.bind(this, data.slice())) };
        }""")
        yield
        self.until("held.length == 2")
        for _ in range(2):
            self.page.evaluate("held.shift()()")
            self.settled()

    def spot(self, label):
        """Where a vertex is on the screen."""
        self.until(f"{CHART}.data.some((t) => t.marker?.symbol && t.text?.includes({label!r}))")
        return self.page.evaluate(
            f"""(label) => {{
                const chart = {CHART}, box = chart.getBoundingClientRect();
                const {{ xaxis, yaxis }} = chart._fullLayout;
                const trace = chart.data.find((t) => t.marker?.symbol && t.text?.includes(label));
                const at = trace.text.indexOf(label);
                return [box.left + xaxis.l2p(trace.x[at]), box.top + yaxis.l2p(trace.y[at])];
            }}""",
            label,
        )

    def place(self, label):
        """Where a vertex is in the picture."""
        find = f"{CHART}.data.find((t) => t.marker?.symbol && t.text?.includes(label))"
        return self.page.evaluate(
            f"(label) => {{ const t = {find}, at = t.text.indexOf(label); return [t.x[at], t.y[at]] }}", label
        )

    def click(self, *labels):
        for label in labels:
            self.page.mouse.click(*self.spot(label))
            self.settled()

    def drag(self, label, right, down):
        x, y = self.spot(label)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=4)
        self.page.mouse.up()
        return self.settled()

    def menu(self, name):
        self.page.get_by_test_id("stPopoverButton").filter(has_text=name).filter(visible=True).click()
        return self.settled()

    def download(self, name, held=0):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).click(delay=held)
        return Path(started.value.path()).read_bytes()
