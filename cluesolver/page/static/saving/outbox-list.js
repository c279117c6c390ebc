// The changes that are waiting or refused, and what the player can do about each.

import { actions, button, hint } from "../controls.js";
import { el } from "../dom.js";
import { editLine } from "../log/edit-line.js";
import { reopenDraft } from "../turn/drafts.js";
import { discard, retry } from "./outbox.js";
import { closePanels, confirmFirst } from "../panel.js";
import { editSetup } from "../setup/setup.js";
import { address, isOpen, playable, state } from "../state.js";
import { syncNow } from "./sync.js";

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const shownEntries = () => state.outbox.filter((entry) => entry.refusal || !entry.quiet);

export function outboxList() {
  return el(
    "ul",
    { class: "stack" },
    shownEntries().map((entry) => {
      const where = isOpen(entry) ? "" : ` It was entered in another game, saved as ${entry.game}.`;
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
  const isMendable = entry.refusal && (playable() || entry.edit);
  return [
    action("Try again", () => (entry.refusal ? retry(entry) : syncNow())),
    isMendable && isOpen(entry) && (entry.draft || entry.form || entry.edit) && action("Edit", () => edit(entry)),
    isMendable && !isOpen(entry) && entry.action === "add" && action("Add to this game", () => retry(entry, address())),
    (entry.refusal || !entry.back) && action("Discard", () => askToDiscard(entry)),
  ];
}

function edit(entry) {
  closePanels();
  if (entry.form) {
    editSetup(entry.form);
  } else if (entry.edit) {
    editLine(Math.min(entry.edit.line, state.notes.lines.length), entry.edit.text);
  } else {
    reopenDraft(entry);
  }
  discard(entry);
}

function askToDiscard(entry) {
  confirmFirst(`Discard ${entry.label}?`, [entry.text], "Discard it", () => {
    discard(entry);
    if (!shownEntries().length) closePanels();
  });
}
