// Some kundalis of one chart, and the legend of what is pointed at in them.
const GLYPHS = {
  aspects: [["path", { class: "hl-arrow", d: "M1 12Q11 5 21 8" }], ["path", { class: "hl-head", d: "M28 10L17 12L20 8L19 3Z" }]],
  rules: [["rect", { class: "hl-ruled", x: 2, y: 2, width: 24, height: 14, fill: "none" }], ["path", { class: "hl-hatch", d: "M9 2L5 16M15 2L11 16M21 2L17 16M26 6L23 16" }]],
  lord: [["rect", { class: "hl-dashed", x: 2, y: 2, width: 24, height: 14, rx: 7 }]],
  beside: [["rect", { class: "hl-head", x: 2, y: 2, width: 24, height: 14, rx: 7 }]],
};

class Kundalis {
  kundalis = [];

  constructor(root, send) {
    this.send = send;
    this.element = html(root, "div", { class: "hl-kundalis" });
    this.legend = html(this.element, "div", { class: "hl-legend" });
    this.head = html(this.legend, "strong");
    this.lines = {};
    for (const [name, shapes] of Object.entries(GLYPHS)) {
      const line = html(this.legend, "p");
      const glyph = svg(line, "svg", { viewBox: "0 0 28 18", "aria-hidden": true });
      for (const [tag, attributes] of shapes) svg(glyph, tag, attributes);
      this.lines[name] = html(line, "span");
    }
    // On a narrow screen the reading is beneath, and for a keyboard it is many stops away.
    this.onward = html(this.legend, "button", { type: "button", class: "hl-onward" });
    this.onward.addEventListener("click", () => {
      const part = root.closest('[class*="st-key-explorer-"]').querySelector('[class*="st-key-part-"]');
      part?.querySelector("button").focus({ preventScroll: true });
      part?.scrollIntoView({ block: "start" });
    });
  }

  draw(data) {
    const onPick = data.picks ? (target, kundali) => this.pick(target, kundali) : undefined;
    const onPoint = (target, kundali) => this.point(target, kundali);
    this.data = data;
    withAttributes(this.element, { "data-count": data.states.length > 2 ? "many" : data.states.length });
    while (this.kundalis.length > data.states.length) this.kundalis.pop().element.remove();
    while (this.kundalis.length < data.states.length) {
      this.kundalis.push(new Kundali(this.element, { onPoint, onPick }));
      this.legend.before(this.kundalis.at(-1).element);
    }
    data.states.forEach((state, at) => this.kundalis[at].draw(data.board, state));
    // Where both are one varga, the pick stays in the one that was clicked.
    const kundali = [this.picked?.kundali, ...this.kundalis].find((each) => each?.element.isConnected && each.state.division === data.picked?.division);
    this.picked = kundali || data.picked?.body ? { target: data.picked, kundali } : null;
    write(this.onward, data.onward);
    this.onward.hidden = !data.picked;
    this.point(null);
  }

  pick(target, kundali) {
    if (target.passing) return;
    this.picked = { target, kundali };
    this.send({ ...target, division: kundali.state.division });
  }

  // With nothing pointed at, what was picked is shown.
  point(pointed, where) {
    const { target, kundali = this.kundalis[0] } = pointed ? { target: pointed, kundali: where } : (this.picked ?? {});
    const others = this.kundalis.filter((each) => each !== kundali);
    kundali.point(target);
    for (const other of others) other.point(target?.house ? null : target, false);
    for (const each of this.kundalis) each.element.classList.toggle("hl-picked", each === this.picked?.kundali && !each.find(this.picked.target));
    const found = kundali.find(target);
    const says = found ? (found.links?.says ?? { head: found.tip }) : this.data.key;
    const beside = others.length === 1 && (found ? target.body && `${others[0].state.title}: ${others[0].find(target).tip}` : says.beside);
    this.legend.style.setProperty("--pointed", this.data.board.colours[target?.body] ?? null);
    this.legend.classList.toggle("hl-idle", !found);
    write(this.head, found && kundali.state.division !== 1 ? `${kundali.state.title}: ${says.head}` : says.head);
    for (const [name, line] of Object.entries(this.lines)) {
      const words = name === "beside" ? beside : says[name];
      write(line, words || "");
      line.parentNode.hidden = !words;
    }
  }
}

function mount({ root, data, send }) {
  (root.view ??= new Kundalis(root, send)).draw(data);
}
