// The first screen: what the app is for, and the ways to begin.

import { el } from "../dom.js";
import { pawn } from "../pieces.js";
import { otherBeginnings } from "./games.js";
import { setupView } from "./setup.js";

const COLOURS = ["red", "yellow", "white", "green", "blue", "purple"];

export const welcomeView = () => [
  el(
    "div",
    { class: "welcome card stack" },
    el("div", { class: "pawns" }, COLOURS.map(pawn)),
    el("h2", {}, "Your notepad for Clue (Cluedo)"),
    el(
      "p",
      {},
      "Tap in each turn as you play. It works out who holds what, and what is in the envelope, and says why.",
    ),
  ),
  otherBeginnings(),
  setupView(),
];
