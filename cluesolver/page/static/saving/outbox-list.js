// The changes that are waiting or refused, and what the player can do about each.

import { actions, button, hint } from "../controls.js";
import { el } from "../dom.js";
import { editLine } from "../log/edit-line.js";
import { reopenDraft } from "../turn/drafts.js";
import { discard, retry } from "./outbox.js";
import { closePanels, confirmFirst } from "../panel.js";
import { editSetup } from "../setup/setup.js";
import { numberNow, seenLine } from "./seen.js";
import { address, isOpen, playable, say, state } from "../state.js";
import { syncNow } from "./sync.js";

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

// Of the marks that are waiting, the last stands for all.
export function shownEntries() {
  const isMark = ({ action }) => action === "mark";
  const isPassedOver = (entry) => entry.quiet || (isMark(entry) && entry !== state.outbox.findLast(isMark));
  return state.outbox.filter((entry) => entry.refusal || !isPassedOver(entry));
}

export function outboxList() {
  return el(
    "ul",
    { class: "stack" },
    shownEntries().map((entry) => {
      const where = isOpen(entry) ? "" : ` It was entered in another game: ${entry.called ?? entry.game}.`;
      return el(
        "li",
        { class: entry.refusal ? "card bad stack" : "card waiting stack" },
        el("h2", {}, `${capitalised(entry.label)}: ${entry.refusal ? "not saved" : "waiting"}`),
        el("p", { class: "lines-kept" }, entry.text),
        hint(`${entry.refusal ?? entry.delay ?? "It will be sent by itself."}${where}`),
        actions(remedies(entry)),
      );
    }),
  );
}

// A waiting undo cannot be discarded, since it may have arrived. Redo reverses it.
function remedies(entry) {
  const action = (label, run) => button(label, run, { "data-key": `${label} ${entry.id}` });
  const isEditable = entry.edit ? lineOf(entry) : playable() && (entry.draft || entry.form);
  const isForAnother = entry.action === "add" && playable() && !isOpen(entry);
  return [
    action("Try again", () => (entry.refusal ? retry(entry) : syncNow())),
    entry.refusal && isOpen(entry) && isEditable && action("Edit", () => edit(entry)),
    entry.refusal && isForAnother && action("Add to this game", () => addHere(entry)),
    (entry.refusal || !entry.back) && action("Discard", () => askToDiscard(entry)),
  ];
}

// Its place and its count of renamings were those of the other game.
const addHere = (entry) => retry(entry, { ...address(), naming: null, payload: { ...entry.payload, before: null } });

const lineOf = (entry) => numberNow(entry.payload.lines[0]);

function edit(entry) {
  closePanels();
  if (entry.edit) {
    editLine(lineOf(entry), { ...entry.payload.lines[0], onSaved: () => discard(entry) });
    return;
  }
  if (entry.form) editSetup({ changes: entry.form, naming: entry.naming });
  else reopen(entry);
  discard(entry);
}

function reopen(entry) {
  const line = entry.insertion && numberNow(entry.insertion);
  reopenDraft({ ...entry, insertion: line ? { ...entry.insertion, ...seenLine(line) } : null });
  if (entry.insertion && !line) say("The entry that it was to go before is gone, so it will go last.", true);
}

function askToDiscard(entry) {
  confirmFirst(`Discard ${entry.label}?`, [entry.text], "Discard it", () => {
    discard(entry);
    if (!shownEntries().length) closePanels();
  });
}
