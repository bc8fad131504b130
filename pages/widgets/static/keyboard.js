// Everything the pointer does, from the keyboard.

import { isUnsaved } from "./dom.js";
import { hover } from "./pointer.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TABS = ".st-key-above [data-testid=stRadioGroup]";
let current = null;
let tabClicked = false;

// Left and right step, and Ctrl + Z undoes, from anywhere on the page where they have no other use.
// This listens first, so that the arrows do not also switch the tab that was just clicked.
document.addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Tab") tabClicked = false;
    if (event.altKey || !current?.stage.isConnected) return;
    const inside = (selector) => event.target.closest?.(selector);
    const busy = inside(TABS)
      ? !tabClicked
      : inside("input:not([type=checkbox]), textarea, select, [role=listbox], [role=radiogroup]");
    const savedCell = inside(".tv-matrix") && !isUnsaved(event.target);
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const [step] = ARROWS[event.key] ?? [];
    if ((command === "z" || command === "y") && (!busy || savedCell))
      current.editor.history(command === "z" && !event.shiftKey ? "undo" : "redo");
    else if (step && !busy && !command && !event.shiftKey && current.data.run) current.stepper.move(step);
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
document.addEventListener("pointerdown", (event) => (tabClicked = !!event.target.closest?.(TABS)), true);

export function keyboard(canvas) {
  let cursor = -1;
  current = canvas;

  canvas.stage.onkeydown = (event) => {
    const { nodes, links } = canvas.data;
    const count = nodes.length + links.length;
    const target = () =>
      cursor < 0 || cursor >= count
        ? null
        : cursor < nodes.length
          ? { node: cursor }
          : { link: cursor - nodes.length };
    const arrow = ARROWS[event.key];
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (arrow && event.shiftKey && nodes[cursor]) {
      canvas.places[cursor] = canvas.places[cursor].map((c, axis) => c + 12 * arrow[axis]);
      canvas.send({ kind: "move", key: nodes[cursor].key, at: canvas.places[cursor] });
      canvas.plot.draw();
    } else if (arrow && (event.shiftKey || command)) canvas.plot.pan(arrow.map((c) => -40 * c));
    else if (arrow) {
      cursor = (Math.max(cursor, arrow[0] + arrow[1] < 0 ? 0 : -1) + arrow[0] + arrow[1] + count) % count;
      hover(canvas, target());
    } else if (command || (/^[\d.]$/.test(event.key) && canvas.editor.startWeight())) return;
    else if ((event.key === "Enter" || event.key === " ") && target()) canvas.activate(target());
    else if (event.key === "Delete" || event.key === "Backspace") canvas.editor.remove();
    else if (event.key === "+" || event.key === "=") canvas.plot.zoom(1.3);
    else if (event.key === "-") canvas.plot.zoom(1 / 1.3);
    else if (event.key === "0") canvas.plot.fit();
    else if (event.key === "Escape") {
      canvas.selected = null;
      canvas.refresh();
    } else return;
    event.preventDefault();
  };
  canvas.stage.onblur = () => hover(canvas, null);
}
