// The table of cards and holders. The cards, the names and the envelope stay in view as it scrolls.

import { button } from "../controls.js";
import { el } from "../dom.js";
import { colourOf, pawn } from "../pieces.js";
import { redraw } from "../state.js";

const SPOKEN = { must: "has it", cant: "can't have it", might: "might have it" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const LABEL_PX = 100;
const COLUMN_PX = 34;
const LETTER_PX = 8;
const SLIGHT = 0.01;
const ENVELOPE = "Envelope";
let cursor = [0, 0];

export const showTag = (index) => (index < 26 ? String.fromCharCode(97 + index) : String(index + 1));

// With `onCell`, each cell is a button. `corner` stands above the cards' names.
export function grid(notepad, onCell = null, corner = null) {
  const cellOf = (holder, card, place) => cell(notepad.rows[place[0]][place[1]], holder, card, place, onCell);
  return table(notepad, cellOf, corner);
}

// A grid is one stop for Tab, and the arrow keys move within it.
export const cursorKeys = (place) => ({
  "data-key": place.join(),
  tabindex: place.join() === cursor.join() ? 0 : -1,
  onfocus: () => {
    cursor = place;
    redraw();
  },
});

// `cellOf(holder, card, [row, column])` draws a cell.
export function table({ holders, categories, me }, cellOf, corner = null) {
  const cards = categories.flatMap((category) => category.cards);
  cursor = [Math.min(cursor[0], cards.length - 1), Math.min(cursor[1], holders.length - 1)];
  const column = (holder) => (holder === ENVELOPE ? "envelope" : holder === me && "me");
  const heading = (holder) =>
    el(
      "th",
      { scope: "col", class: column(holder) },
      holder === ENVELOPE ? el("abbr", { title: holder }, "Env.") : el("span", {}, holder),
      holder === me && el("small", { class: "unseen" }, " me"),
    );
  const row = (card) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, pawn(colourOf(card, categories)), card),
      holders.map((holder, index) => {
        const place = [cards.indexOf(card), index];
        return el("td", { class: column(holder) }, cellOf(holder, card, place));
      }),
    );
  const room = (Math.min(innerWidth, 640) - LABEL_PX) / holders.length;
  const namePx = LETTER_PX * Math.max(...holders.map((holder) => (holder === ENVELOPE ? 0 : holder.length)));
  const upright = namePx > Math.max(room, COLUMN_PX);
  const scrolls = innerWidth < LABEL_PX + COLUMN_PX * holders.length;
  return el(
    "table",
    {
      class: upright && "upright",
      "--columns": holders.length,
      "--rows": cards.length,
      "--name": upright ? `${namePx}px` : null,
      "aria-label": "Who has which card",
      onkeydown: move,
    },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "col" }, corner ?? "Card", scrolls && el("small", {}, " more players →")),
        holders.map(heading),
      ),
    ),
    categories.map((category) => el("tbody", {}, category.cards.map(row))),
  );
}

function cell({ mark, text, share, changed, shows }, holder, card, place, onCell) {
  const tags = shows.map(showTag);
  const look = {
    class: `cell ${mark} ${changed ? "changed" : ""} ${share && share < SLIGHT ? "slight" : ""}`,
    "--share": share,
    "data-shows": tags.join(""),
  };
  if (!onCell) return el("div", look, text);
  const details = [mark === "might" && text, tags.length && `open show ${tags.join(", ")}`, changed && "new"];
  return button(text, () => onCell(holder, card), {
    ...look,
    "aria-label": [`${holder}, ${card}: ${SPOKEN[mark]}`, ...details].filter(Boolean).join(", "),
    ...cursorKeys(place),
  });
}

function move(event) {
  const step = ARROWS[event.key];
  const cells = event.currentTarget;
  const next = step && cells.querySelector(`[data-key="${cursor[0] + step[0]},${cursor[1] + step[1]}"]`);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
