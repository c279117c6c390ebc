// Entering a turn by taps. Every control has a fixed place, and only Save saves.

import { answerRow, cardChoice } from "./answers.js";
import { button, chips, toggled } from "../controls.js";
import { el } from "../dom.js";
import { KINDS, actorOf, chooseKind, currentKind, draftOf, dropDraft, editDraft, isStarted } from "./drafts.js";
import { readDraft, takesOneOfEach } from "./entry.js";
import { confirmFirst } from "../panel.js";
import { nameOf, state } from "../state.js";
import { typingBox } from "./typing.js";
import { change, clearDraft } from "../saving/undo.js";

const COLUMNS = 4;
const ROWS_IN_SIGHT = 6;
const ACTOR_TITLES = { suggestion: "Who asks", accusation: "Who accuses", fact: "Whose card" };

export function turnView() {
  const kind = currentKind();
  const kinds = KINDS.map(({ value, label }) => ({
    value,
    label,
    class: value !== kind && isStarted(draftOf(value)) ? "started" : null,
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
  return chips(
    ACTOR_TITLES[kind],
    names.map((value) => ({ value, label: nameOf(value) })),
    (name) => name === actorOf(kind),
    choose,
    { class: "people" },
  );
}

// The categories stand side by side, in the fewest rows that fit the columns of a phone.
function cardColumns(kind) {
  const { categories, hand } = state.notes.game;
  const sizes = categories.map(({ cards }, index) => cards.length + (index === categories.length - 1));
  const widths = (rows) => sizes.map((size) => Math.ceil(size / rows));
  let rows = 1;
  while (widths(rows).reduce((sum, width) => sum + width) > Math.max(COLUMNS, sizes.length)) rows += 1;

  const draft = draftOf(kind);
  const missed = {
    value: null,
    label: "Didn't hear",
    class: "unheard",
    disabled: kind === "fact" || isWhole(kind, draft.cards),
  };
  return el(
    "div",
    { class: rows > ROWS_IN_SIGHT ? "columns large" : "columns" },
    categories.map((category, index) => {
      const options = category.cards.map((value) => ({ value, class: hand?.includes(value) ? "mine" : null }));
      if (index === categories.length - 1) options.push(missed);
      return chips(
        category.name,
        options,
        (card) => (card === null ? draft.missed : draft.cards.includes(card)),
        (card) => chooseCard(kind, category, card),
        { class: "untitled", "--width": widths(rows)[index] },
      );
    }),
  );
}

function chooseCard(kind, category, card) {
  const { cards, missed, ending } = draftOf(kind);
  if (card === null) return editDraft(kind, { missed: !missed });
  // A second card of a kind is a correction, unless the entry can well have two.
  const replaces = takesOneOfEach(kind) || (kind === "fact" && (ending ?? "has") === "has");
  const isRival = (other) => replaces && other !== card && category.cards.includes(other);
  const chosen = toggled(
    cards.filter((other) => !isRival(other)),
    card,
  );
  return editDraft(kind, { cards: chosen, missed: missed && !isWhole(kind, chosen) });
}

const isWhole = (kind, cards) => takesOneOfEach(kind) && cards.length === state.notes.game.categories.length;

function saveRow(kind) {
  const entry = readDraft(kind);
  return el(
    "div",
    { class: "saving" },
    button("Clear", () => clearDraft(kind), { class: "plain", disabled: !isStarted(draftOf(kind)) }),
    (kind === "suggestion" && cardChoice()) || el("p", { id: "sentence" }, entry.lacks ?? entry.text),
    button("Save", () => save(kind), { class: "primary", disabled: !entry.event }),
  );
}

function save(kind) {
  const { event, doubts, text, label, actor, accuses } = readDraft(kind);
  const send = () => {
    change("add", { event }, { text, label, actor, accuses, kind, draft: draftOf(kind) });
    dropDraft(kind);
    chooseKind("suggestion");
    // Save is now disabled, so a keyboard goes on from the first card.
    if (document.activeElement.matches(":focus-visible")) document.querySelector(".columns button").focus();
  };
  if (doubts.length) confirmFirst("Is this right?", [text, ...doubts], "Save anyway", send);
  else send();
}
