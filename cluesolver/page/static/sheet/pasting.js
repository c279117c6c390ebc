// A grid that is pasted or opened. It becomes a sheet once its questions are answered.

import { actions, button, field, folded, problem, worded } from "../controls.js";
import { el } from "../dom.js";
import { chooseFile } from "../files.js";
import { closePanel, openPanel } from "../panel.js";
import { attemptReport, openGame } from "../setup/opening.js";
import { redraw, state, updateScratch } from "../state.js";

let pasted = "";

// `grid` is {text} or a file, and `header` has the answers so far.
export async function readGrid(grid, header = []) {
  const reply = await openGame("read-sheet", { ...grid, header });
  if (reply?.question) {
    const answer = (choice) => readGrid(grid, [...header, choice]);
    openPanel("Reading your sheet", () => questionView(reply.question, answer), "tall filled");
  } else if (reply) {
    pasted = "";
    updateScratch({ reading: { text: reply.reading, version: state.notes.version } });
  }
}

export function pasteForm() {
  const write = (text) => {
    pasted = text;
    redraw();
  };
  return folded(
    "Paste or open a grid instead",
    el(
      "div",
      { class: "stack" },
      field("A grid", pasted, write, { rows: 4, placeholder: "From a spreadsheet, or typed" }, "textarea"),
      actions(
        button("Open a grid", () => chooseFile(readGrid)),
        button("Read it", () => readGrid({ text: pasted }), { disabled: !pasted.trim() }),
      ),
    ),
  );
}

function questionView({ faults, choices, grid }, answer) {
  const option = (choice) => button(choice.replace(/^legend: /, ""), () => answer(choice));
  const question = [el("p", {}, worded(faults.join(" "))), choices.map(option)];
  const impasse = [faults.map(problem), actions(button("Go back", closePanel))];
  return [
    grid?.rows.length > 0 && el("div", { class: "scroller", tabindex: 0 }, gridView(grid)),
    el("div", { class: "stack answers" }, attemptReport(), choices.length ? question : impasse),
  ];
}

function gridView({ heads, rows }) {
  const head = el(
    "tr",
    {},
    ["Card", ...heads].map((text) => el("th", { scope: "col" }, text || "Mark")),
  );
  const row = ({ card, cells }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, card),
      cells.map((text) => el("td", {}, text)),
    );
  return el(
    "table",
    { class: "as-read", "--columns": heads.length, "aria-label": "Your sheet, as it was read" },
    el("thead", {}, head),
    el("tbody", {}, rows.map(row)),
  );
}
