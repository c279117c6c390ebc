// Setting a game up, or mending the set-up of one that is under way. Both use the same form.

import { actions, button, chips, counted, folded, hint, labelled, problem, select, toggled } from "../controls.js";
import { chosenDeck, deckFields, deckForm, deckRequest, suggestedEdition } from "./deck-form.js";
import { el } from "../dom.js";
import { attemptReport, isBusy, openGame, otherBeginnings } from "./games.js";
import { closePanels, openPanel } from "../panel.js";
import { asker } from "../questions.js";
import { seatForm, seatTyped } from "./seat-form.js";
import { redraw, state, update } from "../state.js";
import { change } from "../saving/undo.js";

const RULES = {
  answers: ["Who shows a card", { first: "The first who can", all: "Everyone who can" }],
  order: [
    "Who answers next",
    { clockwise: "Clockwise", counterclockwise: "Counter\u00adclockwise", chosen: "The asker chooses" },
  ],
  questions: ["A suggestion names", { usual: "One of each kind", any: "Any cards" }],
};
const BLANK = {
  edition: null,
  own: null,
  players: [],
  typed: "",
  me: null,
  hand: [],
  table: 0,
  answers: null,
  order: "clockwise",
  questions: "usual",
};

const askDeal = asker("deal");

// A seat's `key` stays while its name is retyped, and `me` is such a key.
function fieldsOf(game) {
  const { seats, me, table, answers, order, questions } = game;
  const players = seats.map(({ name, size }) => ({ key: name, name, size }));
  return { players, typed: "", me, hand: [], table, answers, order, questions, ...deckFields(game) };
}

const newFields = () => ({ ...BLANK, edition: suggestedEdition(), ...state.ui.setup });
const editNew = (changes) => update({ setup: { ...newFields(), ...changes } });

export function newGame() {
  openPanel("New game", setupView, "tall");
}

// Who is dealt the extra cards changes from game to game, so unequal sizes are not kept.
export function playAgain() {
  const fields = fieldsOf(state.notes.game);
  const isEven = fields.players.every(({ size }) => size === fields.players[0].size);
  editNew({ ...fields, players: fields.players.map((seat) => ({ ...seat, size: isEven ? seat.size : null })) });
  newGame();
}

export function acceptInvitation(game) {
  editNew(fieldsOf(game));
  if (state.notes?.name) newGame();
}

export function setupView() {
  const fields = newFields();
  const deck = chosenDeck(fields);
  if (!deck) return null;
  const start = async (request) => {
    if (await openGame("start", request)) editNew({ hand: [] });
  };
  return [
    !state.notes?.game && actions(otherBeginnings()),
    el("h2", {}, "The deck"),
    deckForm(fields, editNew),
    tableForm(
      fields,
      editNew,
      deck,
      (held) => {
        if (fields.me === null) return "Start as an onlooker";
        return held.length ? "Start the game" : "Start without my cards";
      },
      start,
    ),
    attemptReport(),
  ];
}

// `form` is what was typed before, if that change was refused.
export function editSetup(form = {}) {
  const { game } = state.notes;
  let fields = { ...fieldsOf(game), hand: game.hand ?? [], ...form };
  const edit = (changes) => {
    fields = { ...fields, ...changes };
    redraw();
  };
  const save = (request) => {
    const was = (index) => game.seats.find(({ name }) => name === fields.players[index].key)?.name;
    const players = request.players.map((seat, index) => ({ ...seat, was: was(index) }));
    const text = `Players: ${players.map(({ name }) => name).join(", ")}`;
    const about = { label: "the change of set-up", text, form: fields };
    change("mend", { ...request, players, setupVersion: game.setupVersion }, about);
    closePanels();
  };
  const deck = { categories: game.categories, answers: game.answers, request: deckRequest(game) };
  openPanel(
    "Mend the set-up",
    () => [
      hint("Every turn keeps its place. Retype a name to change it everywhere."),
      tableForm(fields, edit, deck, () => "Save the set-up", save),
    ],
    "tall",
  );
}

function tableForm(fields, edit, deck, submitLabel, submit) {
  const cards = deck.categories.flatMap((category) => category.cards);
  const seat = fields.players.findIndex(({ key }) => key === fields.me);
  const held = seat < 0 ? [] : fields.hand.filter((card) => cards.includes(card));
  const rules = { answers: fields.answers ?? deck.answers, order: fields.order, questions: fields.questions };
  const players = fields.players.map(({ name, size }) => ({ name: name.trim(), size }));
  const request = { ...deck.request, ...rules, players, table: fields.table };
  const deal = players.length > 1 && cards.length ? askDeal(request) : null;
  const sizes = deal?.sizes?.[seat];
  const isWrongCount = sizes && held.length > 0 && (held.length < sizes[0] || held.length > sizes[1]);
  const objection = (deal?.mayPass ? null : deal?.problem) ?? (isWrongCount ? countText(held, sizes) : null);
  // A name that was typed but not added is seated first, for the player to look over.
  const send = () =>
    fields.typed.trim() ? seatTyped(fields, edit) : submit({ ...request, me: players[seat]?.name, hand: held });
  const isReady = !objection && players.length > 1 && !isBusy();
  return [
    el("h2", {}, `The players, clockwise (${players.length})`),
    seatForm(fields, edit, cards.length, deal?.sizes),
    rulesForm(fields, edit, rules, cards.length),
    players.length > 0 && el("h2", {}, "Me and my cards"),
    players.length > 0 &&
      chips(
        "I am",
        fields.players.map(({ key, name }) => ({ value: key, label: name || "…" })),
        (key) => key === fields.me,
        (key) => edit({ me: key === fields.me ? null : key }),
        { class: "people" },
      ),
    el(
      "div",
      { class: "stack" },
      seat >= 0 &&
        deck.categories.map((category) =>
          chips(
            `My ${category.name}`,
            category.cards,
            (card) => held.includes(card),
            (card) => edit({ hand: toggled(held, card) }),
            { class: "cards" },
          ),
        ),
    ),
    el("div", { class: "verdict" }, problem(objection) || hint(seat < 0 ? "" : countText(held, sizes))),
    actions(
      button(submitLabel(held), send, {
        class: "primary",
        "data-key": "submit",
        disabled: !isReady && !fields.typed.trim(),
      }),
    ),
  ];
}

function countText(held, sizes) {
  const chosen = `${counted(held.length, "card")} chosen`;
  return sizes ? `${chosen}; you hold ${[...new Set(sizes)].join(" or ")}.` : `${chosen}.`;
}

function rulesForm(fields, edit, rules, cardCount) {
  const amounts = Array.from({ length: Math.max(cardCount, fields.table + 1) }, (_, n) => [String(n), String(n)]);
  const unusual = Object.entries(RULES)
    .filter(([rule, [, names]]) => rules[rule] !== Object.keys(names)[0])
    .map(([rule, [, names]]) => names[rules[rule]]);
  if (fields.table) unusual.push(`${counted(fields.table, "card")} set aside`);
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
      labelled(
        "Cards set aside, held by nobody",
        select("Cards set aside", amounts, String(fields.table), (amount) => edit({ table: Number(amount) })),
      ),
    ),
  );
}
