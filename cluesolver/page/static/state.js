// Everything that the page draws from.

import { keep, recall } from "./vault.js";

const TAB_PREFIX = `cluesolver ${new URL(".", location.href).pathname} `;
const GAMES_REMEMBERED = 5;

export const state = {
  notes: null, // the open game, as it was last heard of
  analysis: null, // possibly of earlier notes: see freshAnalysis
  editions: null,
  outbox: [],
  lastPosted: null,
  trouble: null, // why the notes cannot be reached, if they cannot
  said: null, // the outcome of the last action: {text, bad}
  notices: new Map(),
  ui: { tab: "turn", hidden: false, hunches: false, rivals: null, games: {} },
};

let painter = () => {};
let due = false;

export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

function fromThisTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_PREFIX + name));
  } catch {
    return null;
  }
}

function keepInThisTab(name, value) {
  try {
    sessionStorage.setItem(TAB_PREFIX + name, JSON.stringify(value));
  } catch {
    // The vault's copy serves instead.
  }
}

// Each tab undoes its own changes.
export const author = fromThisTab("author") ?? newId();

// A tab that is reloaded goes on as it was. A new one starts from the tab that was used last.
export async function wake(paint) {
  const kept = (await recall()) ?? new Map();
  const inherited = kept.get("notes");
  const undo = inherited?.undo && { ...inherited.undo, mine: false };
  state.notes = fromThisTab("notes") ?? (inherited ? { ...inherited, undo, redo: null } : null);
  const analysis = kept.get("analysis");
  state.analysis = analysis && analysis.gameId === state.notes?.gameId ? analysis : null;
  state.editions = kept.get("editions") ?? null;
  Object.assign(state.ui, fromThisTab("ui") ?? kept.get("ui"));
  keepInThisTab("author", author);
  painter = paint;
}

// The caller stores them in the vault, in one step with whatever goes with them.
export function showNotes(notes) {
  state.notes = notes;
  keepInThisTab("notes", notes);
  redraw();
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
  keepInThisTab("ui", state.ui);
  keep({ ui: state.ui });
  redraw();
}

// What is unfinished in the open game, such as its drafts. It waits there while another is open.
const gameKey = () => `${state.notes.name} ${state.notes.gameId}`;
export const scratch = () => state.ui.games[gameKey()] ?? {};

export function updateScratch(changes) {
  const others = Object.entries(state.ui.games)
    .filter(([key]) => key !== gameKey())
    .slice(1 - GAMES_REMEMBERED);
  update({ games: { ...Object.fromEntries(others), [gameKey()]: { ...scratch(), ...changes } } });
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
