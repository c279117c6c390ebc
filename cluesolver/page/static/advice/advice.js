// What to ask, among the rooms in reach.

import { actions, button, chips, folded, hint, problem, toggled, worded } from "../controls.js";
import { el } from "../dom.js";
import { accuseButton } from "../frame/findings.js";
import { cardOption } from "../pieces.js";
import { gameAsker } from "../questions.js";
import { freshAnalysis, state } from "../state.js";
import { beginMyTurn } from "../turn/drafts.js";
import { noSuggestion } from "../turn/entry.js";
import { turnNow } from "../turn/order.js";
import { leaveInsertion, saveWithoutCards } from "../turn/save.js";
import { openBoard } from "./board.js";
import { gambleCard, hunchSwitch, rivals, rivalsChoice } from "./hunches.js";
import { changePosition, dice, placeChoice, position, pullWarning } from "./position.js";

const askAdvice = gameAsker("advise");

export function adviceView() {
  const { me, over, board, categories } = state.notes.game;
  if (!me) return hint("Advice needs to know which player you are. Choose under Log, Set-up.");
  if (over) return el("p", { class: "card" }, over);
  const { rooms, about } = position();
  const last = categories.at(-1);
  const inReach = chips(
    `The ${last.name} in reach`,
    last.cards.map((room) => cardOption(room)),
    (room) => rooms.includes(room),
    (room) => changePosition({ rooms: toggled(rooms, room), roll: "" }),
    { class: board ? "cards untitled" : "cards" },
  );
  return [
    gambleCard(),
    board ? [placeChoice(), pullWarning(), folded("Or tap the rooms in reach", inReach)] : inReach,
    about &&
      el(
        "div",
        { class: "row card" },
        el("p", {}, `Asking so as to settle ${about}.`),
        button("Any card", () => changePosition({ about: null }), { class: "plain" }),
      ),
    el("div", { id: "advised", class: "stack", "aria-live": "polite" }, result()),
    el("div", { class: "row" }, hint("Hunches add who is close to accusing, and when to gamble."), hunchSwitch()),
    state.ui.hunches && rivalsChoice(),
  ];
}

function result() {
  const { rooms, from, roll, pulled, about } = position();
  const analysis = freshAnalysis();
  if (analysis?.fits === false) return hint("Advice returns once the notes fit.");
  if (analysis?.audit?.solution) return provenCard(analysis.audit.solution);
  if (state.notes.game.board && !from && !rooms.length) {
    return el("p", { class: "card news" }, "Where is your token? The turns so far do not say.");
  }
  const where = rooms.length || !from ? { room: rooms } : { from, roll: roll || null, pulled, dice: dice() };
  const advice = askAdvice({ options: { ...where, about, rivals: rivals() } });
  if (!advice) return hint("Working it out…");
  if (advice.problem) return problem(advice.problem);
  const { note, suggestions, head_for: headFor } = advice;
  const nothingInReach = `No room is in reach.${headFor ? ` Head for the ${headFor}.` : ""}`;
  return [
    note && el("p", { class: "card news" }, worded(note)),
    !suggestions.length && el("p", { class: "card news" }, nothingInReach),
    roll && headFor && isMyTurn() && actions(button("Note where I stop", stopInCorridor)),
    el("ol", { class: "stack" }, suggestions.map(questionCard)),
    suggestions.length > 0 && hint("Best first. The order is a hunch, from sampled deals."),
  ];
}

const isMyTurn = () => turnNow()?.player === state.notes.game.me;

function stopInCorridor() {
  openBoard(null, (square) => {
    leaveInsertion();
    saveWithoutCards(noSuggestion(state.notes.game.me, square));
  });
}

const provenCard = (cards) =>
  el(
    "div",
    { class: "card good stack" },
    el("h2", {}, cards.join(", ")),
    el("p", {}, "The notes prove it."),
    accuseButton(cards, "Accuse", { class: "primary" }),
  );

function questionCard({ cards, reason, unansweredText, futile, way }, index) {
  const named = cards.join(", ");
  return el(
    "li",
    { class: "card", "data-way": way },
    el(
      "div",
      { class: "row" },
      el("h2", {}, named),
      button("Ask", () => beginMyTurn("suggests", cards), {
        class: index || futile ? null : "primary",
        "aria-label": `Ask ${named}`,
        "data-key": `ask ${named}`,
      }),
    ),
    el("p", {}, reason),
    hint(`Chance that nobody shows: ${unansweredText}`),
  );
}
