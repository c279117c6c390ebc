// The game's pieces: a card is a rectangle, a suspect has its colour, and a player is round.

import { el } from "./dom.js";
import { state } from "./state.js";

export function colourOf(card, categories = state.notes.game.categories) {
  const [suspects] = categories;
  return suspects.colours?.[suspects.cards.indexOf(card)] ?? null;
}

// The colour is a second cue: the name always stands beside it.
export const pawn = (colour) => colour && el("i", { class: "pawn", "data-colour": colour });

// An option for `chips`.
export function cardOption(card, categories = state.notes.game.categories, look = "") {
  const kind = categories.findIndex(({ cards }) => cards.includes(card));
  const family = kind === categories.length - 1 ? "room" : kind === 0 ? "suspect" : "thing";
  const words = card.split(/[ -]/);
  const colour = colourOf(card, categories);
  return {
    value: card,
    class: `playing-card ${family} ${look}`,
    "data-colour": colour,
    "--letters": Math.max(...words.map((word) => word.length)) + (colour ? 1 : 0), // for its stripe
    "--words": words.length,
  };
}

// A card that is shown, and is not there to be tapped.
export function cardFace(card) {
  const { value, ...look } = cardOption(card);
  return el("span", look, `${value} `);
}

export const nameOf = (holder) => (holder === state.notes.game.me ? "Me" : holder);
export const whose = (player) => (player === state.notes.game.me ? "my" : `${player}'s`);

// An option for `chips`, with a word below the name if there is more to say.
export const playerOption = (name, detail = null, attributes = {}) => ({
  value: name,
  label: [el("span", {}, nameOf(name)), detail && el("small", {}, ` ${detail}`)],
  ...attributes,
});
