// A slider to drag or play, with ticks that it snaps to and bands of colour along it.
const SNAP_PX = [2, 9]; // How near a tick of weight 0 and of weight 1 must be.
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  previous: "M6 6h2v12H6zM18 6v12l-9-6z",
  next: "M16 6h2v12h-2zM6 6v12l9-6z",
};

class Slider {
  playing = false;

  // `onInput(value)` draws, and returns the value in words. `onRelease(value)` follows a move.
  constructor(parent, { onInput, onRelease = () => {} }) {
    Object.assign(this, { onInput, onRelease });
    this.element = html(parent, "div", { class: "hl-slider" });
    this.element.slider = this;
    const buttons = html(this.element, "div", { class: "hl-transport" });
    const button = (name, act) => {
      const made = html(buttons, "button", { type: "button", class: `hl-${name}` });
      svg(svg(made, "svg", { viewBox: "0 0 24 24", "aria-hidden": true }), "path", { d: ICONS[name] });
      made.addEventListener("click", act);
      return made;
    };
    this.buttons = {
      previous: button("previous", () => this.jump(-1)),
      play: button("play", () => (this.playing ? this.pause() : this.play())),
      next: button("next", () => this.jump(1)),
    };
    this.track = html(this.element, "div", { class: "hl-track", role: "slider", tabindex: 0 });
    [this.ticks, this.bands, this.scale] = ["ticks", "bands", "scale"].map((name) => html(this.track, "div", { class: `hl-${name}` }));
    this.thumb = html(html(this.track, "div", { class: "hl-rail" }), "div", { class: "hl-thumb" });
    this.listen();
  }

  // `stops`, if given, are the only values allowed. Playing from end to end takes `seconds`.
  set(options) {
    const { min, max, words, ticks = [], bands = [], scale = [] } = options;
    this.options = { step: 1, seconds: 30, ...options, ticks: ticks.toSorted((a, b) => a.at - b.at) };
    withAttributes(this.track, { "aria-label": words.label, "aria-valuemin": min, "aria-valuemax": max });
    for (const name of ["previous", "next"]) withAttributes(this.buttons[name], { "aria-label": words[name], title: words[name] });
    const at = (parent, value, attributes, text) => {
      const node = html(parent, "span", attributes, text);
      node.style.left = `${this.share(value) * 100}%`;
      return node;
    };
    for (const layer of [this.ticks, this.bands, this.scale]) layer.replaceChildren();
    for (const tick of ticks) {
      const { style } = at(this.ticks, tick.at, { title: tick.label, "data-shape": tick.shape });
      style.setProperty("--weight", tick.weight ?? 1);
      style.setProperty("--own", tick.colour ?? null);
    }
    for (const spans of bands.length ? bands : [[{ from: min, to: max }]]) {
      const row = html(this.bands, "div");
      for (const span of spans) {
        const node = at(row, span.from, { title: span.tip ?? span.label });
        html(node, "b", {}, span.label ?? "");
        node.style.width = `${(this.share(span.to) - this.share(span.from)) * 100}%`;
        node.style.setProperty("--own", span.colour ?? null);
      }
    }
    for (const mark of scale) at(this.scale, mark.at, {}, mark.label);
    this.showPlaying(false);
    this.value = undefined;
    this.move(options.value ?? min);
  }

  share(value) {
    const { min, max } = this.options;
    return Math.min(1, Math.max(0, (value - min) / (max - min || 1)));
  }

  // The nearest value that is allowed.
  allowed(value) {
    const { min, max, step, stops } = this.options;
    if (!stops) return Math.min(max, Math.max(min, min + Math.round((value - min) / step) * step));
    const at = Math.max(0, indexAt(stops, value));
    return stops[at + 1] - value < value - stops[at] ? stops[at + 1] : stops[at];
  }

  move(wanted) {
    const value = this.allowed(wanted);
    if (value === this.value) return;
    this.value = value;
    this.thumb.parentNode.style.transform = `translateX(${this.share(value) * 100}%)`;
    withAttributes(this.track, { "aria-valuenow": value, "aria-valuetext": this.onInput(value) });
  }

  // Moves as a person would: it stops playing, and lets go.
  goTo(value) {
    this.showPlaying(false);
    this.move(value);
    this.onRelease(this.value);
  }

  nudge(steps) {
    const { step, stops } = this.options;
    if (!stops) return this.goTo(this.value + steps * step);
    this.goTo(stops[Math.min(stops.length - 1, Math.max(0, indexAt(stops, this.value) + steps))]);
  }

  // To the next or the previous tick that `counts`.
  jump(direction, counts = () => true) {
    const beyond = this.options.ticks.filter((tick) => counts(tick) && (tick.at - this.value) * direction > 0);
    if (beyond.length) this.goTo(beyond.at(direction > 0 ? 0 : -1).at);
  }

  play() {
    const { min, max, seconds } = this.options;
    let [position, last] = [this.value < max ? this.value : min, null];
    const frame = (now) => {
      if (!this.element.isConnected) return;
      // A hidden tab draws no frames, and is not to leap ahead when it comes back.
      position += (Math.min(now - (last ?? now), 100) / 1000 / seconds) * (max - min);
      last = now;
      this.move(position);
      if (position >= max) this.pause();
      else this.frame = requestAnimationFrame(frame);
    };
    this.showPlaying(true);
    this.frame = requestAnimationFrame(frame);
  }

  pause() {
    this.goTo(this.value);
  }

  showPlaying(playing) {
    cancelAnimationFrame(this.frame);
    this.playing = playing;
    const name = playing ? "pause" : "play";
    withAttributes(this.buttons.play, { "aria-label": this.options.words[name], title: this.options.words[name] });
    withAttributes(this.buttons.play.querySelector("path"), { d: ICONS[name] });
  }

  // The weightier a tick, the further it pulls. Shift drags freely.
  drag(event, { left, width }) {
    const { min, max, ticks } = this.options;
    const x = event.clientX - left;
    let [value, least] = [min + (x / width) * (max - min), 1];
    for (const tick of event.shiftKey ? [] : ticks) {
      const reach = SNAP_PX[0] + (SNAP_PX[1] - SNAP_PX[0]) * (tick.weight ?? 1);
      const gap = Math.abs(this.share(tick.at) * width - x) / reach;
      if (gap < least) [value, least] = [tick.at, gap];
    }
    this.move(value);
  }

  listen() {
    const on = (name, act) => this.track.addEventListener(name, act);
    let held = null;
    on("pointerdown", (event) => {
      if (event.button) return;
      held = this.track.getBoundingClientRect();
      this.before = this.value;
      this.track.setPointerCapture(event.pointerId);
      this.showPlaying(false);
      this.drag(event, held);
    });
    on("pointermove", (event) => held && this.drag(event, held));
    on("pointerup", () => held && ((held = null), this.onRelease(this.value)));
    // The finger was scrolling the page.
    on("pointercancel", () => held && ((held = null), this.move(this.before)));
    on("keydown", (event) => {
      const steps = event.shiftKey ? (this.options.leap ?? 10) : 1;
      const act = {
        ArrowRight: () => this.nudge(steps),
        ArrowUp: () => this.nudge(steps),
        ArrowLeft: () => this.nudge(-steps),
        ArrowDown: () => this.nudge(-steps),
        PageUp: () => this.jump(1),
        PageDown: () => this.jump(-1),
        Home: () => this.goTo(this.options.min),
        End: () => this.goTo(this.options.max),
        " ": () => this.buttons.play.click(),
      }[event.key];
      if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act();
    });
  }
}
