// The reason for a mark, and what moved a percentage.

import { changePosition } from "../advice/position.js";
import { entryAt, marker } from "../log/edit-line.js";
import { actions, button, folded, hint, notYet } from "../controls.js";
import { el } from "../dom.js";
import { closePanels, openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { state, update } from "../state.js";

const askWhy = gameAsker("why");

export const stepList = (steps) =>
  el(
    "ol",
    { class: steps.length > 1 ? "steps" : "stack" },
    steps.map((step) => el("li", { "--depth": step.depth }, step.text)),
  );

// Each item is [what stands in the margin, its text].
export function quoted(items) {
  const row = ([margin, text]) => el("li", {}, el("span", { class: "number" }, margin), el("span", {}, text));
  return el("ul", { class: "quoted" }, items.map(row));
}

export const quotedLines = (numbers) =>
  quoted(numbers.map((number) => [marker(entryAt(number)?.title), state.notes.lines[number - 1]]));

export function showWhy(holder, card, hunch) {
  openPanel(`${holder} and ${card}`, () => [
    el("div", { class: "stack", "aria-live": "polite" }, reasons(askWhy({ options: { holder, card, hunch } }))),
    askAbout(card),
  ]);
}

function askAbout(card) {
  const { me, over, categories } = state.notes.game;
  const row = state.analysis?.notepad?.rows[categories.flatMap(({ cards }) => cards).indexOf(card)];
  const ask = () => {
    closePanels();
    changePosition({ about: card });
    update({ tab: "advice" });
  };
  return me && !over && row?.at(-1).mark === "might" && actions(button(`What should I ask to settle ${card}?`, ask));
}

function reasons(why) {
  if (!why?.text) return notYet(why);
  if (why.assumes) return [el("p", { class: "news" }, why.text), el("p", {}, why.assumes)];
  return [
    el("p", { class: "news" }, why.text),
    why.hunch && [el("p", { class: "card hunch" }, why.hunch), el("h3", {}, "With no hunch")],
    stepList(why.steps),
    quotedLines(why.lines),
    why.mark === "might" && influences(why),
    why.examples.map(example),
  ];
}

function influences(why) {
  const none = why.all_lines_weighed ? "No single turn moved it much." : "";
  return [
    el("h3", {}, "What moved it"),
    why.influences.length ? why.influences.map(({ text }) => el("p", {}, text)) : hint(none),
    !why.all_lines_weighed && hint("There was not time to weigh every turn."),
  ];
}

function example(deal, index) {
  return folded(
    index ? "A deal without it" : "A deal with it",
    state.notes.game.holders.map((holder) => el("p", {}, el("b", {}, `${holder}: `), deal[holder].join(", "))),
  );
}
