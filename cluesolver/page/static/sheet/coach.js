// Coach mode: the notepad has only my own marks, and nothing is given away until I ask.

import { actions, button, hint } from "../controls.js";
import { el } from "../dom.js";
import { isCoached, redraw, state } from "../state.js";
import { setCoach } from "./marks.js";

// The view that I asked to see all the same, for as long as the notes stay as they are.
let uncovered = null;

export const coachOffButton = () => actions(button("Turn the coach off", () => setCoach(false)));

// A view that gives things away, behind a question while the coach is on.
export const covered = (name, view) => () => {
  const key = `${name} ${state.notes.version}`;
  if (!isCoached() || uncovered === key) return view();
  const uncover = () => {
    uncovered = key;
    redraw();
  };
  return [
    el("p", { class: "card" }, `The ${name} gives away marks that you may not have made.`),
    actions(button(`Show the ${name} this once`, uncover)),
    coachOffButton(),
    hint("Notepad has Check and Hint, which give away less."),
  ];
};
