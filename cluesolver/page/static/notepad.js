// The grid of marks, the likeliest envelopes, and the open shows.

import { button, byId, el, fill } from "./dom.js";
import { freshAnalysis, state } from "./store.js";
import { showWhy } from "./why.js";

const SPOKEN = { must: "has it", cant: "can't have it", might: "might have it" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const LABEL_PX = 100;
const LETTER_PX = 8.5;
let cursor = [0, 0];

const tag = (index) => (index < 26 ? String.fromCharCode(97 + index) : String(index + 1));

export function drawNotepad() {
  const analysis = freshAnalysis();
  const region = byId("notepad");
  // The old grid stays, dimmed, until the new one arrives.
  region.setAttribute("aria-busy", !analysis);
  if (!analysis) return;
  if (!analysis.rows) {
    fill(region, el("p", { class: "hint" }, analysis.failure ?? "The notepad returns once the notes fit."));
    return;
  }
  fill(region,
    el("div", { class: "scroller" }, grid(analysis)),
    el("div", { class: "aside" },
      el("p", { class: "hint" }, "✓ has it, ✗ can't have it. Outlined cells changed with the last line. Tap a cell for why."),
      envelopes(analysis), openShows(analysis)));
}

function grid(analysis) {
  const { holders, categories } = state.notes.game;
  const cards = categories.flatMap((category) => category.cards);
  cursor = [Math.min(cursor[0], cards.length - 1), Math.min(cursor[1], holders.length - 1)];
  const heading = (holder) => el("th", { scope: "col", title: holder, "aria-label": holder },
    el("span", {}, holder === "Envelope" ? "Env." : holder));
  const row = (card) => el("tr", {}, el("th", { scope: "row" }, card),
    holders.map((holder, column) => cell(analysis, holder, card, [cards.indexOf(card), column])));
  const room = (byId("notepad").querySelector(".scroller") ?? byId("notepad")).clientWidth - LABEL_PX;
  const letters = Math.max(...holders.map((holder) => (holder === "Envelope" ? 0 : holder.length)));
  const upright = letters * LETTER_PX > room / holders.length ? "upright" : null;
  return el("table", { class: upright, "--columns": holders.length, "aria-label": "Who has which card", onkeydown: move },
    categories.map((category) => el("tbody", {},
      el("tr", { class: "heads" }, el("th", { scope: "col" }, category.name), holders.map(heading)),
      category.cards.map(row))));
}

function cell(analysis, holder, card, place) {
  const { mark, text, share, changed } = analysis.rows[place[0]][place[1]];
  const tags = analysis.openShows
    .map((show, index) => (show.holder === holder && show.cards.includes(card) ? tag(index) : ""))
    .join("");
  const details = [mark === "might" && text, tags && `open show ${[...tags].join(", ")}`, changed && "new"];
  const control = button(text, () => showWhy(holder, card), {
    class: `${mark} ${changed ? "changed" : ""}`,
    "--share": mark === "might" ? share : null,
    "aria-label": [`${holder}, ${card}: ${SPOKEN[mark]}`, ...details].filter(Boolean).join(", "),
    "data-key": place.join(),
    tabindex: place.join() === cursor.join() ? 0 : -1,
    onfocus: () => (cursor = place),
  });
  if (tags) control.append(el("sup", {}, tags));
  return el("td", { class: holder === "Envelope" ? "envelope" : null }, control);
}

function move(event) {
  const step = ARROWS[event.key];
  const next = step && event.currentTarget.querySelector(
    `[data-key="${cursor[0] + step[0]},${cursor[1] + step[1]}"]`);
  if (!next) return;
  event.preventDefault();
  for (const other of event.currentTarget.querySelectorAll('[tabindex="0"]')) other.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

function envelopes({ candidates, deals }) {
  if (!candidates.length) return null;
  return el("section", {}, el("h2", {}, "Likeliest envelopes"),
    el("ol", { class: "bars" }, candidates.map(({ cards, share, text }) =>
      el("li", { "--share": share }, el("span", {}, cards.join(", ")), el("b", {}, text)))),
    el("p", { class: "hint" }, `Rounded shares of the deals that fit: ${deals}.`));
}

function openShows({ openShows: shows }) {
  if (!shows.length) return null;
  return el("section", {}, el("h2", {}, "Showed one of"),
    el("ul", { class: "quoted" }, shows.map(({ holder, cards }, index) =>
      el("li", {}, el("span", { class: "number" }, tag(index)), el("span", {}, `${holder}: ${cards.join(", ")}`)))));
}
