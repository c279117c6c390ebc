// Saving what the Turn screen holds, once the player has seen any doubts about it.

import { byId } from "../dom.js";
import { confirmFirst } from "../panel.js";
import { change } from "../saving/undo.js";
import { update, updateScratch } from "../state.js";
import { chooseForm, currentForm, draftOf, dropDraft, insertion, isStarted, turnKind } from "./drafts.js";

export function saveEntry({ event, doubts, text, label, actor, turn }, kind) {
  const send = () => {
    const before = insertion();
    const about = { text, label, kind, draft: draftOf(kind), shownAs: currentForm(), insertion: before };
    // A turn that goes in further up leaves the table as it stands.
    change("add", { event, before }, turn && !before ? { ...about, actor, turn } : about);
    dropDraft(kind);
    if (!isStarted(draftOf("forgotten"))) leaveInsertion();
    startAfresh();
  };
  if (doubts.length) confirmFirst("Is this right?", [text, ...doubts], "Save anyway", send);
  else send();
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
