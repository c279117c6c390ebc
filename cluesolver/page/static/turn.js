// Entering a turn by taps. Every control has a fixed place, and only Save saves.

import { answerRow, cardChoice } from "./answers.js";
import { button, chips, toggled } from "./controls.js";
import { el } from "./dom.js";
import { KINDS, actorOf, chooseKind, currentKind, draftOf, editDraft, isStarted, setDraft } from "./drafts.js";
import { readDraft, takesOneOfEach } from "./entry.js";
import { post } from "./outbox.js";
import { confirmFirst } from "./panel.js";
import { nameOf, state } from "./state.js";
import { typingBox } from "./typing.js";
import { clearDraft } from "./undo.js";

const COLUMNS = 4;
const ACTOR_TITLES = { suggestion: "Who asks", accusation: "Who accuses", fact: "Whose card" };

export function turnView() {
  const kind = currentKind();
  const kinds = KINDS.map(({ value, label }) => ({
    value, label, class: value !== kind && isStarted(draftOf(value)) ? "started" : null,
  }));
  return [
    chips("Kind of entry", kinds, (value) => value === kind, chooseKind, { class: "kinds untitled" }),
    kind === "typed" ? typingBox() : [actorRow(kind), cardColumns(kind), answerRow(kind), saveRow(kind)],
  ];
}

function actorRow(kind) {
  const { holders, seats } = state.notes.game;
  const names = kind === "fact" ? holders : seats.map(({ name }) => name);
  const choose = (who) =>
    editDraft(kind, { who, picked: true, answers: draftOf(kind).answers.filter(({ name }) => name !== who) });
  return chips(ACTOR_TITLES[kind], names.map((value) => ({ value, label: nameOf(value) })),
    (name) => name === actorOf(kind), choose, { class: "people" });
}

// The categories stand side by side, in the fewest rows that fit the columns of a phone.
function cardColumns(kind) {
  const { categories, hand } = state.notes.game;
  const sizes = categories.map(({ cards }, index) => cards.length + (index === categories.length - 1));
  const widths = (rows) => sizes.map((size) => Math.ceil(size / rows));
  let rows = 1;
  while (widths(rows).reduce((sum, width) => sum + width) > Math.max(COLUMNS, sizes.length)) rows += 1;

  const draft = draftOf(kind);
  const missed = { value: null, label: "Didn't hear", class: "unheard", disabled: kind === "fact" };
  return el("div", { class: "columns" }, categories.map((category, index) => {
    const options = category.cards.map((value) => ({ value, class: hand?.includes(value) ? "mine" : null }));
    if (index === categories.length - 1) options.push(missed);
    return chips(category.name, options, (card) => (card === null ? draft.missed : draft.cards.includes(card)),
      (card) => chooseCard(kind, category, card), { class: "untitled", "--width": widths(rows)[index] });
  }));
}

function chooseCard(kind, category, card) {
  const { cards, missed } = draftOf(kind);
  if (card === null) return editDraft(kind, { missed: !missed });
  const isRival = (other) => takesOneOfEach(kind) && other !== card && category.cards.includes(other);
  const chosen = toggled(cards.filter((other) => !isRival(other)), card);
  const isWhole = takesOneOfEach(kind) && chosen.length === state.notes.game.categories.length;
  return editDraft(kind, { cards: chosen, missed: missed && !isWhole });
}

function saveRow(kind) {
  const entry = readDraft(kind);
  return el("div", { class: "saving" },
    button("Clear", () => clearDraft(kind), { class: "plain", disabled: !isStarted(draftOf(kind)) }),
    (kind === "suggestion" && cardChoice()) || el("p", { id: "sentence" }, entry.lacks ?? entry.text),
    button("Save", () => save(kind), { class: "primary", disabled: !entry.event }));
}

function save(kind) {
  const { event, doubts, text, label, actor, accuses } = readDraft(kind);
  const send = () => {
    post("add", { event }, { text, label, actor, accuses });
    setDraft(kind, null);
    chooseKind("suggestion");
    // Save is now disabled, so a keyboard goes on from the first card.
    if (document.activeElement.matches(":focus-visible")) document.querySelector(".columns button").focus();
  };
  if (doubts.length) confirmFirst("Is this right?", [text, ...doubts], "Save anyway", send);
  else send();
}
