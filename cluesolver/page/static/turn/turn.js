// Entering a turn by taps. Every control has a fixed place.

import { button, chips } from "../controls.js";
import { el } from "../dom.js";
import { whose } from "../pieces.js";
import { clearDraft } from "../saving/undo.js";
import { answerRows, cardChoices } from "./answers.js";
import { cardColumns } from "./cards.js";
import { accuser, asker, chooseForm, currentForm, draftOf, editDraft, isStarted, turnKind } from "./drafts.js";
import { kindOf, readDraft } from "./entry.js";
import { accuserRow, insertionBanner, turnHeading } from "./heading.js";
import { saveEntry } from "./save.js";
import { holderRow, sightRow } from "./seen.js";
import { typingBox } from "./typing.js";

const FORMS = { suggests: "Suggestion", accuses: "Accusation", seen: "Card seen", typed: "Type it" };
const VERDICTS = [
  { value: "wrong", label: "Wrong" },
  { value: "right", label: "Right" },
];

export function turnView() {
  const form = currentForm();
  const isWaiting = (kind) => kind !== form && ["seen", "typed"].includes(kind) && isStarted(draftOf(kind));
  const forms = Object.entries(FORMS).map(([value, label]) => ({
    value,
    label,
    class: isWaiting(value) ? "started" : null,
  }));
  return [
    chips("Kind of entry", forms, (value) => value === form, chooseForm, { class: "forms untitled" }),
    insertionBanner(),
    form === "typed" ? typingBox() : tappedEntry(form),
  ];
}

function tappedEntry(form) {
  const [above, below] = {
    suggests: [turnHeading, answerRows],
    accuses: [accuserRow, verdictRow],
    seen: [holderRow, sightRow],
  }[form];
  const entry = readDraft(form);
  const choices = form === "suggests" ? cardChoices() : [];
  return [
    el("div", { class: "above" }, above()),
    cardColumns(form),
    el("div", { class: "below" }, below()),
    el("div", { class: "summary" }, choices.length ? choices : el("p", { id: "sentence" }, entry.lacks ?? entry.text)),
    saveRow(form, entry),
  ];
}

function verdictRow() {
  const isChosen = (value) => value === draftOf(turnKind()).verdict;
  return chips("It was", VERDICTS, isChosen, (verdict) => editDraft(turnKind(), { verdict }));
}

function saveRow(form, entry) {
  const kind = kindOf(form);
  const player = { suggests: asker(), accuses: accuser() }[form];
  const label = player ? `Save ${whose(player)} ${form === "accuses" ? "accusation" : "turn"}` : "Save";
  return el(
    "div",
    { class: "row saving" },
    button("Clear", () => clearDraft(kind), { class: "plain", disabled: !isStarted(draftOf(kind)) }),
    button(label, () => saveEntry(entry, kind), {
      id: "save",
      class: "primary",
      "data-key": "save",
      disabled: !entry.event,
    }),
  );
}
