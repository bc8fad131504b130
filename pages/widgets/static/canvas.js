// The canvas: its state, and the order in which its parts are brought up to date.
// Python decides what is drawn; these scripts only place it, animate it and report what was done.

import "./copy.js";
import "./downloads.js";
import { button, element } from "./dom.js";
import { editor } from "./editor.js";
import { keyboard } from "./keyboard.js";
import { panels } from "./panels.js";
import { plot } from "./plot.js";
import { hover, pointer } from "./pointer.js";
import { stepper } from "./stepper.js";

const canvases = new WeakMap();
let lastId = 0;

export function render(component) {
  const parent = component.parentElement;
  if (!canvases.has(parent)) canvases.set(parent, create(parent));
  canvases.get(parent).receive(component);
}

function create(parent) {
  const stage = element("div", { class: "tv-stage", tabindex: 0, role: "application" });
  const tip = element("div", { class: "tv-tip", role: "status" });
  // A target is { node } or { link }, by index. Events wait in `pending` until Python has seen them.
  const canvas = { stage, tip, data: null, places: [], pending: [], selected: null, hovered: null, at: 0 };

  canvas.send = (event) => {
    lastId = Math.max(lastId + 1, Date.now());
    canvas.pending.push({ ...event, id: lastId, desk: canvas.data.id });
    canvas.setState("events", [...canvas.pending]);
  };
  canvas.markOf = (target) =>
    target && (canvas.data.nodes[target.node] ?? canvas.data.links[target.link])?.mark;
  canvas.targetOf = (mark) => {
    const node = canvas.data.nodes.findIndex((each) => each.mark === mark);
    const link = canvas.data.links.findIndex((each) => each.mark === mark);
    return !mark ? null : node >= 0 ? { node } : link >= 0 ? { link } : null;
  };
  canvas.activate = (target, at) => {
    const node = canvas.data.nodes[target?.node];
    if (node && !node.mark) canvas.send({ kind: "open", key: node.key });
    else if (canvas.editor.on) canvas.editor.click(target, at);
    else if (target && canvas.stepper.answer(node?.key ?? canvas.data.links[target.link].name)) return;
    else if (node && canvas.data.picks) canvas.send({ kind: "pick", key: node.key });
    else canvas.selected = JSON.stringify(target) === JSON.stringify(canvas.selected) ? null : target;
    canvas.refresh();
  };
  canvas.refresh = () => {
    canvas.plot.draw();
    for (const part of [canvas.editor, canvas.stepper, canvas.panels]) part.update();
  };

  canvas.plot = plot(canvas);
  canvas.editor = editor(canvas);
  canvas.stepper = stepper(canvas);
  canvas.panels = panels(canvas);
  pointer(canvas);
  keyboard(canvas);

  const clear = button("Clear picks", () => canvas.send({ kind: "picks", marks: [] }));
  const fold = button("Fold again", () => canvas.send({ kind: "fold" }));
  const zoom = (factor) => () => canvas.plot.zoom(factor);
  const view = [
    button("−", zoom(1 / 1.3), "Zoom out"),
    button("+", zoom(1.3), "Zoom in"),
    button("Fit", canvas.plot.fit),
  ];
  const toolbar = element("div", { class: "tv-toolbar" }, canvas.editor.bar, clear, fold, ...view);
  const main = element("div", { class: "tv-main" }, toolbar, stage, canvas.panels.legend);
  const side = element("div", { class: "tv-side" }, canvas.stepper.state, canvas.panels.root);
  const root = element("div", {}, main, side, canvas.stepper.bar);
  main.append(tip);
  parent.append(root);

  // The canvas takes whatever height the window has left below its top.
  function fill() {
    const top = root.getBoundingClientRect().top + (root.closest("[data-testid=stMain]")?.scrollTop ?? 0);
    root.style.setProperty("--tv-height", `${Math.min(1400, innerHeight - top - 16)}px`);
  }
  const watcher = new ResizeObserver(() => requestAnimationFrame(fill));
  for (const watched of [
    document.documentElement,
    ...document.querySelectorAll("[data-testid=stMain], .st-key-above"),
  ])
    watcher.observe(watched);

  canvas.receive = ({ data, setStateValue }) => {
    const before = canvas.data;
    const same = before?.id === data.id && before.era === data.era;
    const selected = same && canvas.editor.remember();
    const pointed = same && before.nodes[canvas.hovered?.node]?.key;
    const held = canvas.held && before.nodes[canvas.held.node].key;
    const heldAt = canvas.held && canvas.places[canvas.held.node];
    Object.assign(canvas, { data, setState: setStateValue, pool: JSON.parse(data.pool), hovered: null });
    canvas.pending = canvas.pending.filter((event) => event.desk === data.id && event.id > data.seen);
    const moved = new Map(
      canvas.pending.filter((event) => event.kind === "move").map((event) => [event.key, event.at]),
    );
    if (held) moved.set(held, heldAt);
    canvas.places = data.nodes.map((node, at) => moved.get(node.key) ?? data.places[at]);
    canvas.editor.receive(before, selected);
    canvas.stepper.receive(before);
    clear.hidden = !data.picked.length || data.picks < 2;
    fold.hidden = !data.opened;
    side.hidden = !data.panels.length && !data.pseudocode.length;
    root.className = `tv-canvas${data.spread ? " tv-spread" : ""}${data.run ? " tv-stepping" : ""}`;
    stage.setAttribute(
      "aria-label",
      `${data.caption} ${data.note} Up and down arrows go through vertices and edges, and Enter picks.`,
    );
    fill();
    canvas.plot.receive(root, same);
    tip.textContent = "";
    const node = data.nodes.findIndex((each) => each.key === pointed);
    hover(canvas, node < 0 ? null : { node });
    canvas.refresh();
    canvas.plot.paint();
    if (before?.id === data.id && before.pngs < data.pngs) canvas.plot.savePng();
  };
  return canvas;
}
