// Draws a kundali from a board and a state (app/figures/kundali_state.py).
const EDGE = 7;
const BASELINE = 0.34;
const ARROW_GAP = 24;
const ARROW_BOW = 0.14;

function spoken({ head, ...others }) {
  return [`${head}.`, ...Object.values(others)].join(" ");
}

// One layer of labels. A body keeps its node from state to state, so that it glides.
class Labels {
  nodes = new Map();

  constructor(parent, name) {
    this.layer = svg(parent, "g", { class: name });
  }

  draw(bodies, board) {
    const ids = new Set(bodies.map((body) => body.id));
    for (const [id, node] of this.nodes) {
      if (!ids.has(id)) this.nodes.delete(id) && node.remove();
    }
    for (const body of bodies) this.place(this.nodes.get(body.id) ?? this.add(body, board), body, board);
  }

  add({ id }, board) {
    const node = svg(this.layer, "g", { class: "hl-body", "data-body": id });
    node.style.setProperty("--own", board.colours[id] ?? "var(--accent)");
    const [halo, pill, text] = [svg(node, "rect", { class: "hl-halo" }), svg(node, "rect", { class: "hl-pill" }), svg(node, "text")];
    node.parts = { halo, pill, text, name: svg(text, "tspan"), note: svg(text, "tspan", { class: "hl-note" }) };
    this.nodes.set(id, node);
    return node;
  }

  place(node, body, board) {
    const { halo, pill, text, name, note } = node.parts;
    const [width, height] = [body.width - 1, body.size * board.lineHeight - 1.4];
    const box = (more) => ({
      x: -width / 2 - more, y: -height / 2 - more, width: width + 2 * more, height: height + 2 * more, rx: height / 2 + more,
    });
    const looks = [body.at, body.width, body.size, body.name, body.note].join();
    node.body = body;
    node.classList.toggle("hl-boxed", Boolean(body.boxed));
    withAttributes(node, { "aria-label": body.links ? spoken(body.links.says) : body.tip });
    if (looks === node.looks) return;
    node.looks = looks;
    node.style.transform = `translate(${body.at[0]}px, ${body.at[1]}px)`;
    withAttributes(pill, box(0));
    withAttributes(halo, box(2.6));
    withAttributes(text, { y: body.size * BASELINE, "font-size": body.size });
    withAttributes(note, { dx: body.note ? 2.2 : 0, "font-size": body.size * body.small });
    write(name, body.name);
    write(note, body.note);
  }

  flag(name, isOn) {
    for (const [id, node] of this.nodes) node.classList.toggle(name, isOn(id));
  }
}

// A target is {body: id}, {house: number}, {passing: id}, or {} for the whole varga.
class Kundali {
  lit = { natal: [], passing: [] };
  target = null;

  constructor(parent, { onPoint, onPick } = {}) {
    Object.assign(this, { onPoint, onPick });
    this.element = html(parent, "figure", { class: "hl-kundali" });
    this.element.kundali = this;
    const caption = html(this.element, "figcaption");
    this.title = html(caption, onPick ? "button" : "span");
    this.svg = svg(this.element, "svg", { role: onPoint ? "group" : "img" });
    const hatch = `hl-hatch-${Math.random().toString(36).slice(2)}`;
    const tile = { id: hatch, width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(20)" };
    this.hatch = `url(#${hatch})`;
    [this.ground, this.overlay] = [svg(this.svg, "g"), svg(this.svg, "g", { class: "hl-overlay" })];
    svg(svg(this.overlay, "pattern", tile), "path", { d: "M3.5 0v7", class: "hl-hatch" });
    this.links = svg(this.overlay, "g");
    this.tags = svg(this.svg, "g", { class: "hl-tags", "aria-hidden": true });
    this.natal = new Labels(this.svg, "hl-natal");
    this.passing = new Labels(this.svg, "hl-passing");
    if (onPoint) this.listen();
  }

  draw(board, state) {
    if (state === this.state && board === this.board) return;
    const ringed = state.passing.length > 0;
    const shape = `${board.style} ${ringed} ${board.signs}`;
    if (shape !== this.shape) this.build(board, ringed);
    Object.assign(this, { board, state, shape });
    this.element.classList.toggle("hl-compact", state.compact);
    write(this.title, state.title);
    withAttributes(this.svg, { "aria-label": `${state.title}: ${state.description}` });
    state.houses.forEach((house, at) => {
      withAttributes(this.cells[at], { "data-house": house.house, "aria-label": house.tip });
      for (const tag of this.numbers[at]) write(tag, house.shown);
    });
    this.middle.forEach((line, at) => write(line, state.middle[at] ?? ""));
    this.natal.draw(state.bodies, board);
    this.ring(state.passing);
    if (this.onPoint) this.makeFocusable();
    if (this.target) this.point(this.target, this.linked);
    this.light(this.lit);
  }

  build(board, ringed) {
    const { side } = board;
    const edge = EDGE + (ringed ? board.ringWidth - 4 : 0);
    withAttributes(this.svg, { viewBox: `${-edge} ${-edge} ${side + 2 * edge} ${side + 2 * edge}` });
    withAttributes(this.element, { "data-style": board.style, "data-ringed": ringed });
    this.ground.replaceChildren();
    this.tags.replaceChildren();
    const tag = ([x, y], name = "", text = "") => svg(this.tags, "text", { x, y, dy: `${BASELINE}em`, class: name }, text);
    const square = (more, name) => ({ x: -more, y: -more, width: side + 2 * more, height: side + 2 * more, rx: more * 1.5, class: name });
    if (ringed) for (const cell of board.ring) svg(this.ground, "polygon", { points: cell.outline, class: "hl-ring" });
    else svg(this.ground, "rect", square(5, "hl-border"));
    svg(this.ground, "rect", square(0, "hl-paper"));
    this.cells = board.cells.map((cell) => svg(this.ground, "polygon", { points: cell.outline, class: "hl-cell" }));
    this.numbers = board.cells.map((cell, at) => {
      if (board.signs) tag(cell.name, "hl-sign", board.signs[at]);
      return ringed && !board.signs ? [tag(cell.corner), tag(board.ring[at].corner)] : [tag(cell.corner)];
    });
    this.middle = [tag([side / 2, side / 2 - 10], "hl-division"), tag([side / 2, side / 2 + 22], "hl-rising")];
  }

  // Redraws the outer ring alone. The state must have had one.
  ring(bodies) {
    this.passing.draw(bodies, this.board);
  }

  // Boxes some bodies, by id, until the next state.
  box(ids) {
    this.natal.flag("hl-boxed", (id) => ids.includes(id));
  }

  // Lights the grahas that a claim rests on, and dims the others.
  light(lit) {
    this.lit = lit;
    this.natal.flag("hl-lit", (id) => lit.natal.includes(id));
    this.passing.flag("hl-lit", (id) => lit.passing.includes(id));
    this.element.classList.toggle("hl-dimmed", lit.natal.length + lit.passing.length > 0);
  }

  find(target) {
    if (target?.passing) return this.passing.nodes.get(target.passing)?.body;
    if (target?.body) return this.natal.nodes.get(target.body)?.body;
    return this.state.houses.find((house) => house.house === target?.house);
  }

  // Marks a target, or nothing. If it is `linked`, its aspects, houses and lord are drawn too.
  point(target, linked = true) {
    if (!target && !this.target) return;
    Object.assign(this, { target, linked });
    const found = this.find(target);
    const { aspects = [], rules = [], lord } = (linked && found?.links) || {};
    const outline = (at, attributes) => svg(this.links, "polygon", { points: this.board.cells[at].outline, ...attributes });
    this.links.replaceChildren();
    if (linked) this.overlay.style.setProperty("--pointed", this.board.colours[target?.body] ?? null);
    for (const at of aspects) outline(at, { class: "hl-aspected" });
    for (const at of rules) outline(at, { class: "hl-ruled", fill: this.hatch });
    for (const at of aspects) this.arrow(found, this.board.cells[at].centre);
    if (found?.house) outline(this.state.houses.indexOf(found), { class: "hl-chosen" });
    this.natal.flag("hl-pointed", (id) => id === target?.body);
    this.natal.flag("hl-lord", (id) => id === lord);
    this.passing.flag("hl-pointed", (id) => id === target?.passing);
  }

  // A curve that bows toward the middle, and stops short of the labels in the cell that it meets.
  arrow({ at: [x, y] }, [toX, toY]) {
    const [dx, dy, middle] = [toX - x, toY - y, this.board.side / 2];
    const [halfX, halfY] = [x + dx / 2, y + dy / 2];
    const bow = (middle - halfX) * -dy + (middle - halfY) * dx < 0 ? -ARROW_BOW : ARROW_BOW;
    const [viaX, viaY] = [halfX - dy * bow, halfY + dx * bow];
    const angle = Math.atan2(toY - viaY, toX - viaX);
    const [endX, endY] = [toX - ARROW_GAP * 1.35 * Math.cos(angle), toY - ARROW_GAP * Math.sin(angle)];
    const turn = (Math.atan2(endY - viaY, endX - viaX) * 180) / Math.PI;
    svg(this.links, "path", { class: "hl-arrow", d: `M${x} ${y}Q${viaX} ${viaY} ${endX} ${endY}` });
    svg(this.links, "path", { class: "hl-head", d: "M5 0L-7 5.5L-4.5 0L-7 -5.5Z", transform: `translate(${endX} ${endY}) rotate(${turn})` });
  }

  // The grahas, the ring and the houses are each one stop of the Tab key.
  get groups() {
    const houses = this.cells.toSorted((a, b) => a.dataset.house - b.dataset.house);
    return [[...this.natal.nodes.values()], [...this.passing.nodes.values()], houses];
  }

  makeFocusable() {
    for (const nodes of this.groups) {
      const stop = nodes.find((node) => node.getAttribute("tabindex") === "0") ?? nodes[0];
      for (const node of nodes) {
        withAttributes(node, { tabindex: node === stop ? 0 : -1, role: this.onPick ? "button" : "img" });
      }
    }
  }

  targetOf(node) {
    const { body, house } = node.closest("[data-body], [data-house]")?.dataset ?? {};
    if (body) return node.closest(".hl-passing") ? { passing: body } : { body };
    return house ? { house: Number(house) } : null;
  }

  listen() {
    const on = (name, act) => this.svg.addEventListener(name, act);
    const point = (event) => this.onPoint(this.targetOf(event.target), this);
    const pick = (event) => this.onPick?.(this.targetOf(event.target) ?? {}, this);
    on("pointerover", point);
    // A finger leaves as it lifts, and what it touched is to stay marked.
    on("pointerleave", (event) => event.pointerType === "touch" || this.onPoint(null, this));
    on("click", pick);
    // Chromium makes an SVG element with a listener for focus a stop of the Tab key.
    this.element.addEventListener("focusin", point);
    this.element.addEventListener("focusout", () => this.onPoint(null, this));
    on("keydown", (event) => {
      for (const nodes of this.groups) rove(event, nodes);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(event);
    });
    this.title.addEventListener("click", () => this.onPick?.({}, this));
  }
}
