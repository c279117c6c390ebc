// "Check my sheet": a paper grid, copied in by taps or from text. It becomes a game with no turns.

import { actions, button, chips, field, folded, hint } from "../controls.js";
import { el } from "../dom.js";
import { chooseFile } from "../files.js";
import { openPanel } from "../panel.js";
import { chosenDeck, deckForm } from "../setup/deck-form.js";
import { blankFields } from "../setup/setup.js";
import { attemptReport, forgetProblem, openGame } from "../setup/opening.js";
import { TableForm, meChoice } from "../setup/table-form.js";
import { redraw, state, update } from "../state.js";

const CROSSES = [
  { value: "lacks", label: "They lack it" },
  { value: "has", label: "They have it" },
];

const sheetFields = () => ({ ...blankFields(), ...state.ui.sheet?.fields });
const edit = (changes) => update({ sheet: { fields: { ...sheetFields(), ...changes } } });
let reading = { text: "" };

export function openOwnSheet() {
  forgetProblem();
  openPanel("Check my sheet", settingUp, "tall");
}

export async function readGrid(grid, cross = null) {
  reading = { ...reading, grid };
  if (await openGame("read-sheet", { ...grid, cross })) reading = { text: "" };
}

export const sheetRequest = (fields, deck) => new TableForm({ ...blankFields(), ...fields }, edit, deck).whole();

function settingUp() {
  const fields = sheetFields();
  const deck = chosenDeck(fields);
  if (!deck) return hint("Starting…");
  const form = new TableForm(fields, edit, deck);
  return [
    el("p", {}, "Copy in the ticks and crosses of your paper sheet. No turns are needed."),
    importing(),
    el("h2", {}, "The deck"),
    deckForm(fields, edit, form.deal),
    form.players(),
    meChoice(fields, edit),
    form.setAside(),
    form.submitButton("Tap in my marks", (request) => openGame("start-sheet", request)),
  ];
}

function importing() {
  const write = (text) => {
    reading = { text };
    redraw();
  };
  return [
    folded(
      "Paste or open a grid instead",
      el(
        "div",
        { class: "stack" },
        field("A grid", reading.text, write, { rows: 4, placeholder: "From a spreadsheet, or typed" }, "textarea"),
        actions(
          button("Open a grid", () => chooseFile(readGrid)),
          button("Read it", () => readGrid({ text: reading.text }), { disabled: !reading.text.trim() }),
        ),
      ),
    ),
    attemptReport(),
    reading.grid && chips("What does a cross mean?", CROSSES, () => null, (cross) => readGrid(reading.grid, cross)),
  ];
}
