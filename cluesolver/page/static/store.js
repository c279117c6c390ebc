// What the page knows, and the changes that it can make. Notes live on the server; only
// half-finished entries live here, in the browser's storage, so that a reload keeps them.

import { send } from "./transport.js";

const UI_KEY = "cluesolver.ui";
const SAVE_PATIENCE_MS = 15000;
const RETRY_MS = 2000;

export const state = {
  notes: null,
  analysis: null,
  alert: null,
  saving: false,
  ui: { tab: "turn", hidden: false, typed: "", ...remembered() },
};

let draw = () => {};
let nextLook;

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(UI_KEY));
  } catch {
    return {};
  }
}

export function onChange(listener) {
  draw = listener;
}

export function remember(changes = {}) {
  Object.assign(state.ui, changes);
  localStorage.setItem(UI_KEY, JSON.stringify(state.ui));
}

export function update(changes = {}) {
  remember(changes);
  draw();
}

export function announce(alert) {
  state.alert = alert;
  draw();
}

export const nameOf = (holder) => (holder === state.notes.game.me ? `${holder} (me)` : holder);

// The analysis, only while it is about the notes on the screen.
export const freshAnalysis = () =>
  state.analysis?.version === state.notes.version ? state.analysis : null;

// Looks for changes made elsewhere, and goes on looking while the page is in view.
export async function refresh() {
  clearTimeout(nextLook);
  try {
    const known = state.notes;
    const notes = await send("notes");
    if (state.alert?.passing) announce(null);
    // A save that finished meanwhile has newer notes than this reply.
    if (known === state.notes && !state.saving) await adopt(notes);
  } catch (error) {
    const isNews = !state.alert?.retry && state.alert?.text !== error.message;
    if (isNews) announce({ text: error.message, passing: true });
  }
  clearTimeout(nextLook);
  if (!document.hidden) nextLook = setTimeout(refresh, RETRY_MS);
}

async function adopt(notes) {
  if (JSON.stringify(notes) !== JSON.stringify(state.notes)) {
    state.notes = notes;
    draw();
  }
  if (!notes.game || notes.errors.length || freshAnalysis()) return;
  try {
    const analysis = await send("analysis");
    if (analysis.version === state.notes.version) state.analysis = analysis;
  } catch (error) {
    if (error.kind !== "too-large") throw error;
    state.analysis = { version: notes.version, failure: error.message };
  }
  draw();
}

// Makes a change to the notes, and resolves to its refusal or to null. `onSaved` runs only
// once the change is on disk, so an entry is never cleared before it is safe.
export async function change(action, payload = {}, onSaved = () => {}) {
  if (state.saving) return null;
  state.saving = true;
  try {
    const version = state.notes.version;
    const { keptAs, ...notes } = await send(action, { ...payload, version }, SAVE_PATIENCE_MS);
    state.alert = keptAs ? { text: `The previous game is kept as ${keptAs}.`, calm: true } : null;
    state.notes = notes;
    onSaved();
    draw();
    adopt(notes).catch(refresh);
    return null;
  } catch (error) {
    const version = state.notes.version;
    const again = () => (version === state.notes.version ? change(action, payload, onSaved) : refresh());
    const retryable = !["input", "stale"].includes(error.kind);
    const doubt = error.kind === "offline" ? "Not saved, as far as this page can tell." : "Not saved.";
    announce({ text: `${doubt} ${error.message}`, retry: retryable ? again : null });
    if (error.kind === "stale") setTimeout(refresh);
    return error;
  } finally {
    state.saving = false;
  }
}

// The reply to a question for drawing: null at first, and a redraw when it arrives.
export function asker(action) {
  let latest = { key: null };
  return (payload) => {
    const key = JSON.stringify([state.notes.version, payload]);
    if (latest.key !== key || latest.retryAt < Date.now()) {
      const entry = (latest = { key, reply: latest.key === key ? latest.reply : null });
      send(action, payload)
        .then((reply) => (entry.reply = reply))
        .catch((error) => {
          entry.reply = { problem: error.message };
          if (!["offline", "busy"].includes(error.kind)) return;
          entry.retryAt = Date.now() + RETRY_MS;
          setTimeout(draw, RETRY_MS + 50);
        })
        .then(() => entry === latest && draw());
    }
    return latest.reply;
  };
}
