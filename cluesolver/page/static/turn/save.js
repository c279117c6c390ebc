// Saving what the Turn screen holds, once the player has seen any doubts about it.

import { byId } from "../dom.js";
import { closePanels, confirmFirst } from "../panel.js";
import { change, undoSaved } from "../saving/undo.js";
import { freshAnalysis, state, update, updateScratch } from "../state.js";
import {
  chooseForm,
  currentForm,
  draftOf,
  dropDraft,
  endDraftOf,
  insertion,
  isStarted,
  reopenDraft,
  turnKind,
} from "./drafts.js";

export function saveEntry({ event, doubts, text, label, actor, turn }, kind) {
  const send = () => {
    const before = insertion();
    const about = { text, label, ...origin(kind) };
    // A turn that goes in further up leaves the table as it stands.
    change("add", { event, before }, turn && !before ? { ...about, actor, turn } : about);
    dropDraft(kind);
    if (kind === "accusation") endDraftOf({ actor, cards: event.cards, accuses: true });
    if (!isStarted(draftOf("forgotten"))) leaveInsertion();
    startAfresh();
  };
  if (doubts.length) confirmFirst("Is this right?", [text, ...doubts], "Save anyway", send);
  else send();
}

// What it takes to go back to an entry, should it be refused or not fit.
export const origin = (kind) => ({
  draft: draftOf(kind),
  shownAs: currentForm(),
  insertion: insertion(),
  fitted: state.analysis?.fits !== false,
});

// The entry that was just saved from here, if the notes stopped fitting with it.
export function misfit() {
  const last = state.lastPosted;
  return last?.fitted && last.id === state.notes.undo?.id && freshAnalysis()?.fits === false ? last : null;
}

export function changeMisfit() {
  const entry = misfit();
  closePanels();
  undoSaved();
  reopenDraft(entry);
}

// With cards tapped already, "No suggestion" is more likely a slip of the thumb.
export function saveWithoutCards(entry) {
  const { cards } = draftOf(turnKind());
  const dropped = cards.length ? [`This drops ${cards.join(", ")}.`] : [];
  saveEntry({ ...entry, doubts: [...entry.doubts, ...dropped] }, turnKind());
}

export const leaveInsertion = () => updateScratch({ insertion: null });

function startAfresh() {
  chooseForm("suggests");
  update({ tab: "turn" });
  for (const scroller of [byId("turn"), document.querySelector(".columns")]) scroller?.scrollTo(0, 0);
  // Save is now disabled, so a keyboard goes on from the first card.
  if (document.activeElement.matches(":focus-visible")) document.querySelector(".columns button")?.focus();
}
