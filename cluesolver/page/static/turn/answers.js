// How a suggestion was answered, an accusation judged, or a card seen.

import { actions, button, chips, hint } from "../controls.js";
import { el } from "../dom.js";
import { actorOf, draftOf, editDraft, seatOf } from "./drafts.js";
import { cardSeen, cardsInSight } from "./entry.js";
import { closePanel, openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { nameOf, state } from "../state.js";

const KIND = "suggestion";
const VERDICTS = [
  { value: "wrong", label: "Wrong" },
  { value: "right", label: "Right" },
];
const FACTS = [
  { value: "has", label: "Has" },
  { value: "lacks", label: "Doesn't have" },
  { value: "has_any", label: "Has one of" },
];
const DEEDS = [
  { value: "shows", label: "Showed" },
  { value: "passes", label: "Passed" },
  { value: "skips", label: "No answer" },
];
const ENDINGS = [
  { value: "someone", label: "I missed who showed" },
  { value: "unknown", label: "The rest is unknown" },
];
const NOBODY = 1;
const OTHER = 2;

const askWhatToShow = gameAsker("show");
const answerOf = (name) => draftOf(KIND).answers.find((answer) => answer.name === name);
const answerers = () => seatOf(actorOf(KIND) ?? state.notes.game.next).answerers;

export function answerRow(kind) {
  const { ending } = draftOf(kind);
  const choose = (value) => editDraft(kind, { ending: value });
  if (kind === "accusation") return chips("It was", VERDICTS, (value) => value === ending, choose, { class: "people" });
  if (kind === "fact") return chips("They", FACTS, (value) => value === (ending ?? "has"), choose, { class: "people" });
  return whoShowed(ending);
}

function whoShowed(ending) {
  const chosen = state.notes.game.order === "chosen";
  const players = answerers().map((name) => {
    const answer = answerOf(name);
    const detail = { shows: cardSeen(name), passes: "passed", skips: "no answer" }[answer?.did];
    const label = [nameOf(name), detail && el("small", {}, ` ${detail}`)];
    return { value: name, label, class: answer?.did, disabled: !actorOf(KIND), "data-twice": chosen };
  });
  const other = { someone: "Missed who", unknown: "Unknown" }[ending];
  const options = [
    ...players,
    { value: NOBODY, label: "Nobody", class: "ending" },
    { value: OTHER, label: other ?? "Other…", class: "ending unheard" },
  ];
  const isChosen = (value) => {
    if (value === NOBODY) return ending === "nobody";
    return value === OTHER ? Boolean(other) : answerOf(value)?.did === "shows";
  };
  const choose = (value) => {
    if (value === NOBODY) return end("nobody");
    if (value === OTHER) return openPanel("The answers", otherAnswers);
    const did = answerOf(value)?.did;
    if (chosen && did) return answer(value, did === "shows" ? "passes" : null);
    return answer(value, did === "shows" ? null : "shows");
  };
  return chips(chosen ? "Who showed (tap again for a pass)" : "Who showed", options, isChosen, choose, {
    class: "people",
  });
}

// Gives a player this answer in place of any other, and drops what cannot stand beside it.
function answer(name, did) {
  const { answers, ending } = draftOf(KIND);
  const endsRound = did === "shows" && state.notes.game.answers === "first";
  const others = answers.filter((other) => other.name !== name && !(endsRound && other.did === "shows"));
  editDraft(KIND, {
    answers: did ? [...others, { name, did, card: null }] : others,
    ending: did === "shows" && ending !== "unknown" ? null : ending,
  });
}

function end(value) {
  const { answers, ending } = draftOf(KIND);
  const kept = value === "unknown" ? answers : answers.filter(({ did }) => did !== "shows");
  editDraft(KIND, { answers: kept, ending: ending === value ? null : value });
}

function otherAnswers() {
  const row = (name) =>
    chips(
      nameOf(name),
      DEEDS,
      (did) => answerOf(name)?.did === did,
      (did) => answer(name, answerOf(name)?.did === did ? null : did),
    );
  return [
    chips("Not all of it was heard", ENDINGS, (value) => draftOf(KIND).ending === value, end),
    answerers().map(row),
    hint("A player who is passed over needs no tap, unless you missed the rest or the asker chooses whom to ask."),
    actions(button("Done", closePanel, { class: "primary" })),
  ];
}

// The cards to choose from for the show that was tapped last, if I saw it and it could be several.
export function cardChoice() {
  const { answers, missed } = draftOf(KIND);
  const show = answers.findLast(({ name, did }) => did === "shows" && cardsInSight(name).length > (missed ? 0 : 1));
  if (!show) return null;
  const choose = (card) =>
    editDraft(KIND, {
      answers: answers.map((each) => (each === show ? { ...each, card: each.card === card ? null : card } : each)),
    });
  return chips(
    `Which card did ${show.name} show?`,
    cardsInSight(show.name),
    (card) => cardSeen(show.name) === card,
    choose,
    { class: "untitled which" },
  );
}

// Which of my cards to show, once a rival's suggestion names more than one of them.
export function showingTip() {
  const { me, categories, questions } = state.notes.game;
  const { cards, missed } = draftOf(KIND);
  const asker = actorOf(KIND);
  const isWhole = missed || questions === "any" || cards.length === categories.length;
  if (!me || !asker || asker === me || !isWhole || !state.notes.game.hand || !cardsInSight(me).length) return null;
  const reply = askWhatToShow({ options: { asker, card: cards } });
  return reply?.card ? `If it comes to you, show ${reply.card}. ${reply.reason}` : null;
}
