// The notepad: its legend, the grid, the likeliest envelopes, and the open shows.

import { hint, problem, section } from "../controls.js";
import { el } from "../dom.js";
import { grid, showTag } from "./grid.js";
import { hunchNotepad, hunchSwitch } from "../advice/hunches.js";
import { isSlow } from "../saving/outbox.js";
import { pencilView } from "../sheet/pencil.js";
import { freshAnalysis, isCoached, state, waitingHere } from "../state.js";
import { quoted, showWhy } from "./why.js";

const MOST_IN_SIGHT = 24;
const SAMPLES = {
  exact: ["23%", "rounded odds"],
  estimate: ["~23%", "estimate"],
  robust: ["~23%", "allowing for a slip"],
  hunch: ["23%?", "a hunch"],
  marks: ["?", "might have it"],
};

export function notepadView() {
  if (isCoached()) return pencilView();
  const exact = state.analysis?.notepad;
  if (!exact) {
    const noOdds = state.analysis?.audit && "There was no time for odds that allow for a slip. Tap the news for fixes.";
    return hint(noOdds || (state.analysis?.failure ?? "Working it out…"));
  }
  const isStale = !freshAnalysis();
  // New odds mostly come at once, and striking out the old ones first would only be a flicker.
  const awaited = waitingHere()[0] ?? state.lastPosted;
  const isLate = isStale && (!awaited || isSlow(awaited));
  const hunch = !isStale && hunchNotepad();
  const notepad = hunch?.rows ? hunch : exact;
  const corner = notepad.kind === "robust" ? el("b", { class: "remark" }, "With a slip") : hunchSwitch();
  const size = notepad.rows.length <= MOST_IN_SIGHT ? "whole" : "long";
  return el(
    "div",
    { class: `scroller ${size} ${isLate ? "stale" : notepad.kind}`, "aria-busy": isStale },
    grid(notepad, (holder, card) => showWhy(holder, card, notepad.kind === "hunch"), corner),
    asides(notepad, isLate ? "Out of date: these odds do not yet count the latest changes." : hunch?.problem),
  );
}

export function legend(notepad, tappable = true) {
  const item = (sample, meaning, look = "") => el("span", {}, el("b", { class: look }, sample), ` ${meaning} `);
  return el(
    "p",
    { class: "legend" },
    item("✓", "has"),
    item("✗", "can't have"),
    item(...SAMPLES[notepad.kind]),
    item(el("sup", {}, "a"), "in an unseen show"),
    item("✗", "new", "changed"),
    tappable && el("span", {}, "Tap for why"),
  );
}

function asides(notepad, warning) {
  const { kind, candidates, openShows, note, reasons } = notepad;
  const reason = (text) => el("p", {}, text);
  const bar = ({ cards, share, text }) =>
    el("li", { "--share": share }, el("span", {}, cards.join(", ")), el("b", {}, text));
  const show = ({ holder, cards }, index) => [showTag(index), `${holder}: ${cards.join(", ")}`];
  const envelopes = kind === "hunch" ? "Likeliest envelopes, by hunch" : "Likeliest envelopes";
  return el(
    "div",
    { class: "aside stack" },
    problem(warning),
    legend(notepad),
    hint(note),
    reasons?.length > 0 && section("Why this hunch", "", reasons.map(reason)),
    candidates.length > 0 && section(envelopes, "", el("ol", { class: "bars" }, candidates.map(bar))),
    openShows.length > 0 && section("Showed one of", "", quoted(openShows.map(show))),
  );
}
