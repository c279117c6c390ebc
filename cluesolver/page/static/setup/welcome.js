// The first screen: starting a game, with the other ways to begin below it.

import { hint } from "../controls.js";
import { el } from "../dom.js";
import { pawn } from "../pieces.js";
import { otherBeginnings } from "./games.js";
import { setupView } from "./setup.js";

const COLOURS = ["red", "yellow", "white", "green", "blue", "purple"];

export const welcomeView = () => [
  el(
    "div",
    { class: "welcome" },
    el("h2", {}, "Start a game ", el("span", {}, COLOURS.map(pawn))),
    hint("Tap in each turn of Clue (Cluedo) as you play. It works out what is in the envelope, and says why."),
  ),
  el("div", { class: "stack" }, setupView()),
  otherBeginnings(),
];
