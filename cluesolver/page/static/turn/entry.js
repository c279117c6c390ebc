// What a draft says: what it still lacks, or else the event to save with any doubts about it.

import { state } from "../state.js";
import { accuser, asker, draftOf, turnKind } from "./drafts.js";
import { seatOf, turnAfter, turnNow } from "./order.js";

const UNHEARD = "?";
export const NOBODY = "nobody";
const WHO = { suggests: "Whose turn is it?", accuses: "Who accuses?", seen: "Whose card is it?" };
const VERBS = {
  has: "has",
  lacks: "doesn't have",
  has_any: "has one of",
  hand: "has only",
};

export const takesOneOfEach = (form) =>
  form === "accuses" || (form === "suggests" && state.notes.game.questions === "usual");
export const kindOf = (form) => (form === "seen" ? "seen" : turnKind());

// {lacks} until it is complete, and then {event, text, label, doubts}, with a turn's `actor` and `turn`.
export function readDraft(form) {
  const draft = draftOf(kindOf(form));
  const actor = { suggests: asker(), accuses: accuser(), seen: draft.who }[form];
  if (!actor) return { lacks: WHO[form] };
  if (!draft.cards.length && !draft.missed) return { lacks: "Tap the cards." };
  const cards = namedCards(form);
  const named = cards.map((card) => card ?? "…").join(", ");
  if (cards.includes(undefined)) return { lacks: named };
  const entry = { suggests: suggestion, accuses: accusation, seen }[form](draft, actor, cards, named);
  return entry.actor ? { ...entry, doubts: [...turnDoubts(actor), ...entry.doubts] } : entry;
}

export function noSuggestion(player, to = null) {
  return {
    event: { kind: "move", player, to },
    text: `${player} moves${to ? ` to ${to}` : ""}`,
    label: `${player}'s turn`,
    actor: player,
    turn: turnAfter(player),
    doubts: turnDoubts(player),
  };
}

function turnDoubts(player) {
  const { winner, out } = turnNow() ?? state.notes.game.turn;
  if (turnKind() === "forgotten") return [];
  if (winner) return [`${winner} has won already.`];
  return out.includes(player) ? [`${player} is out, and has no more turns.`] : [];
}

function namedCards(form) {
  const { cards, missed } = draftOf(kindOf(form));
  const groups = state.notes.game.categories.map((category) => category.cards.filter((card) => cards.includes(card)));
  if (takesOneOfEach(form)) return groups.map(([card]) => card ?? (missed ? UNHEARD : undefined));
  return [...groups.flat(), ...(missed ? [UNHEARD] : [])];
}

const heldOf = (cards) => cards.filter((card) => state.notes.game.hand?.includes(card));

function seen({ verb, viewer }, holder, cards, named) {
  const { me } = state.notes.game;
  const held = holder === me || verb === "lacks" || verb === "has_any" ? [] : heldOf(cards);
  const doubts = held.length ? [`You hold ${held.join(" and ")} yourself.`] : [];
  if (holder === NOBODY) {
    const event = { kind: "nobody_has", cards };
    return { event, text: `Nobody has ${named}`, label: `the note on ${named}`, doubts };
  }
  if (verb === "has" && cards.length > 1) {
    doubts.push(`This says that ${holder} has all ${cards.length} of these.`);
  }
  const event = { kind: verb, holder, cards };
  let text = `${holder} ${VERBS[verb]} ${named}`;
  if ((verb === "has" || verb === "hand") && (viewer === true || (seatOf(holder) && viewer !== holder))) {
    event.shown_to = viewer;
    text += `, seen by ${viewer === true ? "everyone" : (viewer ?? "nobody else")}`;
  }
  return { event, text, label: `the note on ${holder}`, doubts };
}

function accusation({ verdict }, actor, cards, named) {
  if (!verdict) return { lacks: `${named}: right or wrong?` };
  const correct = verdict === "right";
  const held = correct ? heldOf(cards) : [];
  return {
    event: { kind: "accusation", accuser: actor, cards, correct },
    text: `${actor} accuses ${named}: ${verdict}`,
    label: `${actor}'s accusation`,
    actor,
    turn: turnAfter(actor, { goesOut: !correct, wins: correct }),
    doubts: held.length ? [`This says that it was right, but you hold ${held.join(" and ")}.`] : [],
  };
}

function suggestion(draft, actor, cards, named) {
  const { order, mostCards } = state.notes.game;
  if (cards.length > mostCards) return { lacks: `At most ${mostCards} cards can be named.` };
  const answers = draft.answers.filter(({ name }) => name !== actor);
  const who = (did) => answers.filter((answer) => answer.did === did).map(({ name }) => name);
  const shows = who("shows").map((player) => ({ player, card: cardSeen(player) }));
  const askedSome = order === "chosen" && who("passes").length > 0 && !shows.length;
  const askedAll = who("passes").length === seatOf(actor).answerers.length;
  const ending = draft.ending ?? (askedSome ? (askedAll ? NOBODY : "unknown") : null);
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
    doubts: doubtsAbout(event),
  };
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

function doubtsAbout(event) {
  const { me } = state.notes.game;
  const held = heldOf(event.cards);
  const heardAll = !event.cards.includes(UNHEARD);
  const doubts = [];
  for (const { player, card } of event.shows) {
    const possible = cardsInSight(player);
    if (player === me && heardAll && !possible.length) {
      doubts.push("This says that you showed a card, but you hold none of these.");
    } else if (event.asker === me && !card && possible.length) {
      doubts.push(`Which card ${player} showed you is not chosen.`);
    } else if (event.asker === me && !card && heardAll) {
      doubts.push(`This says that ${player} showed a card, but you hold all of these.`);
    }
  }
  if (held.length && saysThatIPassed(event)) {
    const claim = event.shows.length ? "you passed" : "nobody showed";
    doubts.push(`This says that ${claim}, but you hold ${held.join(" and ")}.`);
  }
  return doubts;
}

function saysThatIPassed({ asker: name, shows, passes, skips, someone, rest_unknown }) {
  const { me } = state.notes.game;
  const { answerers, showersAfterMe } = seatOf(name);
  if (passes.includes(me)) return true;
  if (!answerers.includes(me) || skips.includes(me) || someone || rest_unknown) return false;
  return shows.every(({ player }) => showersAfterMe.includes(player));
}
