// The reason for a mark, and what moved a percentage.

import { folded, hint, problem } from "../controls.js";
import { el } from "../dom.js";
import { openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { state } from "../state.js";

const askWhy = gameAsker("why");

export const stepList = (steps) =>
  el(
    "ol",
    { class: steps.length > 1 ? "steps" : "stack" },
    steps.map((step) => el("li", { "--depth": step.depth }, step.text)),
  );

export const quotedLines = (numbers) =>
  el(
    "ul",
    { class: "quoted" },
    numbers.map((number) =>
      el("li", {}, el("span", { class: "number" }, number), el("span", {}, state.notes.lines[number - 1])),
    ),
  );

export function showWhy(holder, card) {
  openPanel(`${holder} and ${card}`, () =>
    el("div", { class: "stack", "aria-live": "polite" }, reasons(askWhy({ options: { holder, card } }))),
  );
}

function reasons(why) {
  if (!why) return hint("Working it out…");
  if (why.problem) return problem(why.problem);
  return [
    el("p", { class: "news" }, why.text),
    stepList(why.steps),
    quotedLines(why.lines),
    why.mark === "might" && influences(why),
    why.examples.map(example),
  ];
}

function influences(why) {
  const none = why.all_lines_weighed ? "No single line moved it much." : "";
  return [
    el("h3", {}, "What moved it"),
    why.influences.length ? why.influences.map(({ text }) => el("p", {}, text)) : hint(none),
    !why.all_lines_weighed && hint("There was not time to weigh every line."),
  ];
}

function example(deal, index) {
  return folded(
    index ? "A deal without it" : "A deal with it",
    state.notes.game.holders.map((holder) => el("p", {}, el("b", {}, `${holder}: `), deal[holder].join(", "))),
  );
}
