// Everything that the page draws from.

import { thisDevice, thisTab } from "./local.js";
import { keepUi, storedUi } from "./ui-store.js";
import { recall } from "./vault.js";

// Goes up whenever what is kept of a screen changes its shape.
const SHAPE = 3;

export const state = {
  notes: null, // the open game, as it was last heard of
  lastOpened: null, // which game to ask for while there is none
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
let uiAsKept = null; // while there are changes to store

export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

// A device is one author, however many tabs it has and however often it starts again.
export const author = thisDevice.get("author") ?? newId();
thisDevice.set("author", author);

const ofThisShape = (kept) => (kept?.shape === SHAPE ? kept : null);
export const shaped = (value) => ({ ...value, shape: SHAPE });

// A tab that is reloaded goes on as it was. A new one starts from what was changed last, in any tab.
export async function wake(paint) {
  const { kept } = await recall();
  const notes = thisTab.get("notes") ?? kept.get("notes");
  state.notes = ofThisShape(notes);
  state.lastOpened = notes && { home: notes.home, name: notes.name };
  const analysis = ofThisShape(kept.get("analysis"));
  state.analysis = analysis && analysis.gameId === state.notes?.gameId ? analysis : null;
  state.editions = ofThisShape(kept.get("editions"))?.list ?? null;
  const stored = storedUi(kept);
  Object.assign(state.ui, thisTab.get("ui") ?? stored);
  painter = paint;
}

// The caller stores them in the vault, in one step with whatever goes with them.
export function showNotes(notes) {
  state.notes = shaped(notes);
  thisTab.set("notes", state.notes);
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

// One tap may make several changes, which are stored together.
export function update(changes) {
  if (!uiAsKept) {
    uiAsKept = { ...state.ui };
    queueMicrotask(storeUi);
  }
  Object.assign(state.ui, changes);
  redraw();
}

function storeUi() {
  keepUi(uiAsKept, state.ui);
  thisTab.set("ui", state.ui);
  uiAsKept = null;
}

// What is unfinished in the open game, such as its drafts. It waits there while another is open.
const gameKey = () => `${state.notes.name} ${state.notes.gameId}`;
export const scratch = () => state.ui.games[gameKey()] ?? {};

export function updateScratch(changes) {
  update({ games: { ...state.ui.games, [gameKey()]: { ...scratch(), ...changes } } });
}

export function isCoached() {
  const waiting = waitingHere().findLast(({ action }) => action === "coach");
  return waiting ? waiting.payload.on : Boolean(state.notes?.game?.coach);
}

// What a player is called now, who had this name when the game had had `naming` renamings.
export function nameNow(name, naming = 0) {
  let now = name;
  for (const pairs of state.notes.renamings.slice(naming)) now = new Map(pairs).get(now) ?? now;
  return now;
}

export function say(text, bad = false) {
  state.said = text ? { text, bad } : null;
  redraw();
}

export function notice(key, content) {
  if (content) state.notices.set(key, content);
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
  const isOfTheseNotes = analysis && analysis.version === notes?.version;
  return isOfTheseNotes && !waitingHere().length ? analysis : null;
}
