// Undo and Redo. Each names what it will do: first a draft, then a change on its way, then the notes.

import { KINDS, chooseKind, draftOf, isStarted, setDraft } from "./drafts.js";
import { discard, post } from "./outbox.js";
import { confirmFirst } from "./panel.js";
import { author, playable, say, state, update, waitingHere } from "./state.js";

const NOT_MINE = "This was not entered in this tab: it is from another one, the prompt, the file, or before a restart.";

// What was taken back before it reached the notes. It lasts until anything else is done.
let takenBack = null;

const pending = () => waitingHere().filter((entry) => !entry.quiet && entry.author === author).at(-1);
const anyStarted = () => playable() && KINDS.some(({ value }) => isStarted(draftOf(value)));

// {label, run}, or null if there is nothing to undo just now.
export function undoOffer() {
  const kind = latestDraft();
  if (kind) return { label: `the half-entered ${kind.noun}`, run: () => clearDraft(kind.value) };
  const entry = pending();
  if (entry) return ["undo", "redo"].includes(entry.action) ? null : { label: entry.label, run: () => callOff(entry) };
  const offer = state.notes.undo;
  if (!offer) return null;
  const run = () => post("undo", { offer: offer.id }, { label: `undoing ${offer.label}`, text: offer.text });
  const ask = () => confirmFirst(`Undo ${offer.label}?`, [offer.text, NOT_MINE], "Undo it", run);
  return { label: offer.label, run: offer.mine ? run : ask };
}

export function redoOffer() {
  if (takenBack && takenBack.said === state.said) return takenBack;
  const offer = state.notes.redo;
  if (!offer || pending()) return null;
  const about = { label: `redoing ${offer.label}`, text: offer.text };
  return { label: offer.label, run: () => post("redo", { offer: offer.id }, about) };
}

// The draft that was touched last, unless something was saved after it and is still there to undo.
function latestDraft() {
  if (!anyStarted()) return null;
  const [kind] = KINDS.filter(({ value }) => isStarted(draftOf(value)))
    .sort((one, other) => draftOf(other.value).touched - draftOf(one.value).touched);
  const saved = state.lastPosted;
  const isStillThere = saved && [pending()?.id, state.notes.undo?.id].includes(saved.id);
  return isStillThere && saved.time > draftOf(kind.value).touched ? null : kind;
}

export function clearDraft(kind) {
  const draft = draftOf(kind);
  const label = `the half-entered ${KINDS.find(({ value }) => value === kind).noun}`;
  setDraft(kind, null);
  offerRedo(label, `Cleared ${label}. Nothing saved was changed.`, () => {
    setDraft(kind, draft);
    chooseKind(kind);
    update({ tab: "turn" });
    say(null);
  });
}

function callOff(entry) {
  const { action, payload, label, text, actor, accuses } = entry;
  discard(entry);
  offerRedo(label, `Took back ${label}. ${text}`, () => post(action, payload, { label, text, actor, accuses }));
}

function offerRedo(label, text, run) {
  say(text);
  takenBack = { label, run, said: state.said };
}
