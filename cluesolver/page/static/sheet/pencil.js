// A grid of the player's own marks, with pens to tap them in, a check, and hints.

import { actions, button, chips, hint, notYet } from "../controls.js";
import { el } from "../dom.js";
import { cursorKeys, table } from "../notepad/grid.js";
import { gameAsker } from "../questions.js";
import { redraw, scratch, state, update } from "../state.js";
import { isShow, myMarks, strike } from "./marks.js";

const SYMBOLS = { has: "✓", lacks: "✗" };
const PENS = { must: "has", cant: "lacks" };
const LOOKS = { has: "must", lacks: "cant" };
const SPOKEN = { has: "has it", lacks: "doesn't have it" };
const LAST_LEVEL = 3;
const MOST_SHOWS = 99;

const askCheck = gameAsker("check-sheet");
const askHint = gameAsker("hint");
// What was asked for lasts until a mark or a turn changes.
let asked = {};

const penKind = () => state.ui.pen ?? "lacks";
const showLabel = () => String(state.ui.showNumber ?? 1);

export function pencilView() {
  const { holders, categories, me, told, turns } = state.notes.game;
  const marks = myMarks();
  const drawn = marks.map(({ holder, card, pen, isUnsure }) => [holder, card, pen, Boolean(isUnsure)]);
  const key = JSON.stringify([state.notes.gameId, turns, drawn.sort()]);
  if (asked.key !== key) asked = { key };
  const ask = (what) => {
    asked = { key, ...what };
    redraw();
  };
  const checked = asked.check ? askCheck({ spoilers: asked.spoilers }) : null;
  const level = asked.level ?? 0;
  const reading = scratch().reading?.version === state.notes.version && scratch().reading.text;
  const said = asked.check ? verdict(checked) : level ? nudges(askHint({ level })) : reading && hint(reading);
  const showAll = () => ask({ check: true, spoilers: true });
  const columns = [...holders.filter((name) => name !== "Envelope"), "Envelope"];
  const cellOf = (holder, card, place) => cell({ marks, told, checked }, holder, card, place);
  return [
    pens(marks),
    el("div", { class: "scroller" }, table({ holders: columns, categories, me }, cellOf)),
    el("div", { class: "verdicts stack", "aria-live": "polite", tabindex: said ? 0 : null }, said),
    checked?.sentences && !asked.spoilers && button("Show me everything", showAll, { class: "plain" }),
    actions(
      button("Check", () => ask({ check: true }), { class: "primary" }),
      button(["Hint", "Which rule?", "Show me"][Math.min(level, 2)], () => ask({ level: level + 1 }), {
        "data-key": "hint",
        disabled: level === LAST_LEVEL,
      }),
    ),
  ];
}

// A pasted sheet may label its shows with letters. Those come before the numbers.
function pens(marks) {
  const used = [showLabel(), ...marks.map(({ pen }) => pen).filter(isShow)];
  const letters = [...new Set(used.filter((label) => !/^[1-9]\d?$/.test(label)))].sort();
  const labels = [...letters, ...Array.from({ length: MOST_SHOWS }, (_, index) => String(index + 1))];
  const neighbour = (by) => labels[labels.indexOf(showLabel()) + by];
  const options = [
    { value: "has", label: "✓ Has" },
    { value: "lacks", label: "✗ Lacks" },
    { value: "show", label: `Show ${showLabel()}` },
  ];
  const step = (by, label) =>
    button(by < 0 ? "−" : "+", () => update({ pen: "show", showNumber: neighbour(by) }), {
      "aria-label": label,
      "data-twice": true,
      disabled: !neighbour(by),
    });
  return el(
    "div",
    { class: "row pens" },
    chips(
      "Pen",
      options,
      (value) => value === penKind(),
      (value) => update({ pen: value }),
      { class: "untitled" },
    ),
    step(-1, "Earlier show"),
    step(1, "Next show"),
  );
}

// What I was told outright is filled in for me, unless I have pencilled the cell myself.
function cell({ marks, told, checked }, holder, card, place) {
  const isHere = (each) => each.holder === holder && each.card === card;
  const mine = marks.filter(isHere);
  const shows = mine.map(({ pen }) => pen).filter(isShow);
  const { pen: pencilled, isUnsure } = mine.find(({ pen }) => !isShow(pen)) ?? {};
  const given = pencilled ? null : PENS[told.find(isHere)?.mark];
  const mark = pencilled ?? given;
  const follows = mark ? null : PENS[checked?.missed?.find(isHere)?.mark];
  const isDoubted = checked?.doubted?.some(([name, named]) => isHere({ holder: name, card: named }));
  const said = [
    SPOKEN[mark] ?? "no mark",
    given && "as you were told",
    isUnsure && "not sure",
    shows.length && `show ${shows.join(", ")}`,
    follows && `it follows: ${SPOKEN[follows]}`,
    isDoubted && "look again",
  ];
  const look = isDoubted ? "doubted" : follows && "changed follows";
  const tap = () => strike(holder, card, penKind() === "show" ? showLabel() : penKind());
  const ink = given ? `told ${given}` : isUnsure ? "unsure" : LOOKS[mark];
  return button(`${SYMBOLS[mark ?? follows] ?? ""}${isUnsure ? "?" : ""}`, tap, {
    class: `cell ${ink ?? ""} ${look ?? ""}`,
    "data-shows": shows.join(" "),
    "aria-label": `${holder}, ${card}: ${said.filter(Boolean).join(", ")}`,
    ...cursorKeys(place),
  });
}

function verdict(checked) {
  if (!checked?.sentences) return notYet(checked);
  const inBrief = el("p", { class: checked.sound ? "card good" : "card bad" }, checked.sentences.join(" "));
  if (!checked.findings) return inBrief;
  return [
    checked.solved &&
      el("p", { class: "card good news" }, `Solved: ${checked.solved.cards.join(", ")}. ${checked.solved.trust}`),
    checked.findings.map((text) => el("p", { class: "card bad" }, text)),
    checked.missed.length > 0 && hint("The outlined marks follow, and you have not made them."),
    checked.sound && !checked.missed.length && inBrief,
  ];
}

const nudges = (reply) => notYet(reply) ?? el("p", { class: "card lines-kept" }, reply.text);
