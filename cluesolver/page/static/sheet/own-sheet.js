// "Check my sheet": a paper grid, copied in by taps or from text. It becomes a game with no turns.

import { hint } from "../controls.js";
import { el } from "../dom.js";
import { openPanel } from "../panel.js";
import { chosenDeck, deckForm } from "../setup/deck-form.js";
import { blankFields } from "../setup/setup.js";
import { attemptReport, forgetProblem, openGame } from "../setup/opening.js";
import { TableForm, meChoice } from "../setup/table-form.js";
import { state, update } from "../state.js";
import { pasteForm } from "./pasting.js";

const sheetFields = () => ({ ...blankFields(), ...state.ui.sheet?.fields });
const edit = (changes) => update({ sheet: { fields: { ...sheetFields(), ...changes } } });

export function openOwnSheet() {
  forgetProblem();
  openPanel("Check my sheet", settingUp, "tall");
}

export const sheetRequest = (fields, deck) => new TableForm({ ...blankFields(), ...fields }, edit, deck).whole();

function settingUp() {
  const fields = sheetFields();
  const deck = chosenDeck(fields);
  if (!deck) return hint("Starting…");
  const form = new TableForm(fields, edit, deck);
  return [
    el("p", {}, "Copy in the ticks and crosses of your paper sheet. No turns are needed."),
    pasteForm(),
    attemptReport(),
    el("h2", {}, "The deck"),
    deckForm(fields, edit, form.deal),
    form.players(),
    meChoice(fields, edit),
    form.setAside(),
    form.submitButton("Tap in my marks", (request) => openGame("start-sheet", request)),
  ];
}
