// A map of the board, for saying which corridor square I stand on.

import { actions, button, field, notYet } from "../controls.js";
import { el } from "../dom.js";
import { closePanel, openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { redraw } from "../state.js";

const askBoard = gameAsker("board");
const squareOf = (shape) => shape.attributes["data-square"];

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
    if (!board?.shapes) return notYet(board);
    const isKnown = board.shapes.some((shape) => squareOf(shape) === square);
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
function map({ width, height, shapes }, chosen, pick) {
  const onclick = (tap) => {
    const point = new DOMPoint(tap.clientX, tap.clientY).matrixTransform(tap.currentTarget.getScreenCTM().inverse());
    const distance = ({ attributes: { x, y } }) => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
    pick(squareOf(shapes.filter(squareOf).reduce((best, each) => (distance(each) < distance(best) ? each : best))));
  };
  const look = (shape) => (squareOf(shape) === chosen ? { class: "here" } : {});
  return el(
    "svg",
    {
      class: "board",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "The board. Darker squares are doors.",
      onclick,
    },
    shapes.map((shape) => el(shape.tag, { ...shape.attributes, ...look(shape) }, shape.text)),
  );
}
