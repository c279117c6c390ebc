// The case, in a fixed place above every view: the likeliest card of each kind, and how sure it is.

import { el } from "../dom.js";
import { colourOf, pawn } from "../pieces.js";
import { myMarks } from "../sheet/marks.js";
import { freshAnalysis, isCoached, state } from "../state.js";

const MOST_NAMED = 2;
const PAWN_LETTERS = 2;

export function caseTiles() {
  const { categories } = state.notes.game;
  const tiles = isCoached() ? categories.map(fromMyMarks) : state.analysis?.case;
  const look = freshAnalysis() || isCoached() ? freshAnalysis()?.slip && "robust" : "stale";
  return el(
    "span",
    { id: "case", class: look },
    categories.map((category, index) => tile(category, tiles?.[index])),
  );
}

function fromMyMarks({ cards }) {
  const ticks = myMarks().filter(({ holder, pen, isUnsure }) => holder === "Envelope" && pen === "has" && !isUnsure);
  return { cards: cards.filter((card) => ticks.some((tick) => tick.card === card)) };
}

function tile({ singular }, { cards = [], left = 0, proven = false, share = 0, text = "" } = {}) {
  const lines = nameLines(cards, left);
  // With hunches on, other figures on the screen are hunches, so these say what they are.
  const kind = state.ui.hunches && state.analysis?.fits && !proven && text && el("em", {}, "odds ");
  const colour = cards.length === 1 && colourOf(cards[0]);
  const letters = Math.max(...lines.map((each) => each.length)) + (colour ? PAWN_LETTERS : 0);
  return el(
    "span",
    { class: proven ? "tile proven" : "tile", "--share": share },
    el("small", {}, el("span", {}, singular), el("span", {}, " ", kind, `${text} `)),
    el(
      "b",
      { "--letters": letters, "--lines": lines.length },
      lines.map((each) => el("span", {}, pawn(colour), `${each} `)),
    ),
    el("i", { class: "meter" }),
  );
}

function nameLines(cards, left) {
  if (cards.length <= 1) return [cards[0] ?? "?"];
  if (cards.length === MOST_NAMED) return [cards[0], `or ${cards[1]}`];
  return cards.length < left ? [`${cards.length} tied`, `of ${left} left`] : [`any of ${cards.length}`];
}

// The ties that have too many names for a tile.
export function caseInWords() {
  const ties = (freshAnalysis()?.case ?? []).filter(({ cards }) => cards.length > MOST_NAMED);
  return ties.map(({ cards, text }) => `Tied for the envelope${text ? `, at ${text} each` : ""}: ${cards.join(", ")}.`);
}
