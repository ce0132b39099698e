// Lights the grahas of the claim that was clicked (lighting.py).
const MARKED = "st-key-lit-";
const IN_VIEW = 0.8;
const HEADER_PX = 56;
const YEAR_SECONDS = 365 * 24 * 3600;
const NONE = { natal: [], passing: [] };

function decoded(code) {
  const lit = { natal: [], passing: [], chart: null };
  for (const name of code.split("_")) {
    const [, kind = "natal", id] = name.match(/^(passing|chart)?(.*)$/);
    if (kind === "chart") lit.chart = id;
    else lit[kind].push(id);
  }
  return lit;
}

function isInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && Math.min(bottom, innerHeight) - Math.max(top, HEADER_PX) >= IN_VIEW * height;
}

class Lighting {
  kundalis = [];
  chosen = null;
  stop = new AbortController();

  constructor(root) {
    this.lantern = html(root, "aside", { class: "hl-lantern", popover: "manual" });
    const head = html(this.lantern, "header");
    this.title = html(head, "strong");
    this.close = html(head, "button", { type: "button" }, "×");
    this.charts = html(this.lantern, "div");
    this.tips = html(this.lantern, "small", { class: "hl-tips" });
    this.ringNote = html(this.lantern, "small");
    this.status = html(root, "p", { class: "hl-unseen", role: "status" });
    this.hint = html(root, "p", { id: "hl-lit-hint", hidden: "" });
    const on = (name, act) => document.addEventListener(name, act, { capture: true, signal: this.stop.signal });
    on("click", (event) => this.click(event));
    on("keydown", (event) => this.key(event));
    on("scroll", () => this.chosen && this.soon());
    this.close.addEventListener("click", () => this.dismiss());
    this.watcher = new MutationObserver((changes) => {
      if (changes.some(({ target }) => !target.closest(".hl-live"))) this.soon();
    });
    this.watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
  }

  draw(data) {
    this.data = data;
    this.bare = data.states.map((state) => ({ ...state, passing: [] }));
    while (this.kundalis.length > data.states.length) this.kundalis.pop().element.remove();
    while (this.kundalis.length < data.states.length) this.kundalis.push(new Kundali(this.charts));
    if (data.words) {
      write(this.title, data.words.title);
      write(this.hint, data.words.hint);
      withAttributes(this.lantern, { "aria-label": data.words.title });
      withAttributes(this.close, { "aria-label": data.words.close });
    }
    this.soon();
  }

  leave() {
    this.stop.abort();
    this.watcher.disconnect();
    cancelAnimationFrame(this.frame);
    this.choose(null);
  }

  soon() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.mark();
      this.choose(this.chosen?.isConnected && this.chosen.matches("[data-claim]") ? this.chosen : null);
    });
  }

  // Streamlit's own elements have their codes in the class of a container.
  mark() {
    for (const node of document.querySelectorAll("[data-inherited]")) {
      if (!node.closest(`[class*="${MARKED}"]`)) withAttributes(node, { "data-lit": null, "data-inherited": null });
    }
    for (const box of document.querySelectorAll(`[class*="${MARKED}"]`)) {
      const codes = [...box.classList].find((name) => name.startsWith(MARKED)).slice(MARKED.length).split("-").slice(0, -1);
      const nodes = codes.length > 1 ? box.querySelectorAll("li") : [box.querySelector("summary") ?? box];
      nodes.forEach((node, at) => withAttributes(node, { "data-lit": codes[at] || null, "data-inherited": "" }));
    }
    for (const node of document.querySelectorAll("[data-lit], [data-claim]")) {
      const isClaim = this.data.states.length > 0 && node.hasAttribute("data-lit");
      if (isClaim === node.hasAttribute("data-claim")) continue;
      withAttributes(node, { "data-claim": isClaim ? "" : null, "aria-describedby": isClaim ? this.hint.id : null });
      if (!node.matches("summary")) withAttributes(node, { tabindex: isClaim ? (this.fellows(node)[0] === node ? 0 : -1) : null });
    }
  }

  // The rows of a table, the items of a list or some cards.
  fellows(node) {
    return [...node.parentNode.querySelectorAll(":scope > [data-lit]")];
  }

  click({ target }) {
    const claim = target.closest?.("[data-claim]");
    if (claim && getSelection().isCollapsed) this.choose(claim === this.chosen ? null : claim);
    else if (target.closest?.(".hl-kundali, .hl-slider") && !this.lantern.contains(target)) this.choose(null);
  }

  key(event) {
    const { key, target } = event;
    if (key === "Escape" && this.chosen) return this.dismiss();
    if (!target.matches?.("[data-claim]:not(summary)")) return;
    if (key === "Enter" || key === " ") {
      event.preventDefault();
      this.choose(target === this.chosen ? null : target);
    } else if (this.fellows(target).length > 1) {
      rove(event, this.fellows(target));
      if (target === this.chosen) this.choose(document.activeElement);
    }
  }

  dismiss() {
    if (this.lantern.contains(document.activeElement)) this.chosen?.focus({ preventScroll: true });
    this.choose(null);
  }

  choose(claim) {
    if (!claim && !this.chosen) return;
    if (claim !== this.chosen) {
      this.chosen?.removeAttribute("aria-current");
      claim?.setAttribute("aria-current", "true");
      // The lantern keeps clear of what was clicked.
      const { top, height } = claim?.getBoundingClientRect() ?? {};
      if (claim) this.lantern.dataset.side = top + height / 2 > innerHeight / 2 ? "top" : "bottom";
    }
    this.chosen = claim;
    const lit = claim ? decoded(claim.dataset.lit) : NONE;
    const isMeant = ({ chart }) => (lit.chart ? chart === lit.chart : this.data.states.some((state) => state.chart === chart));
    const onPage = [...document.querySelectorAll(".hl-kundali")].filter((each) => each.kundali.state && !this.lantern.contains(each));
    for (const { kundali } of onPage) kundali.light(isMeant(kundali.state) ? lit : NONE);
    const isSeen = onPage.some((each) => isMeant(each.kundali.state) && isInView(each) && (each.kundali.state.passing.length > 0 || !lit.passing.length));
    const tips = claim ? this.fill(lit, isMeant) : [];
    write(this.status, tips.join(". "));
    write(this.tips, tips.join("\n"));
    write(this.ringNote, lit.passing.length ? this.data.words.ring : "");
    if (this.lantern.isConnected) this.lantern.togglePopover(tips.length > 0 && !isSeen);
  }

  // Draws the lantern's kundalis, and says where the lit grahas are.
  fill(lit, isMeant) {
    const states = lit.passing.length ? this.data.states : this.bare;
    this.lantern.dataset.wide = states.filter(isMeant).length > 1 || lit.passing.length > 0;
    return states.flatMap((state, at) => {
      const kundali = this.kundalis[at];
      kundali.element.hidden = !isMeant(state);
      kundali.draw(this.data.board, state);
      kundali.light(lit);
      const found = [...state.bodies.filter(({ id }) => lit.natal.includes(id)), ...state.passing.filter(({ id }) => lit.passing.includes(id))];
      return isMeant(state) ? found.map(({ tip }) => (states.length > 1 ? `${state.title}: ${tip}` : tip)) : [];
    });
  }
}

// The style is a preference and no part of a birth, so it outlives the tab.
function remember({ cookie, style }) {
  const known = document.cookie.match(`(?:^|; )${cookie}=(\\w+)`)?.[1] ?? "north";
  if (known !== style) document.cookie = `${cookie}=${style}; path=/; max-age=${YEAR_SECONDS}; SameSite=Strict`;
}

function mount({ root, data }) {
  remember(data);
  (root.view ??= new Lighting(root)).draw(data);
  return () => root.view.leave();
}
