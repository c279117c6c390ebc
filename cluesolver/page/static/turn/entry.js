// What a draft says: what it still lacks, the event that it would save, and any doubts about it.

import { actorOf, draftOf, seatOf } from "./drafts.js";
import { state } from "../state.js";

const UNHEARD = "?";
const FACT_VERBS = { has: "has", lacks: "doesn't have", has_any: "has one of" };

export const takesOneOfEach = (kind) =>
  kind === "accusation" || (kind === "suggestion" && state.notes.game.questions === "usual");

// {lacks} until it is complete, and then {event, text, label, doubts}.
export function readDraft(kind) {
  const draft = draftOf(kind);
  const actor = actorOf(kind);
  if (!actor) return { lacks: kind === "fact" ? "Choose whose card it is." : "Choose whose turn it is." };
  const cards = namedCards(kind, draft);
  const named = cards.map((card) => card ?? "…").join(", ");
  if (!draft.cards.length && !draft.missed) return { lacks: "Tap the cards." };
  if (cards.includes(undefined)) return { lacks: named };
  const { mostCards, winner } = state.notes.game;
  if (kind === "suggestion" && cards.length > mostCards) return { lacks: `At most ${mostCards} cards can be named.` };
  const entry = { actor, ...{ suggestion, accusation, fact }[kind](draft, actor, cards, named) };
  if (!entry.event || kind === "fact" || seatOf(actor).playing) return entry;
  const over = winner ? `${winner} has won already.` : `${actor} has accused, and has no more turns.`;
  return { ...entry, doubts: [over, ...entry.doubts] };
}

function namedCards(kind, { cards, missed }) {
  const groups = state.notes.game.categories.map((category) => category.cards.filter((card) => cards.includes(card)));
  if (takesOneOfEach(kind)) return groups.map(([card]) => card ?? (missed ? UNHEARD : undefined));
  return [...groups.flat(), ...(missed ? [UNHEARD] : [])];
}

const heldOf = (cards) => cards.filter((card) => state.notes.game.hand?.includes(card));

function fact(draft, holder, cards, named) {
  const kind = draft.ending ?? "has";
  const text = `${holder} ${FACT_VERBS[kind]} ${named}`;
  const held = holder === state.notes.game.me || kind !== "has" ? [] : heldOf(cards);
  const doubts = [
    ...(kind === "has" && cards.length > 1 ? [`This says that ${holder} has all ${cards.length} of these.`] : []),
    ...(held.length ? [`You hold ${held.join(" and ")} yourself.`] : []),
  ];
  return { event: { kind, holder, cards }, text, label: `the note on ${holder}`, actor: null, doubts };
}

function accusation(draft, accuser, cards, named) {
  if (!draft.ending) return { lacks: `${named}: right or wrong?` };
  const held = draft.ending === "right" ? heldOf(cards) : [];
  return {
    event: { kind: "accusation", accuser, cards, correct: draft.ending === "right" },
    text: `${accuser} accuses ${named}: ${draft.ending}`,
    label: `${accuser}'s accusation`,
    accuses: true,
    doubts: held.length ? [`This says that it was right, but you hold ${held.join(" and ")}.`] : [],
  };
}

function suggestion(draft, asker, cards, named) {
  const { order } = state.notes.game;
  const who = (did) => draft.answers.filter((answer) => answer.did === did).map(({ name }) => name);
  const shows = who("shows").map((player) => ({ player, card: cardSeen(player) }));
  const askedSome = order === "chosen" && who("passes").length > 0 && !shows.length;
  const ending = draft.ending ?? (askedSome ? "unknown" : null);
  if (!ending && !shows.length) return { lacks: `${named}: who showed?` };
  const event = {
    kind: "suggestion",
    asker,
    cards,
    shows,
    skips: who("skips"),
    passes: who("passes"),
    someone: ending === "someone",
    rest_unknown: ending === "unknown",
  };
  const answers = [
    ...event.passes.map((name) => `${name} passes`),
    ...event.skips.map((name) => `${name} skips`),
    ...shows.map(({ player, card }) => `${player} shows${card ? ` ${card}` : ""}`),
    { nobody: "nobody shows", someone: "someone shows", unknown: "rest unknown" }[ending],
  ];
  const text = `${asker} suggests ${named}: ${answers.filter(Boolean).join(", ")}`;
  return { event, text, label: `${asker}'s turn`, doubts: doubtsAbout(event) };
}

// The cards that I could have seen this player show: none, unless I asked or showed.
export function cardsInSight(player) {
  const { me, hand } = state.notes.game;
  if (me !== actorOf("suggestion") && me !== player) return [];
  const named = namedCards("suggestion", draftOf("suggestion")).filter((card) => card && card !== UNHEARD);
  return hand ? named.filter((card) => hand.includes(card) === (player === me)) : named;
}

export function cardSeen(player) {
  const { answers, missed } = draftOf("suggestion");
  const possible = cardsInSight(player);
  const chosen = answers.find(({ name }) => name === player)?.card;
  if (possible.includes(chosen)) return chosen;
  return possible.length === 1 && !missed ? possible[0] : null;
}

function doubtsAbout(event) {
  const { me } = state.notes.game;
  const held = heldOf(event.cards);
  const heardAll = !event.cards.includes(UNHEARD);
  const doubts = [];
  for (const { player, card } of event.shows) {
    const possible = cardsInSight(player);
    if (player === me && heardAll && !possible.length) {
      doubts.push("This says that you showed a card, but you hold none of these.");
    } else if (event.asker === me && !card && (heardAll || possible.length)) {
      doubts.push(
        possible.length
          ? `Which card ${player} showed you is not chosen.`
          : `This says that ${player} showed a card, but you hold all of these.`,
      );
    }
  }
  if (held.length && passesOver(event, me)) {
    const claim = event.shows.length ? "you passed" : "nobody showed";
    doubts.push(`This says that ${claim}, but you hold ${held.join(" and ")}.`);
  }
  return doubts;
}

function passesOver(event, me) {
  const { answers, order } = state.notes.game;
  const showers = event.shows.map(({ player }) => player);
  if (event.passes.includes(me)) return true;
  if ([event.asker, ...showers, ...event.skips].includes(me) || event.someone || event.rest_unknown) return false;
  if (!showers.length) return true;
  const { answerers } = seatOf(event.asker);
  return order !== "chosen" && (answers === "all" || answerers.indexOf(me) < answerers.indexOf(showers[0]));
}
