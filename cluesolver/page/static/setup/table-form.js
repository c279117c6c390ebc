// The form for who plays, by which rules, and what I hold.

import { actions, button, chips, counted, folded, hint, labelled, problem, select, toggled } from "../controls.js";
import { el } from "../dom.js";
import { cardOption } from "../pieces.js";
import { isBusy } from "./opening.js";
import { dealOf, seatForm, seatTyped } from "./seat-form.js";

const RULES = {
  answers: ["Who shows a card", { first: "The first who can", all: "Everyone who can" }],
  order: [
    "Who answers next",
    { clockwise: "Clockwise", counterclockwise: "Counter\u00adclockwise", chosen: "The asker chooses" },
  ],
  questions: ["A suggestion names", { usual: "One of each kind", any: "Any cards" }],
};

export const meChoice = (fields, edit) =>
  fields.players.length > 0 &&
  chips(
    "I am",
    fields.players.map(({ key, name }) => ({ value: key, label: name || "…" })),
    (key) => key === fields.me,
    (key) => edit({ me: key === fields.me ? null : key }),
    { class: "people" },
  );

// The parts of the form, as its fields stand. Each fault shows beside the part that has it.
export class TableForm {
  constructor(fields, edit, deck) {
    Object.assign(this, { fields, edit, deck });
    this.cards = deck.categories.flatMap((category) => category.cards);
    this.seat = fields.players.findIndex(({ key }) => key === fields.me);
    this.faceUp = fields.faceUp.filter((card) => this.cards.includes(card));
    this.held = fields.hand.filter(
      (card) => this.seat >= 0 && this.cards.includes(card) && !this.faceUp.includes(card),
    );
    this.rules = { answers: fields.answers ?? deck.answers, order: fields.order, questions: fields.questions };
    const players = fields.players.map(({ name, size }) => ({ name: name.trim(), size }));
    // `faceUpDue` cards lay open in the last game. A new deal turns up others, which must be tapped.
    this.untapped = Math.max(fields.faceUpDue - this.faceUp.length, 0);
    const table = fields.table + this.faceUp.length + this.untapped;
    this.request = { ...deck.request, ...this.rules, players, table, faceUp: this.faceUp };
    this.deal = dealOf(this.request, this.cards.length);
    this.sizes = this.deal?.sizes?.[this.seat];
    const [least, most] = this.sizes ?? [0, Infinity];
    this.isWrongCount = this.held.length > 0 && (this.held.length < least || this.held.length > most);
  }

  players() {
    const { fields, edit, cards } = this;
    return [
      el("h2", {}, `The players, in turn order (${fields.players.length})`),
      seatForm(fields, edit, cards.length, this.deal),
    ];
  }

  houseRules() {
    return rulesForm(this.edit, this.rules);
  }

  setAside() {
    const choose = (card) => this.edit({ faceUp: toggled(this.faceUp, card) });
    const rows = this.#cardRows("Face-up", this.faceUp, choose);
    const { table } = this.fields;
    if (this.fields.faceUpDue) return [el("h2", {}, "Face-up cards"), this.#stillToTap(), rows, this.#faceDown()];
    const title = `Face-up cards: ${this.faceUp.join(", ") || "none"}. Face down: ${table || "none"}`;
    return folded(title, el("div", { class: "stack" }, this.#faceDown(), rows));
  }

  myCards() {
    const { fields, edit, held, sizes } = this;
    const isSeated = this.seat >= 0;
    const choose = (card) => edit({ hand: toggled(held, card) });
    return [
      fields.players.length > 0 && el("h2", {}, "Me and my cards"),
      meChoice(fields, edit),
      el("div", { class: "stack" }, isSeated && this.#cardRows("My", held, choose)),
      el("div", { class: "verdict" }, isSeated && (this.isWrongCount ? problem : hint)(countText(held, sizes))),
      isSeated && this.#tokens().length > 0 && this.#tokenChoice(),
    ];
  }

  // The request that sets this table up.
  whole() {
    const token = this.#tokens().includes(this.fields.token) ? this.fields.token : null;
    return { ...this.request, me: this.request.players[this.seat]?.name, hand: this.held, token };
  }

  submitButton(label, submit) {
    const { fields, edit, request, deal } = this;
    // A name that was typed but not added is seated first, for the player to look over.
    const send = () => (fields.typed.trim() ? seatTyped(fields, edit) : submit(this.whole()));
    const isFaulty = Boolean(deal?.fault || this.untapped);
    const isReady = request.players.length > 1 && !isFaulty && !this.isWrongCount && !isBusy();
    const attributes = { class: "primary", "data-key": "submit", disabled: !isReady && !fields.typed.trim() };
    return [isFaulty && hint("Something above needs mending first."), actions(button(label, send, attributes))];
  }

  #faceDown() {
    const amounts = Array.from({ length: Math.max(this.cards.length, this.fields.table + 1) }, (_, n) => [
      String(n),
      String(n),
    ]);
    const choose = (amount) => this.edit({ table: Number(amount) });
    return labelled("Set aside face down", select("Cards set aside", amounts, String(this.fields.table), choose));
  }

  #stillToTap() {
    const text = `Last time, ${counted(this.fields.faceUpDue, "card")} lay face up. Tap this deal's.`;
    const enough = button("There are no more", () => this.edit({ faceUpDue: 0 }), { disabled: !this.untapped });
    return el("div", { class: "row" }, hint(text), enough);
  }

  #tokens() {
    return this.deck.categories.length > 1 ? this.deck.categories[0].cards : [];
  }

  #tokenChoice() {
    const options = [["", "Not said"], ...this.#tokens().map((name) => [name, name])];
    const choose = (token) => this.edit({ token });
    return labelled(
      "My token, so that advice knows where I stand",
      select("My token", options, this.fields.token ?? "", choose),
    );
  }

  #cardRows(whose, chosen, choose) {
    const { categories } = this.deck;
    return categories.map(({ name, cards }) => {
      const options = cards.map((card) => cardOption(card, categories));
      return chips(`${whose} ${name}`, options, (card) => chosen.includes(card), choose, { class: "cards" });
    });
  }
}

function countText(held, sizes) {
  const chosen = `${counted(held.length, "card")} chosen`;
  return sizes ? `${chosen}; you hold ${[...new Set(sizes)].join(" or ")}.` : `${chosen}.`;
}

function rulesForm(edit, rules) {
  const unusual = Object.entries(RULES)
    .filter(([rule, [, names]]) => rules[rule] !== Object.keys(names)[0])
    .map(([rule, [, names]]) => names[rules[rule]]);
  return folded(
    `House rules: ${unusual.join("; ").toLowerCase() || "none"}`,
    el(
      "div",
      { class: "stack" },
      Object.entries(RULES).map(([rule, [title, names]]) =>
        chips(
          title,
          Object.entries(names).map(([value, label]) => ({ value, label })),
          (value) => value === rules[rule],
          (value) => edit({ [rule]: value }),
        ),
      ),
    ),
  );
}
