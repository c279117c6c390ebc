// Entries that are not saved yet. Each game has one of each kind, and a turn may be a suggestion
// or an accusation, so its cards stay when that changes.

import { say, scratch, state, update, updateScratch, waitingHere } from "../state.js";
import { seatOf, turnNow } from "./order.js";

export const NOUNS = { turn: "turn", forgotten: "forgotten turn", seen: "note", typed: "line" };

// `picked` says that the player chose `who`. `since` is the game's number of turns when the draft
// was last compared with the notes.
// An answer is {name, did, card}, where `did` is "shows", "passes" or "skips". A player has one.
const EMPTY = {
  who: null,
  picked: false,
  cards: [],
  missed: false,
  answers: [],
  ending: null,
  verdict: null,
  verb: "has",
  viewer: true,
  text: "",
  touched: 0,
};

// "suggests", "accuses", "seen" or "typed".
export const currentForm = () => scratch().form ?? "suggests";
export const chooseForm = (form) => updateScratch({ form });

// The Log's entry that the turn in hand goes before, or null if it goes last.
export const insertion = () => scratch().insertion ?? null;
export const turnKind = () => (insertion() ? "forgotten" : "turn");

// The answers of a player who has left the table since are left out, to be tapped again.
export function draftOf(kind) {
  const draft = { ...EMPTY, ...scratch().drafts?.[kind] };
  return { ...draft, answers: draft.answers.filter(({ name }) => seatOf(name)) };
}

export const isStarted = ({ picked, cards, missed, answers, ending, verdict, text }) =>
  Boolean(picked || cards.length || missed || answers.length || ending || verdict || text.trim());

const dueNow = () => (insertion() ? insertion().due : turnNow()?.player);

export function asker() {
  return [draftOf(turnKind()).who, dueNow()].find(seatOf) ?? null;
}

// Null if both the last and the next player may accuse: a wrong guess would put the wrong one out.
export function accuser() {
  const { picked } = draftOf(turnKind());
  const justPlayed = insertion() ? "unknown" : turnNow()?.mayAccuse;
  return picked || !justPlayed || justPlayed === asker() ? asker() : null;
}

function putDraft(kind, draft) {
  updateScratch({ drafts: { ...scratch().drafts, [kind]: draft } });
}

// A draft that Ask or Accuse had put aside comes back.
export const clearOrRestore = (kind) => putDraft(kind, draftOf(kind).replaced ?? null);
export const dropDraft = (kind) => putDraft(kind, null);

// The first tap fixes whose turn it is, so that a line added elsewhere cannot change that.
export function editDraft(kind, changes) {
  const before = draftOf(kind);
  const who = before.who ?? (kind === turnKind() ? asker() : null);
  const draft = { ...before, who, since: before.since ?? state.notes.game.turns, touched: Date.now(), ...changes };
  say(null);
  putDraft(kind, isStarted(draft) ? draft : { verb: draft.verb, viewer: draft.viewer });
}

// Puts a draft on the screen in place of the one of its kind.
export function openDraft(kind, draft, form) {
  dropDraft(kind);
  editDraft(kind, { ...draft, since: state.notes.game.turns, touched: Date.now() });
  chooseForm(form ?? (kind === "seen" || kind === "typed" ? kind : "suggests"));
  update({ tab: "turn" });
}

export function beginMyTurn(form, cards) {
  updateScratch({ insertion: null });
  const before = draftOf("turn");
  const replaced = isStarted(before) ? { ...before, replaced: null } : null;
  openDraft("turn", { who: state.notes.game.me, picked: true, cards, replaced }, form);
}

export function beginForgottenTurn(entry) {
  updateScratch({ insertion: entry });
  openDraft("forgotten", {});
}

// A draft is finished once its player's turn, or a turn with its cards, was entered another way.
export function endDraftOf({ actor, cards }) {
  const draft = draftOf("turn");
  const isSame = draft.cards.length > 1 && draft.cards.every((card) => cards.includes(card));
  if (draft.who === actor || isSame) dropDraft("turn");
}

// Drops a draft whose turn was entered elsewhere. A turn that was saved from here does not count,
// since its player may go on to accuse.
export function endFinishedDrafts(playedBefore) {
  const { turns, latestTurns } = state.notes.game;
  const draft = draftOf("turn");
  if (!isStarted(draft) || draft.since === turns) return;
  putDraft("turn", { ...draft, since: turns });
  // A turn that was put in further up adds to the count, but leaves the last one as it was.
  if (turns < draft.since || JSON.stringify(latestTurns.at(-1)) === JSON.stringify(playedBefore)) return;
  const isFromHere = ({ actor }) => waitingHere().some((entry) => entry.actor === actor);
  const added = latestTurns.slice(draft.since - turns);
  added.filter((turn) => !isFromHere(turn)).forEach(endDraftOf);
}
