// Undo and Redo. Each names what it will do: first a draft, then a change on its way, then the notes.

import { NOUNS, clearOrRestore, draftOf, insertion, kindOf, reopenDraft, startedForms } from "../turn/drafts.js";
import { turnNow } from "../turn/order.js";
import { IN_BROWSER } from "../transport.js";
import { discard, post } from "./outbox.js";
import { confirmFirst } from "../panel.js";
import { author, isCoached, isOpen, playable, say, scratch, state, updateScratch } from "../state.js";

const NOT_MINE = "This is not the last thing entered on this device, or it has been edited since.";
const OPPOSITE = { undo: "redo", redo: "undo" };

// What was taken back before it reached the notes, latest last: each has a `draft` or an `entry`.
const takenBack = () => scratch().takenBack ?? [];
const draftLabel = (form) => `the half-entered ${NOUNS[kindOf(form)]}`;

// The last change that is not in the notes. A refused one counts until another is made.
function unsaved() {
  const isLatest = (entry) => !entry.refusal || entry.time >= (state.lastPosted?.time ?? 0);
  return state.outbox.findLast((entry) => isOpen(entry) && !entry.quiet && isLatest(entry));
}

// A change that the player makes, after which there is nothing to redo.
export function change(action, payload, about) {
  updateScratch({ takenBack: [] });
  post(action, payload, about);
}

// {label, run}, or null if there is nothing to undo just now.
export function undoOffer() {
  const isMarking = isCoached() && state.ui.tab === "notepad";
  const form = isMarking ? null : latestDraft();
  if (form) return { label: draftLabel(form), run: () => clearDraft(form) };
  const entry = unsaved();
  if (entry?.action === "undo" && !entry.refusal) return null;
  if (entry?.action === "redo" && !entry.refusal) return reversing(entry);
  if (entry) return askingFirst({ ...entry, mine: IN_BROWSER || entry.author === author }, () => callOff(entry));
  const offer = state.notes.undo;
  return offer && askingFirst(offer, () => take("undo", offer));
}

export function redoOffer() {
  const entry = unsaved();
  if (entry?.action === "undo" && !entry.refusal) return reversing(entry);
  const offer = entry && !entry.refusal ? null : state.notes.redo;
  const last = takenBack().at(-1);
  const wouldOverwrite = last?.draft && (!playable() || startedForms().includes(last.shownAs));
  if (last && !wouldOverwrite && (!offer || offer.id === last.after)) {
    return { label: last.label, run: () => putBack(last) };
  }
  return offer && { label: offer.label, run: () => take("redo", offer) };
}

export const undoSaved = () => take("undo", state.notes.undo);

function askingFirst({ label, text, mine }, run) {
  return { label, run: mine ? run : () => confirmFirst(`Undo ${label}?`, [text, NOT_MINE], "Undo it", run) };
}

function take(action, offer) {
  const back = { ...offer, turn: playable() ? turnNow() : null };
  post(action, { offer: offer.id }, { label: `${action}ing ${offer.label}`, text: offer.text, turn: offer.turn, back });
}

// An undo that is still on its way is reversed by sending a redo after it.
const reversing = ({ action, back }) => ({ label: back.label, run: () => take(OPPOSITE[action], back) });

// The form whose draft was touched last, unless something was saved after it and is still there to undo.
function latestDraft() {
  if (!playable()) return null;
  const touched = (form) => draftOf(kindOf(form)).touched;
  const [form] = startedForms().sort((one, other) => touched(other) - touched(one));
  const saved = state.lastPosted;
  const isStillThere = saved && [unsaved()?.id, state.notes.undo?.id].includes(saved.id);
  return form && !(isStillThere && saved.time > touched(form)) ? form : null;
}

function clearDraft(form) {
  const label = draftLabel(form);
  const draft = draftOf(kindOf(form));
  keepForRedo({ label, draft, shownAs: form, insertion: insertion() });
  clearOrRestore(kindOf(form));
  say(draft.replaced ? "The earlier half-entered turn is back." : `Cleared ${label}. Nothing saved has changed.`);
}

function callOff(entry) {
  discard(entry);
  keepForRedo({ label: entry.label, entry });
  say(`Took back ${entry.label}. ${entry.text}`);
}

// `after` keeps it in order with what the notes themselves can redo.
function keepForRedo(item) {
  updateScratch({ takenBack: [...takenBack(), { ...item, after: state.notes.redo?.id }] });
}

function putBack({ entry, ...cleared }) {
  updateScratch({ takenBack: takenBack().slice(0, -1) });
  if (cleared.draft) reopenDraft(cleared);
  else post(entry.action, entry.payload, { ...entry, refusal: null, delay: null });
}
