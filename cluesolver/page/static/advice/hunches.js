// Reading the table: hunches, who is close to accusing, and whether to gamble. All of it is opt-in.

import { actions, button, chips, hint, section, toggle } from "../controls.js";
import { el } from "../dom.js";
import { accuseButton } from "../frame/findings.js";
import { closePanel, openPanel } from "../panel.js";
import { cardFace } from "../pieces.js";
import { gameAsker } from "../questions.js";
import { freshAnalysis, isCoached, state, update } from "../state.js";

const RIVALS = [
  { value: "casual", label: "They tick off the cards they see" },
  { value: "careful", label: "They deduce all they can" },
];
const TEMPTING = 0.25;
const QUESTION = "How do the others keep notes?";

const askTable = gameAsker("table");

export const rivals = () => state.ui.rivals ?? "casual";
const chooseRivals = (value) => update({ rivals: value });
export const rivalsChoice = () => chips(QUESTION, RIVALS, (value) => value === rivals(), chooseRivals);

export function hunchSwitch() {
  return toggle("Hunches", state.ui.hunches, (hunches) => {
    update({ hunches });
    if (hunches && !state.ui.rivals) askAboutRivals();
  });
}

function askAboutRivals() {
  chooseRivals(rivals());
  openPanel("Hunches", () => [
    el(
      "p",
      {},
      "A hunch also weighs what people ask and show, so it is a guess and not exact odds. Ticks and crosses are still proven.",
    ),
    rivalsChoice(),
    hint("Against casual note-takers, waiting for proof nearly always wins. You can change this under Advice."),
    actions(button("Done", closePanel, { class: "primary" })),
  ]);
}

function table() {
  return state.ui.hunches && !isCoached() && freshAnalysis()?.fits ? askTable({ rivals: rivals() }) : null;
}

export function hunchNotepad() {
  const reply = table();
  return reply?.notepad ?? reply;
}

// What follows the news: the gamble while I may take it and it is tempting, or else who is close.
export function tableLine() {
  const { gamble, gambleLine, threatLines } = table() ?? {};
  return gamble?.worth_it || gamble?.chance >= TEMPTING ? gambleLine : threatLines?.[0];
}

export const isTimeToGamble = () => Boolean(table()?.gamble?.worth_it);

export function gambleCard() {
  const { gamble, gambleLine, threatLines = [] } = table() ?? {};
  if (!gamble && !threatLines.length) return null;
  return section(
    "The race",
    "card hunch",
    gamble && [
      el("p", { class: "news" }, gambleLine),
      el("p", { class: "hand" }, gamble.cards.map(cardFace)),
      actions(accuseButton(gamble.cards, gamble.worth_it ? "Accuse on this hunch" : "Accuse anyway")),
      hint(gamble.reason),
    ],
    threatLines.map((text) => el("p", {}, text)),
  );
}
