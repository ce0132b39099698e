// The date scrubber: a kundali whose ring, periods and Sade Sati follow a slider.
class Years {
  cards = [];

  constructor(root, send) {
    const element = html(root, "div", { class: "hl-years" });
    const head = html(element, "header");
    const when = html(head, "p");
    [this.date, this.age] = [html(when, "strong"), html(when, "span")];
    this.back = html(head, "button", { type: "button", class: "hl-button" });
    this.use = html(head, "button", { type: "button", class: "hl-button" });
    this.slider = new Slider(element, { onInput: (day) => this.show(day) });
    this.kundali = new Kundali(element);
    const beside = html(element, "section");
    this.deck = html(beside, "div", { class: "hl-cards" });
    this.slow = html(beside, "ul");
    this.events = html(beside, "div", { class: "hl-events", role: "group" });
    this.note = html(beside, "p", { class: "hl-event-note" });
    this.back.addEventListener("click", () => this.slider.goTo(this.data.asOf));
    this.use.addEventListener("click", () => (this.slider.pause(), send(this.slider.value)));
  }

  draw(data) {
    // A new birth time or style keeps the day that was in view.
    const value = this.data?.asOf === data.asOf ? this.slider.value : data.asOf;
    this.data = data;
    this.stops = data.days.map(([day]) => day);
    write(this.use, data.words.use);
    write(this.back, data.words.back);
    this.kundali.draw(data.board, data.states[0]);
    this.kundali.passing.flag("hl-glides", (id) => data.glides.includes(id));
    this.slow.replaceChildren();
    for (const _ of data.slow) html(this.slow, "li");
    withAttributes(this.events, { "aria-label": data.words.events }).replaceChildren();
    for (const event of data.events) {
      const button = html(this.events, "button", { type: "button", class: "hl-button" }, event.label);
      button.addEventListener("click", () => this.slider.goTo(event.at));
    }
    this.slider.set({ ...data.slider, stops: this.stops, value });
  }

  show(wanted) {
    const { data, kundali } = this;
    const [day, date, age, indexes, places] = data.days[indexAt(this.stops, wanted)];
    const cards = indexes.map((at) => data.cards[at]);
    const bodies = this.ringOf(places);
    write(this.date, date);
    write(this.age, data.ages[age] ?? "");
    this.use.disabled = day === data.asOf;
    this.back.disabled = day === data.asOf || !this.stops.includes(data.asOf);
    kundali.ring(bodies);
    kundali.box(cards.map((card) => card.lord));
    const { title, description } = kundali.state;
    withAttributes(kundali.svg, { "aria-label": `${title}: ${description} ${date}: ${bodies.map((body) => body.tip).join(", ")}` });
    this.showCards(cards);
    data.slow.forEach(([graha, says], at) => write(this.slow.children[at], says[data.ring.places[places[graha]][0]]));
    const now = data.events.filter((event) => event.at <= day && day <= event.until);
    data.events.forEach((event, at) => withAttributes(this.events.children[at], { "aria-current": now.includes(event) ? "date" : null }));
    write(this.note, now.map((event) => event.note).filter(Boolean).join("\n"));
    return [date, ...now.map((event) => event.label), ...cards.map(({ words }) => `${words[0]}: ${words[1]}`)].join("; ");
  }

  // Each cell of the ring has slots for any number of grahas, which fill them in order.
  ringOf(places) {
    const { ring } = this.data;
    const signs = places.map((place) => ring.places[place][0]);
    return places.map((place, at) => {
      const [sign, note, marks, tip] = ring.places[place];
      const there = signs.flatMap((other, index) => (other === sign ? [index] : []));
      const slots = ring.slots[sign][there.length - 1];
      const { id, name, label } = ring.grahas[at];
      return { ...slots, id, name, at: slots.at[there.indexOf(at)], note: slots.degrees ? note : marks, tip: `${label}: ${tip}` };
    });
  }

  showCards(cards) {
    while (this.cards.length > cards.length) this.cards.pop().remove();
    while (this.cards.length < cards.length) {
      this.cards.push(html(this.deck, "div"));
      for (const tag of ["span", "strong", "small"]) html(this.cards.at(-1), tag);
    }
    cards.forEach((card, at) => {
      card.words.forEach((words, part) => write(this.cards[at].children[part], words));
      this.cards[at].style.borderTopColor = this.data.board.colours[card.lord] ?? "var(--quiet)";
    });
  }
}

function mount({ root, data, send }) {
  (root.view ??= new Years(root, send)).draw(data);
}
