// What every script here shares. Words reach the page only as text, never as markup.
const SVG = "http://www.w3.org/2000/svg";

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  return node;
}

function html(parent, tag, attributes = {}, text = "") {
  const node = withAttributes(document.createElement(tag), attributes);
  node.textContent = text;
  return parent.appendChild(node);
}

function svg(parent, tag, attributes = {}, text = "") {
  const node = withAttributes(document.createElementNS(SVG, tag), attributes);
  node.textContent = text;
  return parent.appendChild(node);
}

// Writing the same words again would still lay the page out.
function write(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

// The index of the last of some rising numbers that is not above a value, or else -1.
function indexAt(rising, value) {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

// Arrow keys move among some nodes, which together are one stop of the Tab key.
function rove(event, nodes) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const at = nodes.indexOf(event.target);
  if (!step || at < 0) return;
  event.preventDefault();
  const next = nodes[(at + step + nodes.length) % nodes.length];
  for (const node of nodes) node.setAttribute("tabindex", node === next ? 0 : -1);
  next.focus();
}

// `mount` is the component's own. It may return what is to be done when it leaves the page.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = (parentElement.liveRoot ??= html(parentElement, "div", { class: "hl-live" }));
  root.send = (value) => setTriggerValue("sent", value);
  if (root.json !== data.json) {
    root.json = data.json;
    root.leave = mount({ root, data: JSON.parse(data.json), send: (value) => root.send(value) });
  }
  return () => root.isConnected || root.leave?.();
}
