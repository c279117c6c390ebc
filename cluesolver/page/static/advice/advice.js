// What to ask, among the rooms in reach.

import { actions, button, folded, hint, notYet, worded } from "../controls.js";
import { el } from "../dom.js";
import { solvedCard } from "../frame/findings.js";
import { cardFace } from "../pieces.js";
import { gameAsker } from "../questions.js";
import { state } from "../state.js";
import { beginMyTurn } from "../turn/drafts.js";
import { noSuggestion } from "../turn/entry.js";
import { turnNow } from "../turn/order.js";
import { leaveInsertion, saveWithoutCards } from "../turn/save.js";
import { openBoard } from "./board.js";
import { gambleCard, hunchSwitch, isTimeToGamble, rivals, rivalsChoice } from "./hunches.js";
import { changePosition, position, positionDetails, positionLine, positionOptions } from "./position.js";

const askAdvice = gameAsker("advise");

export function adviceView() {
  const { me, over } = state.notes.game;
  if (!me) return hint("Advice needs to know which player you are. Choose under Log, Set-up.");
  if (over) return el("p", { class: "card" }, over);
  const advice = askAdvice({ options: { ...positionOptions(), rivals: rivals() } });
  if (advice?.solved) return el("div", { id: "advised" }, solvedCard(advice.solved));
  const [best, ...others] = advice?.suggestions ?? [];
  return [
    isTimeToGamble() && gambleCard(),
    positionLine(),
    el(
      "div",
      { id: "advised", class: "stack", "aria-live": "polite" },
      best ? el("ol", {}, bestQuestion(best)) : (notYet(advice) ?? outOfReach(advice)),
      remarks(advice ?? {}),
      others.length > 0 && [el("h2", {}, "Next best"), el("ol", { class: "others" }, others.map(otherQuestion))],
      best && hint("The order is a hunch, from sampled deals."),
    ),
    !isTimeToGamble() && gambleCard(),
    positionDetails(),
    el("div", { class: "row" }, hint("Hunches add who is close to accusing, and when to gamble."), hunchSwitch()),
    state.ui.hunches && rivalsChoice(),
  ];
}

const outOfReach = ({ head_for: room }) =>
  el("p", { class: "card news" }, "No room is in reach.", room && ` Head for the ${room}.`);

function remarks({ note, head_for: headFor }) {
  const { about, roll } = position();
  const anyCard = button("Any card", () => changePosition({ about: null }), { class: "plain" });
  return [
    about && el("div", { class: "row" }, el("p", {}, `Asking so as to settle ${about}.`), anyCard),
    note && el("p", { class: "card waiting" }, worded(note)),
    roll && headFor && isMyTurn() && actions(button("Note where I stop", stopInCorridor)),
  ];
}

const isMyTurn = () => turnNow()?.player === state.notes.game.me;

function stopInCorridor() {
  openBoard(null, (square) => {
    leaveInsertion();
    saveWithoutCards(noSuggestion(state.notes.game.me, square));
  });
}

function askButton(cards, look) {
  const named = cards.join(", ");
  return button("Ask", () => beginMyTurn("suggests", cards), {
    class: look,
    "aria-label": `Ask ${named}`,
    "data-key": `ask ${named}`,
  });
}

const bestQuestion = ({ cards, purpose, details, futile, way }) =>
  el(
    "li",
    { class: "best stack", "data-way": way },
    el("h2", { class: "hand" }, cards.map(cardFace)),
    el("div", { class: "row" }, el("p", {}, purpose), askButton(cards, futile ? null : "primary")),
    hint(details),
  );

const otherQuestion = ({ cards, purpose, details, way }) =>
  el(
    "li",
    { class: "row", "data-way": way },
    folded(el("h3", {}, cards.join(", ")), hint(`${purpose} ${details}`)),
    askButton(cards),
  );
