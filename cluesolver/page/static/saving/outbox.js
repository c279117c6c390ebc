// Changes on their way to the notes. Each is stored with an id before it is sent, and stays until
// it is saved or the player discards it. The id makes it safe to send one any number of times.

import { address, author, isOpen, newId, redraw, say, state } from "../state.js";
import { keep, recall } from "../vault.js";

const PREFIX = "outbox/";
const SLOW_MS = 1200;
let revision = 0;
let onPosted = () => {};

export function whenPosted(listener) {
  onPosted = listener;
}

// Also picks up what another tab left behind.
export async function loadOutbox() {
  const known = revision;
  const { kept, isWhole } = await recall(PREFIX);
  if (known !== revision) return;
  const own = state.outbox.filter((entry) => !isWhole || !entry.stored || kept.has(PREFIX + entry.id));
  const others = [...kept.values()].filter((entry) => !own.some(({ id }) => id === entry.id));
  if (own.length === state.outbox.length && !others.length) return;
  state.outbox = [...own, ...others].sort((one, other) => one.time - other.time);
  redraw();
}

// `about` has a `label` to follow "Undo" and the `text` in full. It may have a turn's `actor`, the
// `turn` that follows it, and the `draft` or `form` that it came from, in case it is refused.
export function post(action, payload, about, to = address()) {
  const time = Math.max(Date.now(), ...state.outbox.map((entry) => entry.time + 1));
  const { game, gameId } = to;
  const place = isOpen(to) && { called: state.notes.called, naming: state.notes.renamings.length };
  const entry = { ...place, ...about, id: newId(), action, payload, game, gameId, author, time, stored: false };
  state.outbox = [...state.outbox, entry];
  if (!entry.quiet) state.lastPosted = entry;
  say(null);
  setTimeout(redraw, SLOW_MS + 10);
  store(entry).then(onPosted);
  return entry;
}

export const isSlow = (entry) => Date.now() - entry.time > SLOW_MS;

async function store(entry) {
  revision += 1;
  entry.stored = await keep({ [PREFIX + entry.id]: { ...entry, stored: true } }, "strict");
}

// `also` has the updated notes. They are stored in the same step, so a crash cannot lose the change.
export function remove(entry, also = {}) {
  revision += 1;
  state.outbox = state.outbox.filter(({ id }) => id !== entry.id);
  keep({ ...also, [PREFIX + entry.id]: null });
  redraw();
}

export function refuse(entry, refusal) {
  entry.refusal = refusal;
  store(entry);
}

export function retry(entry, changes = {}) {
  Object.assign(entry, { refusal: null }, changes);
  store(entry).then(onPosted);
  redraw();
}

// A change that is waiting may have arrived with its reply lost, so it has to be called off.
export function discard(entry) {
  if (!entry.refusal) {
    const about = { label: `taking back ${entry.label}`, text: entry.text, quiet: true };
    post("withdraw", { request: entry.id }, about, entry);
  }
  remove(entry);
}
