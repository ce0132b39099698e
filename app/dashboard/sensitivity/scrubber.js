// The birth-time scrubber. It looks up the states of app/present/sensitivity/scrubber.py.
const MOST_DIFFERENCES = 7;
const GLIDE_MS = 220;
const KEPT = "horalens.scrubber";

function filled(words, places) {
  return words.replace(/\{(\w+)\}/g, (_, name) => places[name]);
}

function digits(seconds) {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

// The second since which a track has had its value.
function startOf([starts], second) {
  return starts[indexAt(starts, second)];
}

// Gives a parent so many children, each made by `make`.
function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) make(parent);
  return [...parent.children];
}

function withParts(tag, ...parts) {
  return (parent) => {
    const made = html(parent, tag);
    for (const part of parts) html(made, part);
  };
}

class BirthTimes {
  // The second that the one in view is compared with.
  reference = 0;
  moves = new Map();

  constructor(root, send) {
    const element = (this.element = html(root, "div", { class: "hl-times" }));
    const deck = html(element, "div", { class: "hl-deck" });
    const when = html(deck, "p", { class: "hl-when" });
    [this.time, this.date] = [html(when, "strong"), html(when, "span")];
    const rising = html(deck, "p", { class: "hl-lagna" });
    [this.lagnaLabel, this.lagna] = [html(rising, "span"), html(rising, "strong")];
    this.slider = new Slider(deck, { onInput: (second) => this.show(second), onRelease: () => this.release() });
    const actions = html(deck, "div", { class: "hl-actions" });
    const button = (name, act, parent = actions) => {
      const made = html(parent, "button", { type: "button", class: `hl-button hl-to-${name}` });
      made.addEventListener("click", act);
      return made;
    };
    this.previous = button("previous", () => this.toVerdict(-1));
    this.next = button("next", () => this.toVerdict(1));
    this.back = button("back", () => this.slider.goTo(this.reference));
    this.use = button("use", () => send(this.data.origin + this.slider.value));
    this.verdicts = html(element, "div", { class: "hl-verdicts", role: "group" });
    const cause = html(element, "section", { class: "hl-cause" });
    const told = html(cause, "p");
    [this.flipAt, this.flip] = [html(told, "b"), html(told, "span")];
    this.chain = html(cause, "div", { class: "hl-chain" });
    this.lesser = html(cause, "p", { class: "hl-lesser" });
    const rashi = new Kundali(element);
    const middle = html(element, "section", { class: "hl-between" });
    this.kundalis = [rashi, new Kundali(element)];
    this.running = html(middle, "p");
    this.dashas = html(middle, "div", { class: "hl-dashas" });
    const table = html(middle, "table");
    withParts("tr", "th", "th", "th")(html(table, "thead"));
    [this.heads, this.rows] = [table.rows[0].cells, html(table, "tbody")];
    this.pin = button("pin", () => this.compareWith(this.slider.value), middle);
    this.status = html(element, "p", { class: "hl-unseen", role: "status" });
  }

  draw(data) {
    const { words, slider, sentTo } = data;
    const kept = this.recalled(data);
    const isSent = sentTo && sentTo.order !== kept.order;
    const within = (second) => (slider.min <= second && second <= slider.max ? second : 0);
    Object.assign(this, { data, states: new Map(), cause: undefined, order: sentTo?.order, reference: within(kept.reference) });
    this.turns = slider.ticks.filter((tick) => tick.verdict).map((tick) => tick.at).sort((a, b) => a - b);
    write(this.lagnaLabel, words.lagna);
    write(this.running, words.dashas);
    write(this.next, words.next);
    write(this.previous, "‹");
    withAttributes(this.previous, { "aria-label": words.previous, title: words.previous });
    withAttributes(this.next, { title: this.turns.length ? null : words.never });
    withAttributes(this.verdicts, { "aria-label": words.verdicts });
    resize(this.verdicts, data.verdicts.length, withParts("div", "span", "strong", "b", "small"));
    resize(this.dashas, data.dashas.length, withParts("div", "span", "strong", "small"));
    const value = within(isSent ? sentTo.instant - data.origin : kept.second);
    this.slider.set({ ...slider, bands: [...slider.bands, ...data.moreBands], value });
    this.offer(value !== 0 || Boolean(isSent));
    this.keep();
  }

  // The thumb stays where it was for as long as the birth does, over a reload too.
  recalled({ origin, chart }) {
    const kept = JSON.parse(sessionStorage.getItem(KEPT)) ?? {};
    if (this.data?.origin === origin) return { ...kept, second: this.slider.value };
    return kept.chart === chart ? kept : { order: kept.order };
  }

  keep() {
    const { data, reference, order, slider } = this;
    sessionStorage.setItem(KEPT, JSON.stringify({ chart: data.chart, second: slider.value, reference, order }));
  }

  at([starts, indexes], second) {
    return this.data.table[indexes[indexAt(starts, second)]];
  }

  clock(second) {
    return digits(this.at(this.data.clock, second)[0] + second - startOf(this.data.clock, second));
  }

  show(second) {
    const { data, reference } = this;
    const [time, date] = [this.clock(second), this.at(data.clock, second)[1]];
    const gap = (second < 0 ? "−" : "+") + digits(Math.abs(second)).replace(/^0/, "");
    const stated = second ? filled(data.words.gap, { gap }) : data.words.stated;
    const lagna = data.lagna.map((track) => this.at(track, second)).join(" ");
    write(this.time, time);
    write(this.date, data.timed ? `${date} · ${stated}` : date);
    write(this.lagna, lagna);
    write(this.back, filled(data.words.back, { time: this.clock(reference) }));
    write(this.use, filled(data.words.use, { time }));
    write(this.pin, filled(data.words.pin, { time }));
    this.offer(false);
    // Not `disabled`, which would drop the keyboard's place.
    const idle = (button, isIdle) => withAttributes(button, { "aria-disabled": isIdle || null });
    idle(this.back, second === reference);
    idle(this.pin, second === reference);
    idle(this.next, !(this.turns.at(-1) > second));
    idle(this.previous, !(this.turns[0] < second));
    const verdicts = this.showVerdicts(second);
    this.showKundalis(second);
    this.showDashas(second);
    this.showCause(second);
    this.showDifferences(second);
    return [`${time}, ${date}`, `${data.words.lagna} ${lagna}`, ...verdicts].join("; ");
  }

  showVerdicts(second) {
    return this.data.verdicts.map(({ label, track, chosen }, at) => {
      const [[verdict, score, colour], then] = [this.at(track, second), this.at(track, this.reference)];
      const was = filled(this.data.words.was, { time: this.clock(this.reference), verdict: `${then[0]} ${then[1]}` });
      const card = this.verdicts.children[at];
      [label, verdict, score, verdict === then[0] && score === then[1] ? "" : was].forEach((words, part) => write(card.children[part], words));
      withAttributes(card, { "aria-current": chosen || null, "data-turned": verdict === then[0] ? null : "", style: `--own: ${colour}` });
      return `${label} ${verdict} ${score}`;
    });
  }

  stateAt(frames, second) {
    const frame = this.at(frames, second);
    if (!this.states.has(frame)) {
      const [rest, houses, ...bodies] = frame.map((part) => this.data.parts[part]);
      this.states.set(frame, { ...rest, houses, bodies, description: bodies.map((body) => body.tip).join(", ") });
    }
    return this.states.get(frame);
  }

  showKundalis(second) {
    const { data, reference } = this;
    const players = data.players
      .filter(([watched]) => this.at(watched, second) !== this.at(watched, reference))
      .flatMap(([, named]) => [this.at(named, second), this.at(named, reference)]);
    data.kundalis.forEach((sent, at) => {
      const [now, then] = [this.stateAt(sent, second), this.stateAt(sent, reference)];
      const moved = now.bodies.filter(({ id, sign }) => then.bodies.find((body) => body.id === id).sign !== sign);
      this.pace(this.kundalis[at], now);
      this.kundalis[at].draw(data.board, now);
      this.kundalis[at].box([...moved.map((body) => body.id), ...(at ? [] : players)]);
    });
  }

  // Grahas that change cell faster than they can glide jump instead, or none would ever arrive.
  pace(kundali, state) {
    const [cells, now] = [state.bodies.map((body) => body.id + body.cell).sort().join(), performance.now()];
    const last = this.moves.get(kundali);
    if (cells === last?.cells) return;
    kundali.element.classList.toggle("hl-hurried", now - last?.time < GLIDE_MS);
    this.moves.set(kundali, { cells, time: now });
  }

  showDashas(second) {
    this.data.dashas.forEach(({ label, lord, until }, at) => {
      const [row, [name, colour]] = [this.dashas.children[at], this.at(lord, second)];
      [label, name, this.at(until, second)].forEach((words, part) => write(row.children[part], words));
      withAttributes(row, { style: `--own: ${colour}` });
    });
  }

  showCause(second) {
    const { causes, lesser, words, slider } = this.data;
    const [cause, lesserCause] = [this.at(causes, second), this.at(lesser, second)];
    write(this.lesser, lesserCause && filled(words.lesser, { time: this.clock(startOf(lesser, second)), cause: lesserCause }));
    if (cause === this.cause) return;
    // Before the window's first flip, that one is told as still to come.
    const coming = cause ? null : this.at(causes, causes[0][1] ?? second);
    const [at, change, because, clauses] = cause ?? coming ?? [slider.min, "", "", []];
    Object.assign(this, { cause, because });
    write(this.flipAt, filled(cause ? words.flip : coming ? words.coming : words.calm, { time: this.clock(at) }));
    write(this.flip, change);
    withAttributes(this.chain, { "data-coming": coming && "" }).replaceChildren();
    for (const [after, says, source, code] of clauses) {
      const isFirstClaim = !this.chain.querySelector("[data-claim]");
      const claim = code ? { "data-lit": code, "data-claim": "", tabindex: isFirstClaim ? 0 : -1 } : {};
      html(this.chain, "i", {}, after);
      html(this.chain, "span", { title: source, ...claim }, says);
    }
  }

  showDifferences(second) {
    const { facts, factCount, words } = this.data;
    const rows = facts.map(([title, track]) => [title, this.at(track, this.reference), this.at(track, second)]).filter(([, then, now]) => then !== now);
    const times = [this.clock(this.reference), this.clock(second)];
    const heads = rows.length ? [filled(words.differ, { some: rows.length, all: factCount }), ...times] : [filled(words.same, { time: times[0] }), "", ""];
    heads.forEach((head, at) => write(this.heads[at], head));
    withAttributes(this.heads[0], { colspan: rows.length ? null : 3 });
    resize(this.rows, Math.min(rows.length, MOST_DIFFERENCES), withParts("tr", "td", "td", "td")).forEach((row, at) => {
      rows[at].forEach((cell, part) => write(row.cells[part], cell));
    });
  }

  toVerdict(direction) {
    this.slider.jump(direction, (tick) => tick.verdict);
  }

  compareWith(second) {
    this.reference = second;
    this.show(second);
    this.slider.pause();
  }

  offer(isOffered) {
    this.use.classList.toggle("hl-offered", isOffered);
  }

  release() {
    this.offer(this.slider.value !== 0 || !this.data.timed);
    write(this.status, this.lesser.textContent || `${this.flipAt.textContent} ${this.because}`);
    this.keep();
  }
}

function mount({ root, data, send }) {
  (root.view ??= new BirthTimes(root, send)).draw(data);
}
