// A map of the board, for saying which corridor square I stand on.

import { actions, button, field, hint, problem } from "../controls.js";
import { el } from "../dom.js";
import { closePanel, openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { redraw } from "../state.js";

// Where each room's name is written, in the order of the deck.
const LABELS = [
  [21, 21.5],
  [12, 20.5],
  [3, 22.5],
  [20, 12.5],
  [3, 14.8],
  [3.4, 9],
  [20.5, 3],
  [12, 4],
  [3.5, 2.3],
];
const askBoard = gameAsker("board");

export function openBoard(current, choose) {
  let square = current ?? "";
  const pick = (name) => {
    square = name.trim().toUpperCase();
    redraw();
  };
  const done = () => {
    closePanel();
    choose(square);
  };
  openPanel("Tap where you stand", () => {
    const board = askBoard();
    if (!board?.squares) return board ? problem(board.problem) : hint("Working it out…");
    const isKnown = board.squares.some(({ name }) => name === square);
    return [
      map(board, square, pick),
      el(
        "div",
        { class: "row" },
        field("The square, such as H9", square, pick, { placeholder: "Or type it: H9" }),
        actions(button("I am here", done, { class: "primary", disabled: !isKnown })),
      ),
    ];
  });
}

// A square is smaller than a finger, so a tap takes the nearest one.
function map({ squares, rooms }, chosen, pick) {
  const onclick = (tap) => {
    const point = new DOMPoint(tap.clientX, tap.clientY).matrixTransform(tap.currentTarget.getScreenCTM().inverse());
    const distance = ({ x, y }) => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
    pick(squares.reduce((best, each) => (distance(each) < distance(best) ? each : best)).name);
  };
  const look = ({ name, door }) => (name === chosen ? "here" : door && "door");
  return el(
    "svg",
    {
      class: "board",
      viewBox: "0 0 24 25",
      role: "img",
      "aria-label": "The board. Darker squares are doors.",
      onclick,
    },
    squares.map((each) => el("rect", { x: each.x, y: each.y, width: 1, height: 1, class: look(each) })),
    rooms.map((room, index) => el("text", { x: LABELS[index][0], y: LABELS[index][1] }, room)),
  );
}
