// Describing elements, and making the page match. Text only ever becomes text nodes, so a name is never markup.

const SVG_TAGS = new Set(["svg", "g", "rect", "path", "circle", "text", "line"]);
const FIELDS = new Set(["input", "textarea", "select"]);
// The description that each element was last made to match.
const shownBy = new WeakMap();

export const byId = (id) => document.getElementById(id);

// A child is another description, a text, or a ready-made node. One that is left out keeps its
// place, so that those after it are still matched with theirs.
export const el = (tag, attributes = {}, ...children) => ({ tag, attributes, children: children.flat(Infinity) });

// Makes a region show these children by changing only what differs. Focus, scrolling, an open
// <details> and a finger that is already on a button all survive.
export function fill(region, ...children) {
  const focused = region.contains(document.activeElement) && document.activeElement.dataset.key;
  matchChildren(region, children.flat(Infinity));
  if (focused && document.activeElement.dataset.key !== focused) {
    const same = [...region.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused);
    same?.focus({ preventScroll: true });
  }
}

function matchChildren(parent, children) {
  let present = parent.firstChild;
  for (const child of children) {
    const node = nodeFor(child, present);
    if (!present) parent.append(node);
    else if (node !== present) present.replaceWith(node);
    present = node.nextSibling;
  }
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

// The node that is `present`, brought up to date, or a new one if it is of another kind.
function nodeFor(child, present) {
  if (child instanceof Node) return child.isEqualNode(present) ? present : child;
  if (child?.tag) return elementFor(child, present);
  const text = child || child === 0 ? String(child) : "";
  if (!(present instanceof Text)) return new Text(text);
  if (present.data !== text) present.data = text;
  return present;
}

function elementFor(wanted, present) {
  const { tag, attributes, children } = wanted;
  const node = shownBy.get(present)?.tag === tag ? present : newElement(tag);
  const before = shownBy.get(node)?.attributes ?? {};
  shownBy.set(node, wanted);
  matchChildren(node, children);
  for (const name in before) {
    if (!(name in attributes)) setAttribute(node, name, null);
  }
  for (const name in attributes) {
    if (attributes[name] !== before[name]) setAttribute(node, name, attributes[name]);
  }
  // The player changes a field too, so it is compared with what it now holds.
  if (FIELDS.has(tag) && node.value !== String(attributes.value ?? "")) node.value = attributes.value ?? "";
  return node;
}

const newElement = (tag) =>
  SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);

function setAttribute(node, name, value) {
  if (name.startsWith("on")) node[name] = value;
  else if (name.startsWith("--")) node.style.setProperty(name, value ?? "");
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
