// Pressing Download straight after typing also hands the text over. Until that rerun ends, the button
// still names the earlier file, or one that the server has dropped, so the click waits and is repeated.

const QUIET = 150;
const running = () => document.querySelector(".stApp").dataset.testScriptState !== "notRunning";
let changedAt = -Infinity;
let repeating = false;

document.addEventListener("change", () => (changedAt = performance.now()), true);
const busy = () => running() || performance.now() - changedAt < QUIET;

function repeatWhenIdle(button, idleBefore = false) {
  const idle = !busy();
  if (!(idle && idleBefore)) return setTimeout(repeatWhenIdle, 50, button, idle);
  repeating = true;
  button.click();
  repeating = false;
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest?.(".stDownloadButton button");
    if (!button || repeating || !busy()) return;
    event.stopPropagation();
    repeatWhenIdle(button);
  },
  true,
);
