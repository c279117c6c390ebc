// What to ask, among the rooms in reach.

import { openBoard } from "./board.js";
import { button, chips, hint, problem, select, toggle, toggled, worded } from "../controls.js";
import { el } from "../dom.js";
import { beginDraft } from "../turn/drafts.js";
import { accuseButton } from "../frame/findings.js";
import { gambleCard, hunchSwitch, rivals, rivalsChoice } from "./hunches.js";
import { gameAsker } from "../questions.js";
import { freshAnalysis, scratch, state, updateScratch } from "../state.js";

const CORRIDOR = "corridor";
const ROLLS = Array.from({ length: 12 }, (_, index) => String(index + 1));
const askAdvice = gameAsker("advise");

// A roll and the rooms in reach last one turn, and a place until I next ask. Then I am in that room.
function position() {
  const { turns, myLastQuestion, board } = state.notes.game;
  const kept = scratch().position;
  const asked = myLastQuestion?.turn ?? null;
  const place = kept?.asked === asked ? kept : { from: (board && myLastQuestion?.room) || "", pulled: false };
  const { rooms, roll } = kept?.turns === turns ? kept : { rooms: [], roll: "" };
  return { turns, asked, from: place.from, pulled: place.pulled, rooms, roll };
}

const move = (changes) => updateScratch({ position: { ...position(), ...changes } });
const standAt = (from) => move({ from, rooms: [], roll: "", pulled: false });

export function adviceView() {
  const { me, over, board, categories } = state.notes.game;
  if (!me) return hint("Advice needs to know which player you are. Choose under Log, Set-up.");
  if (over) return el("p", { class: "card" }, over);
  const { rooms } = position();
  const last = categories.at(-1);
  const inReach = chips(
    board ? "Or tap the rooms in reach" : `The ${last.name} in reach`,
    last.cards,
    (room) => rooms.includes(room),
    (room) => move({ rooms: toggled(rooms, room), roll: "" }),
    { class: "cards" },
  );
  return [
    board && placeChoice(last.cards, categories.length > 1 ? categories[0].cards : []),
    inReach,
    el("div", { class: "stack", "aria-live": "polite" }, result()),
    el("div", { class: "row" }, hint("Hunches add who is close to accusing, and when to gamble."), hunchSwitch()),
    state.ui.hunches && rivalsChoice(),
  ];
}

function placeChoice(roomNames, suspects) {
  const { rooms, roll, pulled } = position();
  const from = rooms.length ? "" : position().from;
  const isSquare = from && !roomNames.includes(from) && !suspects.includes(from);
  const places = [
    ["", "Where am I?"],
    ...roomNames.map((room) => [room, room]),
    ...(isSquare ? [[from, `On square ${from}`]] : []),
    [CORRIDOR, "In a corridor…"],
    { group: "Not moved yet", options: suspects.map((name) => [name, `At ${name}'s start`]) },
  ];
  const choose = (place) => {
    if (place === CORRIDOR) openBoard(isSquare ? from : null, standAt);
    else standAt(place);
  };
  return el(
    "div",
    { class: "row place" },
    select("Where I am", places, from, choose),
    select(
      "My roll",
      [["", "No roll"], ...ROLLS.map((n) => [n, `Rolled ${n}`])],
      roll,
      (number) => move({ roll: number }),
      { disabled: !from },
    ),
    roomNames.includes(from) && toggle("Pulled here", pulled, (on) => move({ pulled: on })),
  );
}

function result() {
  const { rooms, from, roll, pulled } = position();
  const analysis = freshAnalysis();
  if (analysis?.audit && !analysis.audit.consistent) return hint("Advice returns once the notes fit.");
  const where = rooms.length || !from ? { room: rooms } : { from, roll: roll || null, pulled };
  const advice = askAdvice({ options: { ...where, rivals: rivals() } });
  if (!advice) return hint("Working it out…");
  if (advice.problem) return problem(advice.problem);
  if (advice.accuse) {
    return el(
      "div",
      { class: "card good stack" },
      el("h2", {}, advice.accuse.join(", ")),
      el("p", {}, "The notes prove it, so accuse."),
      accuseButton(advice.accuse, "Accuse", { class: "primary" }),
    );
  }
  const isOutOfReach = !advice.suggestions.length && !advice.note;
  return [
    advice.note && el("p", { class: "card news" }, worded(advice.note)),
    isOutOfReach &&
      el("p", { class: "card" }, "No room is in reach.", advice.head_for && ` Head for the ${advice.head_for}.`),
    advice.gamble?.worth_it && gambleCard(),
    el("ol", { class: "stack" }, advice.suggestions.map(questionCard)),
    !advice.gamble?.worth_it && gambleCard(),
    hint(`Best first; the order comes from sampled deals. The likeliest envelope has a chance of ${advice.guessText}.`),
  ];
}

function questionCard({ cards, reason, unansweredText }, index) {
  const named = cards.join(", ");
  return el(
    "li",
    { class: "card" },
    el(
      "div",
      { class: "row" },
      el("h2", {}, named),
      button("Ask", () => beginDraft("suggestion", cards), {
        class: index ? null : "primary",
        "aria-label": `Ask ${named}`,
        "data-key": `ask ${named}`,
      }),
    ),
    el("p", {}, reason),
    hint(`Chance that nobody shows: ${unansweredText}`),
  );
}
