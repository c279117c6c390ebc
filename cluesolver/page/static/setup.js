// Setting a game up: the deck, the seats, who I am, and my cards.

import { button, byId, chips, el, fill, select, toggled } from "./dom.js";
import { FRESH_GAME, openButton } from "./log.js";
import { asker, change, remember, state, update } from "./store.js";

const CUSTOM = "custom";
const SAMPLE_NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
const RULES = [{ value: "first", label: "First who can" }, { value: "all", label: "Everyone who can" }];
const NEW = {
  edition: "classic", answers: null, players: [], me: null, hand: [], table: "0", name: "", deck: null,
  categories: ["suspects", "weapons", "rooms"].map((name) => ({ name, cards: "" })),
};

const allEditions = asker("editions");
const customDeck = asker("deck");

const form = () => ({ ...NEW, ...state.ui.setup });
const edit = (changes) => update({ setup: { ...form(), ...changes } });
// Typing is remembered without a redraw, which would close a phone's keyboard.
const type = (changes) => remember({ setup: { ...form(), ...changes } });
const titled = (id) => id.replaceAll("-", " ").replace(/\b(uk|\w)/g, (start) => start.toUpperCase());
const numbers = (most) => Array.from({ length: most + 1 }, (_, number) => String(number));

export function drawSetup() {
  const reply = allEditions({});
  if (!reply?.editions) return fill(byId("setup"), el("p", { class: "hint" }, reply?.problem));
  const { edition, players, me, hand, deck, table } = form();
  const chosen = reply.editions.find(({ id }) => id === edition);
  const custom = !chosen && deck && customDeck({ categories: deck });
  const categories = (chosen ?? custom)?.categories ?? [];
  const cards = categories.flatMap((category) => category.cards);
  const answers = form().answers ?? chosen?.answers ?? "first";
  const ids = [...reply.editions.map(({ id }) => id), CUSTOM];
  const begin = (action, payload) => change(action, payload, () => {
    remember({ ...FRESH_GAME, setup: { ...form(), hand: [] } });
    scrollTo(0, 0);
  });
  const held = hand.filter((card) => cards.includes(card));
  const startLabel = me == null ? "Start as an onlooker" : held.length ? "Start the game" : "Start without my cards";
  // A name that was typed but not added is seated first, for the player to look over.
  const start = () => addPlayer(form().name.trim()) || begin("start", {
    edition: chosen?.id, categories: typedDeck(), me, answers, table: Number(table),
    players: players.map(({ name, size }) => ({ name, size: size ? Number(size) : null })),
    hand: held,
  });
  fill(byId("setup"),
    el("div", { class: "chips people" }, button("Try a demo game", () => begin("demo")), openButton("Open a file"),
      !state.notes.blank && button("Back to the game", () => update({ settingUp: false }))),
    el("h2", {}, "1. The deck"),
    chips("Edition", ids.map((value) => ({ value, label: titled(value) })), (id) => id === edition,
      (id) => edit({ edition: id, answers: null }), "cards"),
    !chosen && deckForm(custom?.problem),
    chips("Who shows a card", RULES, (rule) => rule === answers, (rule) => edit({ answers: rule }), "people"),
    el("h2", {}, "2. The players, clockwise"),
    seatList(cards.length), nameForm(),
    el("label", { class: "row" }, el("span", {}, "Cards set aside, held by nobody"),
      select("Cards set aside", numbers(12).map((n) => [n, n]), table, (n) => edit({ table: n }))),
    players.length > 0 && [
      el("h2", {}, "3. Me and my cards"),
      chips("I am", players.map(({ name }) => name), (name) => name === me,
        (name) => edit({ me: name === me ? null : name }), "people"),
    ],
    me != null && categories.map((category) => chips(`My ${category.name}`, category.cards,
      (card) => hand.includes(card), (card) => edit({ hand: toggled(hand, card) }), "cards")),
    el("div", { class: "chips people last" }, button(startLabel, start, { class: "primary", "data-key": "start" })));
}

const typedDeck = () => form().categories
  .map(({ name, cards }) => ({ name, cards: cards.split(/[,\n]/).map((card) => card.trim()).filter(Boolean) }))
  .filter(({ cards }) => cards.length);

function deckForm(problem) {
  const field = (tag, index, key, label) => el(tag, {
    value: form().categories[index][key], placeholder: label, "aria-label": `${label} ${index + 1}`,
    "data-key": `${key} ${index}`,
    oninput: ({ target }) => type({
      categories: form().categories.map((each, i) => (i === index ? { ...each, [key]: target.value } : each)),
    }),
  });
  return el("div", { class: "stack" },
    form().categories.map((_, index) =>
      [field("input", index, "name", "Category"), field("textarea", index, "cards", "Cards, with commas")]),
    problem && el("p", { class: "remark", role: "alert" }, problem),
    el("div", { class: "chips people" },
      button("Add a category", () => edit({ categories: [...form().categories, { name: "", cards: "" }] })),
      button("Use this deck", () => edit({ deck: typedDeck() }), { class: "primary" })));
}

function seatList(cardCount) {
  const { players, me } = form();
  const sizes = [["", "Fair share"], ...numbers(cardCount).map((n) => [n, `${n} cards`])];
  return el("ol", { class: "list" }, players.map((player, seat) => {
    const others = players.filter((other) => other !== player);
    const at = (place, changed) => [...others.slice(0, place), changed, ...others.slice(place)];
    return el("li", { class: "row" }, el("b", {}, player.name),
      select(`Hand size of ${player.name}`, sizes, player.size, (size) => edit({ players: at(seat, { ...player, size }) })),
      button("↑", () => edit({ players: at(seat - 1, player) }),
        { disabled: !seat, "aria-label": `Move ${player.name} earlier`, "data-key": `up ${player.name}` }),
      button("✕", () => edit({ players: others, me: me === player.name ? null : me }),
        { "aria-label": `Remove ${player.name}` }));
  }));
}

const seated = (name) => form().players.some((player) => player.name === name);

function addPlayer(name) {
  if (!name || seated(name)) return false;
  edit({ players: [...form().players, { name, size: "" }], name: "" });
  return true;
}

function nameForm() {
  const onsubmit = (event) => {
    event.preventDefault();
    addPlayer(form().name.trim());
  };
  return [
    el("form", { class: "row", onsubmit },
      el("input", {
        value: form().name, placeholder: "A player's name", "aria-label": "A player's name", "data-key": "name",
        autocomplete: "off", oninput: ({ target }) => type({ name: target.value }),
      }),
      el("button", { "data-key": "add" }, "Add player")),
    chips("Or tap a name", SAMPLE_NAMES.map((value) => ({ value, disabled: seated(value) })), () => null, addPlayer, "people"),
  ];
}
