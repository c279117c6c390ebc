// Everything that the page draws from.

import { keep, recall } from "./vault.js";

const AUTHOR_KEY = "cluesolver.author";

export const state = {
  notes: null, // the open game, as it was last heard of
  analysis: null, // possibly of earlier notes: see freshAnalysis
  editions: null,
  outbox: [],
  lastPosted: null,
  trouble: null, // why the notes cannot be reached, if they cannot
  said: null, // the outcome of the last action: {text, bad}
  notices: new Map(),
  ui: { tab: "turn", hidden: false, hunches: false, rivals: null },
};

let painter = () => {};
let due = false;

export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

// Each tab undoes its own changes.
export const author = (() => {
  try {
    if (!sessionStorage.getItem(AUTHOR_KEY)) sessionStorage.setItem(AUTHOR_KEY, newId());
    return sessionStorage.getItem(AUTHOR_KEY);
  } catch {
    return newId();
  }
})();

export async function wake(paint) {
  const kept = (await recall()) ?? new Map();
  for (const name of ["notes", "analysis", "editions"]) state[name] = kept.get(name) ?? null;
  Object.assign(state.ui, kept.get("ui"));
  painter = paint;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    painter();
  });
}

export function update(changes) {
  Object.assign(state.ui, changes);
  keep({ ui: state.ui });
  redraw();
}

export function say(text, bad = false) {
  state.said = text ? { text, bad } : null;
  redraw();
}

export function notice(key, content) {
  if (content) state.notices.set(key, { ...content, time: Date.now() });
  else state.notices.delete(key);
  redraw();
}

// What every request about the open game carries.
export const address = () => ({ game: state.notes.name, gameId: state.notes.gameId });
export const isOpen = ({ game, gameId }) => game === state.notes?.name && gameId === state.notes.gameId;

export const playable = () => Boolean(state.notes?.game) && state.notes.errors.length === 0;
export const waitingHere = () => state.outbox.filter((entry) => !entry.refusal && isOpen(entry));

// The analysis, only while it covers everything that the player has entered.
export function freshAnalysis() {
  const { analysis, notes } = state;
  return analysis && analysis.version === notes?.version && !waitingHere().length ? analysis : null;
}

export const nameOf = (holder) => (holder === state.notes.game.me ? `${holder} (me)` : holder);
