// Ties the grid of app/figures/rectification.py to the birth-time scrubber. A line on the grid
// follows the thumb, and a click on the grid moves the thumb and tells the server which cell it was.
const scrubber = () => document.querySelector(".hl-times .hl-slider")?.slider;

function geometry(grid) {
  return Object.fromEntries(Object.entries(grid.dataset).map(([name, value]) => [name, Number(value)]));
}

function follow() {
  const [grid, second] = [document.querySelector(".hl-fit"), scrubber()?.value];
  if (!grid || second === undefined) return;
  const { first, length, left, across } = geometry(grid);
  const x = left + (across * Math.min(length, second - first + 0.5)) / length;
  withAttributes(grid.querySelector(".hl-cursor"), { transform: `translate(${x})`, visibility: "visible" });
}

function cellUnder(event) {
  const grid = event.target.closest?.(".hl-fit");
  if (!grid) return null;
  const { first, length, left, across, top, row } = geometry(grid);
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(grid.getScreenCTM().inverse());
  const flagged = event.target.closest("[data-second]")?.dataset.second;
  const share = (x - left) / across;
  if (!flagged && (share < 0 || share >= 1)) return null;
  return { second: flagged ? Number(flagged) : first + Math.floor(share * length), event: Math.floor((y - top) / row) };
}

function mount({ send }) {
  const listening = new AbortController();
  const clicked = (event) => {
    const cell = cellUnder(event);
    if (!cell) return;
    scrubber()?.goTo(cell.second);
    send(cell);
  };
  document.addEventListener("click", clicked, { signal: listening.signal });
  // The grid is drawn anew with each choice, so new nodes are watched as well as the thumb.
  const watcher = new MutationObserver(follow);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-valuenow", "data-first", "data-length"] });
  listening.signal.addEventListener("abort", () => watcher.disconnect());
  window.horalensFit?.abort();
  window.horalensFit = listening;
  follow();
  return () => listening.abort();
}
