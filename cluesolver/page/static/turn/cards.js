// The deck to tap cards from. Its categories stand side by side, in the fewest rows that fit.

import { chips, toggled } from "../controls.js";
import { el } from "../dom.js";
import { cardOption } from "../pieces.js";
import { state } from "../state.js";
import { draftOf, editDraft, kindOf } from "./drafts.js";
import { VERBS, takesOneOfEach } from "./entry.js";

const COLUMNS = 4;
const MOST_ROWS_IN_SIGHT = 8;

const isWhole = (form, cards) => takesOneOfEach(form) && cards.length === state.notes.game.categories.length;

export function cardColumns(form) {
  const { categories, hand } = state.notes.game;
  const last = categories.length - 1;
  const sizes = categories.map(({ cards }, index) => cards.length + (index === last));
  const widths = (rows) => sizes.map((size) => Math.ceil(size / rows));
  let rows = 1;
  while (widths(rows).reduce((sum, width) => sum + width) > Math.max(COLUMNS, sizes.length)) rows += 1;

  const draft = draftOf(kindOf(form));
  const missed = {
    value: null,
    label: "Didn't hear",
    class: "unheard",
    disabled: form === "seen" || isWhole(form, draft.cards),
  };
  const column = (category, index) => {
    const look = (card) => (hand?.includes(card) ? "mine" : "");
    const options = category.cards.map((card) => cardOption(card, categories, look(card)));
    return chips(
      category.name,
      index === last ? [...options, missed] : options,
      (card) => (card === null ? draft.missed : draft.cards.includes(card)),
      (card) => chooseCard(form, category, card),
      { class: "untitled", "--width": widths(rows)[index] },
    );
  };
  return el(
    "div",
    { class: rows > MOST_ROWS_IN_SIGHT ? "columns long" : "columns", "--rows": rows },
    categories.map(column),
  );
}

// A second card is a correction, unless the entry can well have both.
function chooseCard(form, category, card) {
  const kind = kindOf(form);
  const { cards, missed, verb } = draftOf(kind);
  if (card === null) return editDraft(kind, { missed: !missed });
  const takesOne = form === "seen" && !VERBS[verb].several;
  const isReplaced = (other) =>
    other !== card && (takesOne || (takesOneOfEach(form) && category.cards.includes(other)));
  const chosen = toggled(
    cards.filter((other) => !isReplaced(other)),
    card,
  );
  return editDraft(kind, { cards: chosen, missed: missed && !isWhole(form, chosen) });
}
