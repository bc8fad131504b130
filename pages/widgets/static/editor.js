// Edit mode. Each change is only a request: Python edits the graph and rewrites the text.

import { button, element, onEnter } from "./dom.js";

export function editor(canvas) {
  const self = { on: false };
  const key = (node) => canvas.data.nodes[node].key;
  const selectedLink = () => canvas.data.links[canvas.selected?.link];
  const selectedNode = () => canvas.data.nodes[canvas.selected?.node];
  const ends = () => ({ kind: "edge", key: key(selectedLink().a), other: key(selectedLink().b) });

  function request(event) {
    canvas.send(event);
    canvas.selected = null;
    canvas.refresh();
  }

  const toggle = button("Edit", () => {
    self.on = !self.on;
    canvas.selected = null;
    canvas.refresh();
  });
  const field = element("input", { type: "text", size: 7 });
  const caption = element("span");
  const label = element("label", {}, caption, field);
  field.onchange = () => {
    if (selectedNode()) request({ kind: "rename", key: selectedNode().key, value: field.value });
    else if (selectedLink()) request({ ...ends(), value: field.value });
  };
  onEnter(field, () => canvas.stage.focus());
  field.onfocus = () => field.select();

  /** Move to the selected edge's weight, so that the key being pressed goes there. False if there is none. */
  self.startWeight = () => {
    if (self.on && selectedLink()) field.focus();
    return field.matches(":focus");
  };
  self.remove = () => {
    if (self.on && selectedNode()) request({ kind: "delete", key: selectedNode().key });
    else if (self.on && selectedLink()) request({ ...ends(), value: null });
  };
  self.history = (kind) => canvas.data[kind] && request({ kind });
  const add = button("Add vertex", () => request({ kind: "add" }));
  const loop = button("Loop", () =>
    request({ kind: "edge", key: selectedNode().key, other: selectedNode().key }),
  );
  const remove = button("Delete", self.remove);
  const [undo, redo] = ["Undo", "Redo"].map((name) => button(name, () => self.history(name.toLowerCase())));
  self.bar = element("div", { class: "tv-editor" }, toggle, undo, redo, add, label, loop, remove);

  self.click = (target, at) => {
    const from = selectedNode();
    if (from && target?.node !== undefined && target.node !== canvas.selected.node) {
      request({ kind: "edge", key: from.key, other: key(target.node) });
    } else if (!target && !canvas.selected && at) request({ kind: "add", at });
    else canvas.selected = canvas.markOf(target) === canvas.markOf(canvas.selected) ? null : target;
  };

  self.hint = () => {
    if (!self.on) return "";
    if (selectedNode()) return "Click another vertex to join the two.";
    return selectedLink()
      ? "Set its weight, or delete it."
      : "Click two vertices to join them, an edge to change it, or empty space for a new vertex.";
  };

  /** The selection by name, since indices change with the graph. */
  self.remember = () => selectedNode()?.key ?? selectedLink()?.name;
  self.receive = (before, name) => {
    const { data } = canvas;
    const node = data.nodes.findIndex((each) => each.key === name);
    const link = data.links.findIndex((each) => each.name === name);
    canvas.selected = node >= 0 ? { node } : link >= 0 ? { link } : null;
    self.on = data.editable && (before?.id === data.id ? self.on : data.editing);
  };

  self.update = () => {
    const { data } = canvas;
    const chosen = self.on && (selectedNode() ?? selectedLink());
    toggle.hidden = !data.editable;
    self.bar.classList.toggle("tv-editing", self.on);
    canvas.tip.classList.toggle("tv-unseen", self.on); // it would cover the hint
    toggle.setAttribute("aria-pressed", self.on);
    undo.hidden = redo.hidden = !self.on && !data.undo && !data.redo;
    [undo.disabled, redo.disabled] = [!data.undo, !data.redo];
    add.hidden = !self.on || Boolean(chosen);
    label.hidden = remove.hidden = !chosen;
    loop.hidden = !chosen || !selectedNode();
    caption.textContent = selectedNode() ? "Name" : "Weight";
    if (chosen && document.activeElement !== field) field.value = chosen.key ?? chosen.weight;
  };
  return self;
}
