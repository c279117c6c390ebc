// Entries that are not saved yet. Each kind has its own, and each game its own of those.

import { say, scratch, state, update, updateScratch, waitingHere } from "../state.js";

export const KINDS = [
  { value: "suggestion", label: "Suggestion", noun: "turn" },
  { value: "accusation", label: "Accusation", noun: "accusation" },
  { value: "fact", label: "Saw a card", noun: "note" },
  { value: "typed", label: "Type it", noun: "line" },
];

// `picked` says that the player chose `who`, and `since` how many turns there were by then.
// An answer is {name, did, card}, where `did` is "shows", "passes" or "skips". A player has one.
const EMPTY = { who: null, picked: false, cards: [], missed: false, answers: [], ending: null, text: "", touched: 0 };

export const currentKind = () => scratch().kind ?? "suggestion";
export const seatOf = (name) => state.notes.game.seats.find((seat) => seat.name === name);

// The answers of a player who has been renamed since are left out, to be tapped again.
export function draftOf(kind) {
  const draft = scratch()[kind] ?? EMPTY;
  return { ...draft, answers: draft.answers.filter(({ name }) => seatOf(name)) };
}

export const isStarted = ({ picked, cards, missed, answers, ending, text }) =>
  Boolean(picked || cards.length || missed || answers.length || ending || text.trim());

// Whose turn it probably is, counting what is still on its way. Null while that cannot be told.
export function nextPlayer() {
  const out = new Set();
  let { next } = state.notes.game;
  for (const entry of waitingHere()) {
    if ("next" in entry) next = entry.next;
    if (!seatOf(entry.actor)) continue;
    if (entry.accuses) out.add(entry.actor);
    next = seatOf(entry.actor).followers.find((name) => seatOf(name).playing && !out.has(name)) ?? entry.actor;
  }
  return next;
}

// Whose card it was is never guessed.
export function actorOf(kind) {
  const who = draftOf(kind).who ?? (kind === "fact" ? null : nextPlayer());
  return state.notes.game.holders.includes(who) ? who : null;
}

export function chooseKind(kind) {
  updateScratch({ kind });
}

export function dropDraft(kind) {
  updateScratch({ [kind]: null });
}

// The first tap fixes whose entry it is, so that a line added elsewhere cannot change that.
export function editDraft(kind, changes) {
  const since = state.notes.game.turns + waitingHere().filter((entry) => entry.actor).length;
  const draft = { since, ...draftOf(kind), who: actorOf(kind), touched: Date.now(), ...changes };
  say(null);
  updateScratch({ [kind]: isStarted(draft) ? draft : null });
}

// Puts a draft on the screen in place of the one of its kind.
export function openDraft(kind, { who, picked, cards, missed, answers, ending, text }) {
  dropDraft(kind);
  editDraft(kind, { who, picked, cards, missed, answers, ending, text });
  chooseKind(kind);
  update({ tab: "turn" });
}

export function beginDraft(kind, cards) {
  openDraft(kind, { ...EMPTY, who: state.notes.game.me, cards });
}

// A draft is finished once its player's turn, or a turn with its cards, was entered another way.
export function endDraftOf(turn) {
  const { who, cards } = draftOf(turn.kind);
  if (who === turn.actor || (cards.length > 1 && cards.every((card) => turn.cards.includes(card)))) {
    dropDraft(turn.kind);
  }
}

export function endFinishedDrafts() {
  const { turns, latestTurns } = state.notes.game;
  latestTurns.forEach((turn, index) => {
    const number = turns - latestTurns.length + index;
    if (number >= draftOf(turn.kind).since) endDraftOf(turn);
  });
}
