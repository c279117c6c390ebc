// A grid of the player's own marks, with pens to tap them in, a check, and hints.
// A mark is {holder, card, mark, shows}, where `mark` is "has", "lacks" or null.

import { actions, button, chips, hint, problem, toggled } from "../controls.js";
import { el } from "../dom.js";
import { cursorKeys, table } from "../notepad/grid.js";
import { asker } from "../questions.js";
import { redraw, state, update } from "../state.js";

const SYMBOLS = { has: "✓", lacks: "✗" };
const SPOKEN = { has: "has it", lacks: "doesn't have it" };
const LAST_LEVEL = 3;

const askCheck = asker("check-sheet");
const askHint = asker("hint");
// What was asked for lasts until a mark or a turn changes.
let asked = {};

const pen = () => state.ui.pen ?? "lacks";

// `sheet` has `holders`, `categories`, `me`, `marks`, `write(marks)`, and the `request` that says
// what the marks are about.
export function pencilView(sheet) {
  const payload = { ...sheet.request, marks: sheet.marks };
  const key = JSON.stringify(payload);
  if (asked.key !== key) asked = { key };
  const ask = (what) => {
    asked = { key, ...what };
    redraw();
  };
  const checked = asked.check ? askCheck({ ...payload, spoilers: asked.spoilers }) : null;
  const level = asked.level ?? 0;
  const cellOf = (holder, card, place) => cell(sheet, checked, holder, card, place);
  return [
    pens(),
    el("div", { class: "scroller" }, table(sheet, cellOf)),
    el(
      "div",
      { class: "verdicts stack", "aria-live": "polite", tabindex: asked.check || level ? 0 : null },
      asked.check && verdict(checked, () => ask({ check: true, spoilers: true })),
      level > 0 && nudges(askHint({ ...payload, level })),
    ),
    actions(
      button("Check", () => ask({ check: true }), { class: "primary" }),
      button(["Hint", "Which rule?", "Show me"][Math.min(level, 2)], () => ask({ level: level + 1 }), {
        "data-key": "hint",
        disabled: level === LAST_LEVEL,
      }),
    ),
  ];
}

function pens() {
  const number = state.ui.showNumber ?? 1;
  const options = [
    { value: "has", label: "✓ Has" },
    { value: "lacks", label: "✗ Lacks" },
    { value: "show", label: `Show ${number}` },
  ];
  const step = (by, label) =>
    button(by < 0 ? "−" : "+", () => update({ pen: "show", showNumber: number + by }), {
      "aria-label": label,
      "data-twice": true,
      disabled: number + by < 1,
    });
  return el(
    "div",
    { class: "row pens" },
    chips(
      "Pen",
      options,
      (value) => value === pen(),
      (value) => update({ pen: value }),
      { class: "untitled" },
    ),
    step(-1, "Earlier show"),
    step(1, "Next show"),
  );
}

function cell({ marks, write }, checked, holder, card, place) {
  const isHere = (each) => each.holder === holder && each.card === card;
  const old = marks.find(isHere) ?? { holder, card, mark: null, shows: [] };
  // The same pen rubs its mark out again.
  const tap = () => {
    const shows = toggled(old.shows, state.ui.showNumber ?? 1);
    const made = pen() === "show" ? { ...old, shows } : { ...old, mark: old.mark === pen() ? null : pen() };
    write([...marks.filter((each) => !isHere(each)), ...(made.mark || made.shows.length ? [made] : [])]);
  };
  const missed = checked?.missed?.find(isHere);
  const isDoubted = checked?.doubted?.some(([name, named]) => isHere({ holder: name, card: named }));
  const follows = missed && !old.mark ? { must: "has", cant: "lacks" }[missed.mark] : null;
  const said = [
    SPOKEN[old.mark] ?? "no mark",
    old.shows.length && `show ${old.shows.join(", ")}`,
    follows && `it follows: ${SPOKEN[follows]}`,
    isDoubted && "look again",
  ];
  const look = isDoubted ? "doubted" : follows && "changed follows";
  return button(SYMBOLS[old.mark ?? follows] ?? "", tap, {
    class: `cell ${{ has: "must", lacks: "cant" }[old.mark] ?? ""} ${look ?? ""}`,
    "data-shows": old.shows.join(" "),
    "aria-label": `${holder}, ${card}: ${said.filter(Boolean).join(", ")}`,
    ...cursorKeys(place),
  });
}

function verdict(checked, showAll) {
  if (!checked) return hint("Working it out…");
  if (checked.problem) return problem(checked.problem);
  if (!checked.findings) {
    return [
      el("p", { class: checked.sound ? "card good" : "card bad" }, checked.sentences.join(" ")),
      actions(button("Show me everything", showAll, { class: "plain" })),
    ];
  }
  return [
    checked.solution && el("p", { class: "card good news" }, `Solved: ${checked.solution.join(", ")}`),
    checked.findings.map((text) => el("p", { class: "card bad" }, text)),
    checked.missed.length > 0 && hint("The outlined marks follow, and you have not made them."),
    checked.sound && !checked.missed.length && el("p", { class: "card good" }, checked.sentences.join(" ")),
  ];
}

function nudges(reply) {
  if (!reply) return hint("Working it out…");
  return reply.problem ? problem(reply.problem) : el("p", { class: "card lines-kept" }, reply.text);
}
