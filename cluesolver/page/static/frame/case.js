// The case, in a fixed place above every view: the likeliest card of each kind, and how sure it is.

import { el } from "../dom.js";
import { colourOf, pawn } from "../pieces.js";
import { myMarks } from "../sheet/coach.js";
import { freshAnalysis, isCoached, state } from "../state.js";

const MOST_NAMED = 2;

export function caseTiles() {
  const { categories } = state.notes.game;
  const tiles = isCoached() ? categories.map(fromMyMarks) : state.analysis?.case;
  return el(
    "span",
    { id: "case", class: freshAnalysis() || isCoached() ? null : "stale" },
    categories.map((category, index) => tile(category, tiles?.[index])),
  );
}

function fromMyMarks({ cards }) {
  const isTicked = ({ holder, card, mark }) => holder === "Envelope" && mark === "has" && cards.includes(card);
  return {
    cards: myMarks()
      .filter(isTicked)
      .map(({ card }) => card),
    share: 0,
    text: "",
  };
}

function tile({ singular }, { cards = [], proven = false, share = 0, text = "" } = {}) {
  const name = cards.length > MOST_NAMED ? `1 of ${cards.length}` : cards.join(" or ") || "?";
  // With hunches on, other figures on the screen are hunches, so these say what they are.
  const kind = state.ui.hunches && !proven && text && el("em", {}, "odds ");
  return el(
    "span",
    { class: proven ? "tile proven" : "tile", "--share": share },
    el("small", {}, el("span", {}, singular), el("span", {}, " ", kind, `${text} `)),
    el("b", { "--letters": name.length }, cards.length === 1 && pawn(colourOf(cards[0])), name, " "),
    el("i", { class: "meter" }),
  );
}
