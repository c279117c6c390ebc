// How a suggestion was answered, and which card was shown.

import { actions, button, chips, hint } from "../controls.js";
import { closePanel, openPanel } from "../panel.js";
import { cardOption, nameOf, playerOption } from "../pieces.js";
import { gameAsker } from "../questions.js";
import { state } from "../state.js";
import { asker, currentForm, draftOf, editDraft, turnKind } from "./drafts.js";
import { NOBODY, cardSeen, cardsInSight } from "./entry.js";
import { seatOf } from "./order.js";

const ANSWERS = [
  { value: "shows", label: "Showed" },
  { value: "passes", label: "Passed" },
  { value: "skips", label: "No answer" },
];
const ENDINGS = [
  { value: "someone", label: "I missed who showed" },
  { value: "unknown", label: "The rest is unknown" },
];
// Not text, since a player may have any name.
const NO_ONE = 1;
const OTHER = 2;

const askWhatToShow = gameAsker("show");
const draft = () => draftOf(turnKind());
const answerOf = (name) => draft().answers.find((answer) => answer.name === name);
const answerers = () => seatOf(asker() ?? state.notes.game.seats[0].name).answerers;
const did = (answer) => (name) => answerOf(name)?.did === answer;
const flip = (answer) => (name) => setAnswer(name, did(answer)(name) ? null : answer);

// Where the asker chooses whom to ask, a show implies no pass, so passes have their own row.
export function answerRows() {
  const passed = answerers().map((name) => playerOption(name));
  return [
    state.notes.game.order === "chosen" &&
      chips("Who passed", passed, did("passes"), flip("passes"), { class: "people" }),
    whoShowed(),
  ];
}

function whoShowed() {
  const { ending } = draft();
  const players = answerers().map((name) => {
    const answer = answerOf(name)?.did;
    const detail = { shows: cardSeen(name), passes: "passed", skips: "no answer" }[answer];
    return playerOption(name, detail, { class: answer, disabled: !asker() });
  });
  const other = { someone: "Missed who", unknown: "Unknown" }[ending];
  const options = [
    ...players,
    { value: NO_ONE, label: "Nobody" },
    { value: OTHER, label: other ?? "Other…", class: "unheard" },
  ];
  const isChosen = (value) => {
    if (value === NO_ONE) return ending === NOBODY;
    return value === OTHER ? Boolean(other) : did("shows")(value);
  };
  const choose = (value) => {
    if (value === NO_ONE) end(NOBODY);
    else if (value === OTHER) openPanel("The answers", otherAnswers);
    else flip("shows")(value);
  };
  return chips("Who showed", options, isChosen, choose, { class: "people" });
}

// Whether an ending says that no known player showed. Where several may show, I may have missed just one.
const rulesOutShows = (ending) => ending === NOBODY || (ending === "someone" && state.notes.game.oneShow);

// Gives a player this answer in place of any other, and drops what cannot stand beside it.
function setAnswer(name, answer) {
  const { answers, ending } = draft();
  const isTheShow = answer === "shows" && state.notes.game.oneShow;
  const others = answers.filter((each) => each.name !== name && !(isTheShow && each.did === "shows"));
  editDraft(turnKind(), {
    answers: answer ? [...others, { name, did: answer, card: null }] : others,
    ending: answer === "shows" && rulesOutShows(ending) ? null : ending,
  });
}

function end(value) {
  const { answers, ending } = draft();
  const kept = rulesOutShows(value) ? answers.filter((each) => each.did !== "shows") : answers;
  editDraft(turnKind(), { answers: kept, ending: ending === value ? null : value });
}

function otherAnswers() {
  const row = (name) =>
    chips(
      nameOf(name),
      ANSWERS,
      (answer) => did(answer)(name),
      (answer) => flip(answer)(name),
    );
  return [
    chips("Not all of it was heard", ENDINGS, (value) => draft().ending === value, end),
    answerers().map(row),
    hint("A player who is passed over needs no tap, unless you missed the rest."),
    actions(button("Done", closePanel, { class: "primary" })),
  ];
}

// A row for each show that I saw, if it could be of several cards.
export function cardChoices() {
  const { answers, missed } = draft();
  const isOpen = ({ name }) => did("shows")(name) && cardsInSight(name).length > (missed ? 0 : 1);
  return answers.filter(isOpen).map(({ name }) => {
    const choose = (card) => {
      const seen = { name, did: "shows", card: cardSeen(name) === card ? null : card };
      editDraft(turnKind(), { answers: answers.map((each) => (each.name === name ? seen : each)) });
    };
    return chips(
      `${name === state.notes.game.me ? "I" : name} showed`,
      cardsInSight(name).map((card) => cardOption(card)),
      (card) => cardSeen(name) === card,
      choose,
      { class: "which" },
    );
  });
}

// Which of my cards to show, as {card, reason}, once a rival's suggestion names one of them.
export function showingTip() {
  const { me, hand, categories, questions } = state.notes.game;
  const { cards, missed } = draft();
  const isWhole = missed || questions === "any" || cards.length === categories.length;
  const isAskedOfMe = hand && asker() && asker() !== me && turnKind() === "turn";
  if (currentForm() !== "suggests" || !isWhole || !isAskedOfMe || !cardsInSight(me).length) return null;
  const reply = askWhatToShow({ options: { asker: asker(), card: cards } });
  return reply?.card ? reply : null;
}
