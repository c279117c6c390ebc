// The screen's settings and drafts in the vault. Each is stored under its own path, and a tab
// writes only those that it changes, so it cannot overwrite the others with an old copy.

import { keep } from "./vault.js";

const PREFIX = "ui/";

const isBranch = ([top, , field, ...deeper]) =>
  top === undefined || (top === "games" && !deeper.length && [undefined, "drafts"].includes(field));

function leaves(value, path = []) {
  if (value == null) return [];
  if (!isBranch(path)) return [[PREFIX + JSON.stringify(path), value]];
  return Object.entries(value).flatMap(([name, child]) => leaves(child, [...path, name]));
}

export function keepUi(before, after) {
  const [old, now] = [new Map(leaves(before)), new Map(leaves(after))];
  const changed = [...old.keys(), ...now.keys()].filter((key) => old.get(key) !== now.get(key));
  if (changed.length) keep(Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null])));
}

// Version 0.1 kept it all in the one record `ui`, which is taken apart here.
export function storedUi(kept) {
  const whole = leaves(kept.get("ui"));
  if (whole.length) keep({ ...Object.fromEntries(whole), ui: null });
  const ui = {};
  for (const [key, value] of [...kept, ...whole].filter(([each]) => each.startsWith(PREFIX))) {
    const path = JSON.parse(key.slice(PREFIX.length));
    let branch = ui;
    for (const name of path.slice(0, -1)) branch = branch[name] ??= {};
    branch[path.at(-1)] = value;
  }
  return ui;
}
