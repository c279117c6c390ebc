// "Check my sheet": a paper grid, copied in by taps or from text, with no turns behind it.

import { actions, button, chips, field, folded, hint, problem } from "../controls.js";
import { el } from "../dom.js";
import { chooseFile } from "../files.js";
import { confirmFirst, openPanel } from "../panel.js";
import { chosenDeck, deckForm } from "../setup/deck-form.js";
import { dealOf, seatForm, seatTyped } from "../setup/seat-form.js";
import { blankFields, fieldsOf } from "../setup/setup.js";
import { meChoice } from "../setup/table-form.js";
import { redraw, state, update } from "../state.js";
import { send } from "../transport.js";
import { pencilView } from "./pencil.js";

const CROSSES = [
  { value: "lacks", label: "They lack it" },
  { value: "has", label: "They have it" },
];

const sheet = () => ({ fields: blankFields(), marks: [], isSetUp: false, ...state.ui.sheet });
const edit = (changes) => update({ sheet: { ...sheet(), ...changes } });
const editFields = (changes) => edit({ fields: { ...sheet().fields, ...changes } });
let reading = { text: "" };

export function openOwnSheet() {
  openPanel("Check my sheet", () => (sheet().isSetUp ? marking() : settingUp()), "tall filled");
}

export async function readGrid(grid, cross = null) {
  reading = { ...reading, grid, isBusy: true, problem: null };
  redraw();
  try {
    const { setup, marks } = await send("read-sheet", { ...grid, cross });
    reading = { text: "" };
    edit({ fields: { ...blankFields(), ...fieldsOf(setup) }, marks, isSetUp: true });
  } catch (error) {
    reading = { ...reading, isBusy: false, problem: error.message };
    edit({ isSetUp: false });
  }
}

function setupOf(fields, deck) {
  const players = fields.players.map(({ name, size }) => ({ name: name.trim(), size }));
  const me = players[fields.players.findIndex(({ key }) => key === fields.me)]?.name;
  return { ...deck.request, players, me, table: fields.table };
}

function settingUp() {
  const { fields } = sheet();
  const deck = chosenDeck(fields);
  if (!deck) return hint("Starting…");
  const cards = deck.categories.flatMap((category) => category.cards);
  const deal = dealOf(setupOf(fields, deck), cards.length);
  const goOn = () => (fields.typed.trim() ? seatTyped(fields, editFields) : edit({ isSetUp: true }));
  return el(
    "div",
    { class: "stack" },
    el("p", {}, "Copy in the ticks and crosses of your paper sheet. No turns are needed."),
    importing(),
    el("h2", {}, "The deck"),
    deckForm(fields, editFields, deal),
    el("h2", {}, "The players"),
    seatForm(fields, editFields, cards.length, deal),
    meChoice(fields, editFields),
    actions(button("Tap in my marks", goOn, { class: "primary", disabled: !deal?.sizes && !fields.typed.trim() })),
  );
}

function importing() {
  const write = (text) => {
    reading = { text };
    redraw();
  };
  const asksAboutCrosses = reading.problem?.includes("`cross`");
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
    reading.isBusy && hint("One moment…"),
    asksAboutCrosses
      ? chips(
          "This sheet has no tick. What does a cross mean?",
          CROSSES,
          () => null,
          (cross) => readGrid(reading.grid, cross),
        )
      : problem(reading.problem),
  ];
}

function marking() {
  const { fields, marks } = sheet();
  const deck = chosenDeck(fields);
  if (!deck) return hint("Starting…");
  const setup = setupOf(fields, deck);
  const holders = [...setup.players.map(({ name }) => name), ...(setup.table ? ["Table"] : []), "Envelope"];
  const cards = deck.categories.flatMap((category) => category.cards);
  // Marks are kept by the seat's key, so that they stay when a name is retyped.
  const keys = [...fields.players.map(({ key }) => key), ...holders.slice(fields.players.length)];
  const moved = (list, from, to) => list.map((mark) => ({ ...mark, holder: to[from.indexOf(mark.holder)] }));
  const rubOut = () =>
    confirmFirst("Start a new sheet?", ["This rubs out all the marks."], "Rub them out", () =>
      edit({ marks: [], isSetUp: false }),
    );
  return [
    pencilView({
      holders,
      categories: deck.categories,
      me: setup.me,
      marks: moved(marks, keys, holders).filter(({ holder, card }) => holder && cards.includes(card)),
      write: (changed) => edit({ marks: moved(changed, holders, keys) }),
      request: { setup },
    }),
    actions(
      button("Players and deck", () => edit({ isSetUp: false }), { class: "plain" }),
      button("New sheet", rubOut, { class: "plain" }),
    ),
  ];
}
