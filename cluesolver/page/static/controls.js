// The page's buttons, choices and small pieces of text.

import { el } from "./dom.js";

export function button(label, onclick, attributes = {}) {
  const key = typeof label === "string" ? label : null;
  return el("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

// A titled group of toggle buttons. An option is a text, or {value, label, ...attributes}.
export function chips(title, options, isChosen, choose, attributes = {}) {
  const buttons = options.map((option) => {
    const { value, label, ...own } = typeof option === "string" ? { value: option } : option;
    return button(label ?? value, () => choose(value), {
      "aria-pressed": isChosen(value),
      "data-key": `${title}/${value}`,
      ...own,
    });
  });
  return el("fieldset", attributes, el("legend", {}, title), el("div", { class: "chips" }, buttons));
}

// An option is [value, text], or {group, options}.
export function select(label, options, chosen, choose, attributes = {}) {
  const item = (option) =>
    option.group
      ? el("optgroup", { label: option.group }, option.options.map(item))
      : el("option", { value: option[0] }, option[1]);
  const onchange = (event) => choose(event.target.value);
  return el(
    "select",
    { "aria-label": label, "data-key": label, value: chosen, onchange, ...attributes },
    options.map(item),
  );
}

export function field(label, value, write, attributes = {}, tag = "input") {
  return el(tag, {
    "aria-label": label,
    "data-key": label,
    value,
    autocomplete: "off",
    spellcheck: "false",
    oninput: (event) => write(event.target.value),
    ...attributes,
  });
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { class: "row", onsubmit }, children);
}

export const toggle = (label, on, flip, attributes = {}) =>
  button(label, () => flip(!on), { role: "switch", "aria-checked": on, ...attributes });
export const labelled = (text, control) => el("label", { class: "row" }, el("span", {}, text), control);
export const actions = (...buttons) => el("div", { class: "chips" }, buttons);
export const stack = (...children) => el("div", { class: "stack" }, children);
export const section = (title, look, ...content) =>
  el("section", { class: `stack ${look}`, "aria-label": title }, el("h2", {}, title), content);
export const folded = (title, ...content) => el("details", {}, el("summary", {}, title), content);

// The solver's messages put what to type in backticks.
export const worded = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
export const hint = (text) => el("p", { class: "hint" }, worded(text ?? ""));
export const problem = (text) => text && el("p", { class: "remark", role: "alert" }, worded(text));

// What stands in for a reply that has not come, or has failed. Undefined for a good one.
export const notYet = (reply) => (reply ? problem(reply.problem) : hint("Working it out…"));

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
