"""Times in Chromium, beside a bare Streamlit page in the same run: python -m tests.benchmarks.browser

Every figure is a median of five, on a warm server; a first picture starts with an empty browser cache.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from core import generate
from core.problems import PROBLEMS
from pages.widgets.desk import MOST_TEXT
from tests.browser.harness import BROWSERS, QUIET, Visitor, server

from . import inputs

RUNS = 5
BARE = [sys.executable, "-m", "streamlit", "run", str(Path(__file__).with_name("bare_page.py"))]
BARE += ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", "--server.port"]
#: Times, in the page's own clock, from a press or an upload to the first frame with another figure.
STOPWATCH = """() => {
    const chart = () => document.querySelector('.js-plotly-plot');
    const figure = () => chart()?.querySelector('.point')
        && JSON.stringify(chart().data.map((t) => [t.name, t.text]));
    const before = figure();
    let start = 0;
    for (const kind of ['pointerdown', 'input'])
        addEventListener(kind, () => (start ||= performance.now()), { capture: true, once: true });
    window.took = new Promise((done) => {
        const look = () =>
            (figure() && figure() !== before ? done(performance.now() - start) : requestAnimationFrame(look));
        look();
    });
}"""


def first_picture(browser, address):
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.add_init_script(f"({STOPWATCH})()")
    page = context.new_page()
    page.goto(address)
    took = page.evaluate("window.took")
    context.close()
    return took


def redraw(visitor, text=None, file=None):
    if text:
        visitor.text.fill(text)
    visitor.page.wait_for_timeout(500)
    visitor.page.evaluate(STOPWATCH)
    if file:
        visitor.page.locator("input[type=file]").set_input_files(file)
    else:
        visitor.page.get_by_role("button", name="Solve").click()
    return visitor.page.evaluate("window.took")


def solving(browser, address, make, upload=False):
    visitor, times = Visitor(browser, address).drawn(), []
    with tempfile.TemporaryDirectory() as folder:
        for run in range(RUNS):
            (path := Path(folder, f"{run}.in")).write_text(text := make(run))
            times.append(
                redraw(visitor, file=path) if upload or len(text) > MOST_TEXT else redraw(visitor, text)
            )
    visitor.context.close()
    return statistics.median(times)


def report(name, ours, base, target):
    print(
        f"{name:48} {ours:6.0f} ms against {base:5.0f} ms  {ours / base:4.2f}×  target "
        f"{target}× {'met' if ours <= target * base else 'MISSED'}",
        flush=True,
    )
    return ours > target * base


def main():
    missed = 0
    with sync_playwright() as playwright, server() as (ours, _), server(BARE) as (bare, _):
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, filter(None, BROWSERS)))), args=QUIET
        )
        addresses = [
            bare,
            *(f"{ours}/{page}" for page in ("triangle-drama", "three-cities", "explore", "learn")),
        ]
        rounds = [[first_picture(browser, address) for address in addresses] for _ in range(RUNS + 1)]
        base, *firsts = map(statistics.median, zip(*rounds[1:], strict=True))
        for address, took in zip(addresses[1:], firsts, strict=True):
            missed += report(f"first picture, {address.rpartition('/')[2]}", took, base, 1.5)
        visitor = Visitor(browser, bare)
        visitor.page.wait_for_selector(".js-plotly-plot .point")
        base = statistics.median(redraw(visitor) for _ in range(RUNS))
        for slug, problem in PROBLEMS.items():
            size = problem.statement.sizes[-1]
            took = solving(
                browser,
                f"{ours}/{slug}",
                lambda run, slug=slug, size=size: generate(slug, size, seed=run + 2),
            )
            missed += report(f"solve to picture, {slug}, {size:,}", took, base, 3)
        small, large = (
            solving(browser, f"{ours}/three-cities", lambda run, n=n: inputs.tree(n + run, False), True)
            for n in (1000, 100_000)
        )
        missed += report("upload to picture, tree of 100,000 against 1,000", large, small, 3)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
