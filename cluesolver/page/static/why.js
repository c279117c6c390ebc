// The reason for a mark.

import { el, fill, openDialog } from "./dom.js";
import { state } from "./store.js";
import { send } from "./transport.js";

export const stepList = (steps) =>
  el("ol", { class: steps.length > 1 ? "steps" : "list" },
    steps.map((step) => el("li", { "--depth": step.depth }, step.text)));

export const quotedLines = (numbers) =>
  el("ul", { class: "quoted" }, numbers.map((number) =>
    el("li", {}, el("span", { class: "number" }, number), el("span", {}, state.notes.lines[number - 1]))));

export async function showWhy(holder, card) {
  const body = el("div", { "aria-live": "polite" }, el("p", { class: "hint" }, "Working it out…"));
  openDialog(`${holder} and ${card}`, body);
  try {
    const why = await send("why", { holder: [holder], card: [card] });
    fill(body, el("p", { class: "news" }, why.text), stepList(why.steps), quotedLines(why.lines),
      why.examples.map(example));
  } catch (error) {
    fill(body, el("p", {}, error.message));
  }
}

function example(deal, index) {
  return el("details", {}, el("summary", {}, index ? "A deal without it" : "A deal with it"),
    state.notes.game.holders.map((holder) =>
      el("p", {}, el("b", {}, `${holder}: `), deal[holder].join(", "))));
}
