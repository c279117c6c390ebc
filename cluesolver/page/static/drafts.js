// Entries that are not saved yet. Each kind has its own, and all of them end with their game.

import { say, state, update, waitingHere } from "./state.js";

export const KINDS = [
  { value: "suggestion", label: "Suggestion", noun: "turn" },
  { value: "accusation", label: "Accusation", noun: "accusation" },
  { value: "fact", label: "Saw a card", noun: "card" },
  { value: "typed", label: "Type it", noun: "line" },
];

// An answer is {name, did, card}, where `did` is "shows", "passes" or "skips". A player has one.
// `picked` says that the player chose `who`, so that it outlasts the cards.
const EMPTY = { who: null, picked: false, cards: [], missed: false, answers: [], ending: null, text: "", touched: 0 };

function drafts() {
  const owner = JSON.stringify([state.notes.gameId, state.notes.game.holders]);
  return state.ui.drafts?.owner === owner ? state.ui.drafts : { owner, kind: "suggestion" };
}

export const currentKind = () => drafts().kind;
export const draftOf = (kind) => drafts()[kind] ?? EMPTY;
export const isStarted = (draft) =>
  Boolean(draft.cards.length || draft.missed || draft.answers.length || draft.ending || draft.text.trim());

export const seatOf = (name) => state.notes.game.seats.find((seat) => seat.name === name);

// Whose turn it probably is, counting the turns that are still on their way.
export function nextPlayer() {
  const turns = waitingHere().filter((entry) => seatOf(entry.actor));
  if (!turns.length) return state.notes.game.next;
  const accusers = turns.filter((entry) => entry.accuses).map((entry) => entry.actor);
  const { followers, name } = seatOf(turns.at(-1).actor);
  return followers.find((other) => seatOf(other).playing && !accusers.includes(other)) ?? name;
}

// Whose card it was is never guessed.
export const actorOf = (kind) => draftOf(kind).who ?? (kind === "fact" ? null : nextPlayer());

export function chooseKind(kind) {
  update({ drafts: { ...drafts(), kind } });
}

export function setDraft(kind, draft) {
  update({ drafts: { ...drafts(), [kind]: draft } });
}

// The first tap fixes whose entry it is, so that a line added elsewhere cannot change that.
export function editDraft(kind, changes) {
  const draft = { ...draftOf(kind), who: actorOf(kind), touched: Date.now(), ...changes };
  say(null);
  setDraft(kind, isStarted(draft) || draft.picked ? draft : null);
}

export function beginDraft(kind, cards) {
  setDraft(kind, { ...EMPTY, who: state.notes.game.me, cards, touched: Date.now() });
  chooseKind(kind);
  update({ tab: "turn" });
}

// A draft of the very turn that has just arrived from somewhere else is finished.
export function endFinishedDrafts() {
  const turn = state.notes.game?.lastTurn;
  if (!turn) return;
  const draft = draftOf(turn.kind);
  if (draft.who === turn.actor && draft.cards.every((card) => turn.cards.includes(card))) {
    setDraft(turn.kind, null);
  }
}
