// Entries that are not saved yet. Each game has one of each kind, and they share nothing.

import { nameNow, say, scratch, state, update, updateScratch, waitingHere } from "../state.js";
import { seatOf, turnNow } from "./order.js";

export const NOUNS = {
  turn: "turn",
  accusation: "accusation",
  forgotten: "forgotten turn",
  forgottenAccusation: "forgotten accusation",
  seen: "note",
  typed: "line",
};

// `picked` says that the player chose `who`. `since` is the game's number of turns when the draft
// was last compared with the notes.
// `naming` is how many renamings the game had had, so that its players follow any later ones.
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
  naming: 0,
};

export const FORMS = { suggests: "Suggestion", accuses: "Accusation", seen: "Card seen", typed: "Type it" };
export const currentForm = () => scratch().form ?? "suggests";
export const chooseForm = (form) => updateScratch({ form });

// The Log's entry that the turn in hand goes before, or null if it goes last.
export function insertion() {
  const entry = scratch().insertion;
  return entry ? { ...entry, due: nameNow(entry.due, entry.naming) } : null;
}

export const turnKind = () => (insertion() ? "forgotten" : "turn");
const accusationKind = () => (insertion() ? "forgottenAccusation" : "accusation");

// The kind of draft that a form shows.
export const kindOf = (form) => ({ suggests: turnKind(), accuses: accusationKind() })[form] ?? form;

export const startedForms = () => Object.keys(FORMS).filter((form) => isStarted(draftOf(kindOf(form))));

// The answers of a player who has left the table since are left out, to be tapped again.
export function draftOf(kind) {
  const draft = { ...EMPTY, ...scratch().drafts?.[kind] };
  const now = (name) => nameNow(name, draft.naming);
  const answers = draft.answers.map((answer) => ({ ...answer, name: now(answer.name) }));
  const players = {
    who: now(draft.who),
    viewer: now(draft.viewer),
    answers: answers.filter(({ name }) => seatOf(name)),
  };
  return { ...draft, ...players, naming: state.notes.renamings.length };
}

export const isStarted = ({ picked, cards, missed, answers, ending, verdict, text }) =>
  Boolean(picked || cards.length || missed || answers.length || ending || verdict || text.trim());

const dueNow = () => (insertion() ? insertion().due : turnNow()?.player);

export function asker() {
  return [draftOf(turnKind()).who, dueNow()].find(seatOf) ?? null;
}

// Null if both the last and the next player may accuse: a wrong guess would put the wrong one out.
export function accuser() {
  const { who } = draftOf(accusationKind());
  if (seatOf(who)) return who;
  const justPlayed = insertion() ? "unknown" : turnNow()?.mayAccuse;
  return !justPlayed || justPlayed === dueNow() ? (dueNow() ?? null) : null;
}

function putDraft(kind, draft) {
  updateScratch({ drafts: { ...scratch().drafts, [kind]: draft } });
}

// A draft that was put aside for another comes back.
export const clearOrRestore = (kind) => putDraft(kind, draftOf(kind).replaced ?? null);
export const dropDraft = (kind) => putDraft(kind, null);

// The first tap fixes whose turn it is, so that a line added elsewhere cannot change that.
export function editDraft(kind, changes) {
  const before = draftOf(kind);
  const who = before.who ?? (kind === turnKind() ? asker() : null);
  const draft = { ...before, who, since: before.since ?? state.notes.game.turns, touched: Date.now(), ...changes };
  say(null);
  putDraft(kind, isStarted(draft) ? draft : { verb: draft.verb, viewer: draft.viewer, naming: draft.naming });
}

// Puts a draft on the screen. The one that was there is put aside, and Undo brings it back.
export function openDraft(form, draft) {
  const kind = kindOf(form);
  const before = draftOf(kind);
  const replaced = isStarted(before) ? { ...before, replaced: null } : null;
  dropDraft(kind);
  editDraft(kind, { ...draft, replaced, since: state.notes.game.turns, touched: Date.now() });
  chooseForm(form);
  update({ tab: "turn" });
}

// Goes back to an entry as it was when it was saved or cleared.
export function reopenDraft({ draft, kind, shownAs = kind, insertion: before = null }) {
  updateScratch({ insertion: before });
  openDraft(shownAs, draft);
}

export function beginMyTurn(form, cards) {
  updateScratch({ insertion: null });
  openDraft(form, { who: state.notes.game.me, picked: true, cards });
}

export function beginForgottenTurn(entry) {
  updateScratch({ insertion: entry });
  [turnKind(), accusationKind()].forEach(dropDraft);
  openDraft("suggests", {});
}

// A draft is finished once its player's turn, or a turn with its cards, was entered another way.
// So is a suggestion with no answer yet, if its cards turn out to have been an accusation.
export function endDraftOf({ actor, cards, accuses }) {
  const hasTheCards = (draft) => draft.cards.length > 1 && draft.cards.every((card) => cards.includes(card));
  const kind = accuses ? "accusation" : "turn";
  if (draftOf(kind).who === actor || hasTheCards(draftOf(kind))) dropDraft(kind);
  const asked = draftOf("turn");
  if (accuses && asked.who === actor && hasTheCards(asked) && !asked.answers.length && !asked.ending) dropDraft("turn");
}

// Ends what belonged to a turn that is over: my place and roll, and a draft that was entered elsewhere.
export function endFinishedDrafts(playedBefore) {
  const { turns, latestTurns } = state.notes.game;
  // A turn that was put in further up adds to the count, but leaves the last one as it was.
  const isSameTurn = JSON.stringify(latestTurns.at(-1)) === JSON.stringify(playedBefore);
  if (!isSameTurn && scratch().position) updateScratch({ position: null });
  const isFromHere = ({ actor }) => waitingHere().some((entry) => entry.actor === actor);
  for (const kind of ["turn", "accusation"]) {
    const draft = draftOf(kind);
    if (!isStarted(draft) || draft.since === turns) continue;
    putDraft(kind, { ...draft, since: turns });
    if (turns < draft.since || isSameTurn) continue;
    const added = latestTurns.slice(draft.since - turns);
    added.filter((turn) => !isFromHere(turn) && turn.accuses === (kind === "accusation")).forEach(endDraftOf);
  }
}
