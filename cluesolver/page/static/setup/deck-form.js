// The deck of a set-up: an edition, or one's own cards, which are kept for the next game.

import { actions, button, counted, field, hint, problem, select, toggle } from "../controls.js";
import { el } from "../dom.js";
import { asker } from "../questions.js";
import { shaped, state } from "../state.js";
import { keep } from "../vault.js";

const OWN = "own";
const ROOMS_ON_THE_BOARD = 9;
const MOST_CATEGORIES = 6;
const EMPTY_DECK = { board: false, categories: ["suspects", "weapons", "rooms"].map((name) => ({ name, text: "" })) };

const askEditions = asker("editions");

// The list from the last visit serves until the solver has answered.
function editions() {
  const listed = askEditions({})?.editions;
  if (listed && listed !== state.editions) {
    state.editions = listed;
    keep({ editions: shaped({ list: listed }) });
  }
  return state.editions ?? [];
}

export function suggestedEdition() {
  for (const wanted of navigator.languages) {
    const language = wanted.split("-")[0];
    const found =
      editions().find((each) => each.language === wanted) ?? editions().find((each) => each.language === language);
    if (found) return found.id;
  }
  return "classic";
}

export const deckRequest = ({ edition, categories, board }) =>
  edition
    ? { edition }
    : { board: board ? "classic" : null, categories: categories.map(({ name, cards }) => ({ name, cards })) };

// A game's deck as the fields of the form. Quotes keep the commas in a name.
export function deckFields({ edition, categories, board }) {
  if (edition) return { edition };
  const textOf = (cards) =>
    (cards.some((card) => card.includes(",")) ? cards.map((card) => `"${card}"`) : cards).join(", ");
  return {
    edition: OWN,
    own: { board: Boolean(board), categories: categories.map(({ name, cards }) => ({ name, text: textOf(cards) })) },
  };
}

const cardsIn = (text) =>
  (text.match(/\s*"[^"]*"|[^,;\n]+/g) ?? []).map((card) => card.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean);

// {categories, answers, request}, or null while the editions are unknown.
export function chosenDeck({ edition, own }) {
  if (!editions().length) return null;
  if (edition !== OWN) {
    const { id, categories, answers } = editions().find((each) => each.id === edition) ?? editions()[0];
    return { categories, answers, request: { edition: id } };
  }
  const categories = (own ?? EMPTY_DECK).categories
    .map(({ name, text }) => ({ name: name.trim(), cards: cardsIn(text) }))
    .filter(({ cards }) => cards.length);
  const board = own?.board && categories.at(-1)?.cards.length === ROOMS_ON_THE_BOARD;
  return { categories, answers: "first", request: deckRequest({ categories, board }) };
}

export function deckForm(fields, edit, deal) {
  const groups = [...new Set(editions().map(({ group }) => group))].map((group) => ({
    group,
    options: editions()
      .filter((each) => each.group === group)
      .map(({ id, title }) => [id, title]),
  }));
  const { categories, request } = chosenDeck(fields);
  const total = categories.flatMap(({ cards }) => cards).length;
  const counts = categories.map(({ name, cards }) => `${cards.length} ${name}`).join(", ");
  return [
    select("Edition", [...groups, [OWN, "My own cards…"]], request.edition ?? OWN, (edition) =>
      edit({ edition, answers: null }),
    ),
    fields.edition === OWN ? ownDeck(fields.own ?? EMPTY_DECK, edit, categories) : editionCards(request.edition, edit),
    problem(deal?.fault?.part === "deck" && deal.fault.text),
    fields.edition === OWN &&
      hint(
        total
          ? `${counted(total, "card")}: ${counts}.`
          : "Type the cards of each kind, with commas. The rooms come last.",
      ),
  ];
}

// A box that differs by a card or two starts from its edition.
function editionCards(id, edit) {
  const { categories, board, answers } = editions().find((each) => each.id === id);
  const change = () => edit({ ...deckFields({ categories, board }), answers });
  return el("div", { class: "row" }, hint(categories[0].cards.join(", ")), button("Change cards", change));
}

function ownDeck(own, edit, categories) {
  const change = (changes) => edit({ own: { ...own, ...changes } });
  const part = ({ name, text }, index) => {
    const write = (changes) =>
      change({ categories: own.categories.map((each, at) => (at === index ? { ...each, ...changes } : each)) });
    const cards = cardsIn(text);
    const isRunTogether = cards.length === 1 && cards[0].includes(" ");
    return el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "row" },
        field(`Category ${index + 1}`, name, (value) => write({ name: value }), { placeholder: "Category" }),
        el("span", { class: "hint" }, counted(cards.length, "card")),
      ),
      field(
        `Cards of category ${index + 1}`,
        text,
        (value) => write({ text: value }),
        { placeholder: "Cards, with commas" },
        "textarea",
      ),
      problem(isRunTogether && `“${cards[0]}” is one card. If it is several, put commas between them.`),
    );
  };
  // The last category is the rooms, so a new one goes before it.
  const add = () =>
    change({ categories: [...own.categories.slice(0, -1), { name: "", text: "" }, own.categories.at(-1)] });
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "stack" }, own.categories.map(part)),
    actions(
      button("Add a category", add, { disabled: own.categories.length >= MOST_CATEGORIES }),
      categories.at(-1)?.cards.length === ROOMS_ON_THE_BOARD &&
        toggle("Classic board", own.board, (board) => change({ board })),
    ),
    own.board &&
      hint(
        "For the board, list the rooms in the places of Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall and Study.",
      ),
  );
}
