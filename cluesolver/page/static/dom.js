// Building and updating elements. Text only ever becomes text nodes, so a name is never markup.

const SVG_TAGS = new Set(["svg", "g", "rect", "path", "circle", "text", "line"]);
const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onkeydown", "onfocus"];
const FIELDS = new Set(["INPUT", "TEXTAREA", "SELECT"]);

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.append(...nodesOf(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (HANDLERS.includes(name) || (name === "value" && FIELDS.has(node.nodeName))) node[name] = value;
    else node.setAttribute(name, value);
  }
  return node;
}

// A child that is left out keeps its place, so that those after it are still matched with theirs.
function nodesOf(children) {
  return children.flat(Infinity).map((child) => {
    if (child instanceof Node) return child;
    return child || child === 0 ? document.createTextNode(child) : document.createComment("");
  });
}

// Makes a region show these children by changing only what differs. Focus, scrolling, an open
// <details> and a finger that is already on a button all survive.
export function fill(region, ...children) {
  const focused = region.contains(document.activeElement) && document.activeElement.dataset.key;
  matchChildren(region, nodesOf(children));
  if (focused && document.activeElement.dataset.key !== focused) {
    const same = [...region.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused);
    same?.focus({ preventScroll: true });
  }
}

function matchChildren(parent, wanted) {
  const present = [...parent.childNodes];
  wanted.forEach((node, index) => (index < present.length ? match(present[index], node) : parent.append(node)));
  for (const extra of present.slice(wanted.length)) extra.remove();
}

function match(node, wanted) {
  if (node.nodeName !== wanted.nodeName) {
    node.replaceWith(wanted);
  } else if (node instanceof Element) {
    const { value } = wanted;
    matchAttributes(node, wanted);
    matchChildren(node, [...wanted.childNodes]);
    if (FIELDS.has(node.nodeName) && node.value !== value) node.value = value;
  } else if (node.data !== wanted.data) {
    node.data = wanted.data;
  }
}

function matchAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) === value) continue;
    if (name === "style")
      node.style.cssText = value; // the content policy forbids the attribute
    else node.setAttribute(name, value);
  }
  for (const name of HANDLERS) node[name] = wanted[name];
}
