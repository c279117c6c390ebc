// What speaks against an entry, from the cards that I have seen for myself. Nothing is deduced, so
// Save need not wait for the engine, and a coached player learns nothing.

import { state, waitingHere } from "../state.js";
import { insertion } from "./drafts.js";
import { seatOf, turnNow } from "./order.js";

export const UNHEARD = "?";

const heldOf = (cards) => cards.filter((card) => state.notes.game.hand?.includes(card));

export function doubtsAbout(event, actor = null) {
  const answers = event.kind === "suggestion" ? answerDoubts(event) : [];
  return [...turnDoubts(actor), ...answers, ...placeDoubts(event)];
}

function turnDoubts(player) {
  const { winner, out } = turnNow() ?? state.notes.game.turn;
  if (!player || insertion()) return [];
  if (winner) return [`${winner} has won already.`];
  return out.includes(player) ? [`${player} is out, and has no more turns.`] : [];
}

// Where an event puts cards, each as {holder, card}.
function placings({ kind, holder, cards, shows, correct }) {
  if (kind === "suggestion")
    return shows.filter(({ card }) => card).map(({ player, card }) => ({ holder: player, card }));
  if (kind === "accusation" && correct) return cards.map((card) => ({ holder: "Envelope", card }));
  return kind === "has" || kind === "hand" ? cards.map((card) => ({ holder, card })) : [];
}

function placeDoubts(event) {
  const waiting = waitingHere().flatMap(({ payload }) => (payload.event ? placings(payload.event) : []));
  const placed = placings(event);
  const seen = [...state.notes.game.told.filter(({ mark }) => mark === "must"), ...waiting];
  if (event.kind === "nobody_has") {
    const inHands = seen.filter(({ holder, card }) => seatOf(holder) && event.cards.includes(card));
    return inHands.slice(0, 1).map((each) => `This says that nobody has it, but ${whereItIs(each)}.`);
  }
  return placed.flatMap((each, index) => {
    const other = [...seen, ...placed.slice(0, index)].find(
      ({ holder, card }) => card === each.card && holder !== each.holder,
    );
    const claim = event.kind === "accusation" ? "it was right" : whereItIs(each);
    return other ? [`This says that ${claim}, but ${whereItIs(other)}.`] : [];
  });
}

function whereItIs({ holder, card }) {
  if (holder === state.notes.game.me) return `you hold ${card}`;
  if (seatOf(holder)) return `${holder} has ${card}`;
  return `${card} is ${holder === "Envelope" ? "in the envelope" : "on the table"}`;
}

function answerDoubts(event) {
  const { order } = state.notes.game;
  const held = heldOf(event.cards);
  const doubts = event.shows.map((show) => showDoubt(event, show)).filter(Boolean);
  if (held.length && saysThatIPassed(event)) {
    const claim = event.shows.length || event.rest_unknown ? "you passed" : "nobody showed";
    doubts.push(`This says that ${claim}, but you hold ${held.join(" and ")}.`);
  }
  if (order === "chosen" && !(event.shows.length || event.passes.length || event.someone || event.rest_unknown)) {
    doubts.push("This says that everyone was asked, and passed. If only some were asked, tap them under Who passed.");
  }
  return doubts;
}

function showDoubt({ asker, cards }, { player, card }) {
  const { me, hand } = state.notes.game;
  const heard = cards.filter((each) => each !== UNHEARD);
  const heardAll = heard.length === cards.length;
  const held = heldOf(heard);
  if (player === me) {
    return hand && heardAll && !held.length && "This says that you showed a card, but you hold none of these.";
  }
  if (asker !== me || card) return null;
  if (held.length < heard.length) return `Which card ${player} showed you is not chosen.`;
  return heardAll && `This says that ${player} showed a card, but you hold all of these.`;
}

function saysThatIPassed({ asker, shows, passes, skips, someone, rest_unknown }) {
  const { me } = state.notes.game;
  const { answerers, showersAfterMe } = seatOf(asker);
  if (passes.includes(me)) return true;
  if (!answerers.includes(me) || skips.includes(me) || someone || rest_unknown) return false;
  return shows.every(({ player }) => showersAfterMe.includes(player));
}
