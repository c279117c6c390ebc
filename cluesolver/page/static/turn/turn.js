// Entering a turn by taps. Every control has a fixed place.

import { button, chips } from "../controls.js";
import { el } from "../dom.js";
import { whose } from "../pieces.js";
import { answerRows, cardChoices } from "./answers.js";
import { cardColumns } from "./cards.js";
import { FORMS, accuser, asker, chooseForm, currentForm, draftOf, editDraft, kindOf, startedForms } from "./drafts.js";
import { readDraft } from "./entry.js";
import { accuserRow, insertionBanner, turnHeading } from "./heading.js";
import { saveEntry } from "./save.js";
import { holderRow, sightRow } from "./seen.js";
import { typingBox } from "./typing.js";

const VERDICTS = [
  { value: "wrong", label: "Wrong" },
  { value: "right", label: "Right" },
];

export function turnView() {
  const form = currentForm();
  const isWaiting = (other) => other !== form && startedForms().includes(other);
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
    suggests: () => [turnHeading(), answerRows()],
    accuses: () => [accuserRow(), verdictRow()],
    seen: () => [[holderRow(), sightRow()], null],
  }[form]();
  return [el("div", { class: "above" }, above), cardColumns(form), el("div", { class: "below" }, below), saveRow(form)];
}

function verdictRow() {
  const kind = kindOf("accuses");
  const isChosen = (value) => value === draftOf(kind).verdict;
  return chips("It was", VERDICTS, isChosen, (verdict) => editDraft(kind, { verdict }));
}

// Beside Save stands what it will save, or the last thing to choose.
function saveRow(form) {
  const entry = readDraft(form);
  const choices = form === "suggests" ? cardChoices() : [];
  const sentence = entry.lacks ?? entry.text;
  const player = { suggests: asker(), accuses: accuser() }[form];
  const what = player && ` ${whose(player)} ${form === "accuses" ? "accusation" : "turn"}`;
  return el(
    "div",
    { class: "row saving" },
    el("div", {}, choices.length ? choices : el("p", { id: "sentence", "--letters": sentence.length }, sentence)),
    button(["Save", what && el("small", { "--letters": what.length }, what)], () => saveEntry(entry, kindOf(form)), {
      id: "save",
      class: "primary",
      "data-key": "save",
      disabled: !entry.event,
    }),
  );
}
