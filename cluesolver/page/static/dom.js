// Building elements. Text only ever becomes text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "value") node.value = value;
    else node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

// A titled row of toggle buttons. An option is a text, or {value, label, ...attributes}.
export function chips(title, options, isChosen, choose, className = "") {
  const buttons = options.map((option) => {
    const { value, label, ...attributes } = typeof option === "string" ? { value: option } : option;
    return button(label ?? value, () => choose(value), {
      "aria-pressed": isChosen(value),
      "data-key": `${title}/${value}`,
      ...attributes,
    });
  });
  return el("fieldset", {}, el("legend", {}, title), el("div", { class: `chips ${className}` }, buttons));
}

export function select(label, options, chosen, choose) {
  const items = options.map(([value, text]) => el("option", { value, selected: value === chosen }, text));
  const onchange = (event) => choose(event.target.value);
  return el("select", { "aria-label": label, "data-key": label, onchange }, items);
}

export const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

// Redraws a region, and keeps the keyboard's place in it.
export function fill(region, ...children) {
  const key = region.contains(document.activeElement) && document.activeElement.dataset.key;
  region.replaceChildren(...present(children));
  if (!key) return;
  const same = [...region.querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);
  same?.focus({ preventScroll: true });
}

export function openDialog(title, ...content) {
  const dialog = byId("dialog");
  const close = button("Close", () => dialog.close(), { class: "plain" });
  fill(dialog, el("div", { class: "sheet" },
    el("div", { class: "row" }, el("h2", { id: "dialog-title" }, title), close), content));
  if (!dialog.open) dialog.showModal();
  return dialog;
}
