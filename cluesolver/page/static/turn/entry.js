// What a draft says: what it still lacks, or else the event to save with any doubts about it.

import { state } from "../state.js";
import { UNHEARD, doubtsAbout } from "./doubts.js";
import { accuser, asker, draftOf, kindOf, turnKind } from "./drafts.js";
import { seatOf, turnAfter } from "./order.js";

export const NOBODY = "nobody";
const WHO = { suggests: "Whose turn is it?", accuses: "Who accuses?", seen: "Whose card is it?" };

// What Card seen can say. Only a verb for `several` cards takes more than one.
export const VERBS = {
  has: { kind: "has", label: "Has this card", says: "has" },
  lacks: { kind: "lacks", label: "Doesn't have it", says: "doesn't have" },
  has_all: { kind: "has", label: "Has all of these", says: "has", several: true },
  has_any: { kind: "has_any", label: "Has one of these", says: "has one of", several: true },
  lacks_all: { kind: "lacks", label: "Has none of these", says: "has none of", several: true },
  hand: { kind: "hand", label: "The whole hand", says: "has only", several: true },
};

export const takesOneOfEach = (form) =>
  form === "accuses" || (form === "suggests" && state.notes.game.questions === "usual");

// {lacks} until it is complete, and then {event, text, label, doubts}, with a turn's `actor` and `turn`.
export function readDraft(form) {
  const draft = draftOf(kindOf(form));
  const actor = { suggests: asker(), accuses: accuser(), seen: draft.who }[form];
  if (!actor) return { lacks: WHO[form] };
  if (!draft.cards.length && !draft.missed) return { lacks: form === "seen" ? "Tap the card." : "Tap the cards." };
  const cards = namedCards(form);
  const named = cards.map((card) => card ?? "…").join(", ");
  if (cards.includes(undefined)) return { lacks: named };
  const entry = { suggests: suggestion, accuses: accusation, seen }[form](draft, actor, cards, named);
  return entry.event ? { ...entry, doubts: doubtsAbout(entry.event, entry.actor) } : entry;
}

export function noSuggestion(player, to = null) {
  const event = { kind: "move", player, to };
  return {
    event,
    text: `${player} moves${to ? ` to ${to}` : ""}`,
    label: `${player}'s turn`,
    actor: player,
    turn: turnAfter(player),
    doubts: doubtsAbout(event, player),
  };
}

function namedCards(form) {
  const { cards, missed } = draftOf(kindOf(form));
  const groups = state.notes.game.categories.map((category) => category.cards.filter((card) => cards.includes(card)));
  if (takesOneOfEach(form)) return groups.map(([card]) => card ?? (missed ? UNHEARD : undefined));
  return [...groups.flat(), ...(missed ? [UNHEARD] : [])];
}

function seen({ verb, viewer }, holder, cards, named) {
  if (holder === NOBODY) {
    return { event: { kind: "nobody_has", cards }, text: `Nobody has ${named}`, label: `the note on ${named}` };
  }
  const { kind, says } = VERBS[verb];
  const event = { kind, holder, cards };
  let text = `${holder} ${says} ${named}`;
  if (isSighting(verb) && (viewer === true || (seatOf(holder) && viewer !== holder))) {
    event.shown_to = viewer;
    text += `, seen by ${viewer === true ? "everyone" : (viewer ?? "nobody else")}`;
  }
  return { event, text, label: `the note on ${holder}` };
}

export const isSighting = (verb) => ["has", "hand"].includes(VERBS[verb].kind);

function accusation({ verdict }, actor, cards, named) {
  if (!verdict) return { lacks: `${named}: right or wrong?` };
  const correct = verdict === "right";
  return {
    event: { kind: "accusation", accuser: actor, cards, correct },
    text: `${actor} accuses ${named}: ${verdict}`,
    label: `${actor}'s accusation`,
    actor,
    turn: turnAfter(actor, { goesOut: !correct, wins: correct }),
  };
}

function suggestion(draft, actor, cards, named) {
  const { mostCards } = state.notes.game;
  if (cards.length > mostCards) return { lacks: `At most ${mostCards} cards can be named.` };
  const answers = draft.answers.filter(({ name }) => name !== actor);
  const who = (did) => answers.filter((answer) => answer.did === did).map(({ name }) => name);
  const shows = who("shows").map((player) => ({ player, card: cardSeen(player) }));
  const ending = endingOf(draft.ending, shows, who("passes"), seatOf(actor).answerers);
  if (!ending && !shows.length) return { lacks: `${named}: who showed?` };
  const event = {
    kind: "suggestion",
    asker: actor,
    cards,
    shows,
    skips: who("skips"),
    passes: who("passes"),
    someone: ending === "someone",
    rest_unknown: ending === "unknown",
  };
  const said = [
    ...event.passes.map((name) => `${name} passes`),
    ...event.skips.map((name) => `${name} skips`),
    ...shows.map(({ player, card }) => `${player} shows${card ? ` ${card}` : ""}`),
    { [NOBODY]: "nobody shows", someone: "someone shows", unknown: "rest unknown" }[ending],
  ];
  return {
    event,
    text: `${actor} suggests ${named}: ${said.filter(Boolean).join(", ")}`,
    label: `${actor}'s turn`,
    actor,
    turn: turnAfter(actor),
  };
}

// How the answers end, saying nothing of a player who was not tapped unless the rules do.
function endingOf(tapped, shows, passes, answerers) {
  if (shows.length) return tapped ? "unknown" : null;
  const askedSome = state.notes.game.order === "chosen" && passes.length > 0;
  if (!askedSome || (tapped && tapped !== NOBODY)) return tapped;
  return passes.length === answerers.length ? NOBODY : "unknown";
}

// The cards that I could have seen this player show: none, unless I asked or showed.
export function cardsInSight(player) {
  const { me, hand } = state.notes.game;
  if (me !== asker() && me !== player) return [];
  const named = namedCards("suggests").filter((card) => card && card !== UNHEARD);
  return hand ? named.filter((card) => hand.includes(card) === (player === me)) : named;
}

export function cardSeen(player) {
  const { answers, missed } = draftOf(turnKind());
  const possible = cardsInSight(player);
  const chosen = answers.find(({ name }) => name === player)?.card;
  if (possible.includes(chosen)) return chosen;
  return possible.length === 1 && !missed ? possible[0] : null;
}
