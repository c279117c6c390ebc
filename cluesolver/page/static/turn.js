// Entering a turn by taps. The last tap saves it.

import { button, byId, chips, el, fill, toggled } from "./dom.js";
import { asker, change, nameOf, remember, state, update } from "./store.js";

const MODES = [
  { value: "suggest", label: "Suggestion" },
  { value: "accuse", label: "Accusation" },
  { value: "fact", label: "Saw a card" },
];
const UNHEARD = { value: "?", class: "unheard" };
const EMPTY = { mode: "suggest", who: null, cards: [], shows: [], skips: [], skipping: false, choosing: null };

const possibleAnswers = asker("answers");
const cardToShow = asker("show");

// A remembered entry counts only in the game that it was started in.
function draft() {
  const { holders, categories, next } = state.notes.game;
  const owner = JSON.stringify([holders, categories]);
  const entry = state.ui.draft?.owner === owner ? state.ui.draft : { ...EMPTY, owner };
  return { ...entry, actor: entry.who ?? next };
}

const edit = (changes) => update({ draft: { ...draft(), ...changes } });
// The first tap fixes the asker, so that a line added elsewhere cannot change who it is.
const editQuestion = (changes) => edit({ who: draft().actor, shows: [], skips: [], choosing: null, ...changes });

function save(kind, shows = []) {
  const { actor, cards, skips } = draft();
  const event = { kind, who: actor, cards: cards.filter(Boolean), shows, skips };
  change("add", { event }, () => {
    remember({ draft: null });
    scrollTo(0, 0);
  });
}

export function drawTurn() {
  const { game } = state.notes;
  const { mode, who, actor, cards } = draft();
  const heard = cards.map((card) => (card === UNHEARD.value ? null : card));
  const people = mode === "fact" ? game.holders : game.players;
  const titles = { suggest: "Who asks", accuse: "Who accuses", fact: "Whose card" };
  fill(byId("entry"),
    chips(titles[mode], people.map((value) => ({ value, label: nameOf(value) })),
      (name) => name === actor, (name) => editQuestion({ who: name }), "people"),
    game.categories.map((category, place) => cardChips(category, place)),
    chips("Kind of entry", MODES, (value) => value === mode,
      (value) => edit({ ...EMPTY, mode: value, who: game.players.includes(who) ? who : null, cards: heard }),
      "segments"));

  const chosen = cards.filter(Boolean).length;
  const ready = mode === "fact" ? chosen > 0 : chosen === game.categories.length;
  const panels = { suggest: answerPanel, accuse: verdictPanel, fact: factPanel };
  const outcome = byId("outcome");
  const hadButtons = outcome.querySelector("button");
  const byKeyboard = byId("turn").querySelector("button:focus-visible");
  fill(outcome, ready && el("div", { class: "panel" }, panels[mode]()));
  if (byKeyboard) leadKeyboard(!hadButtons && mode !== "fact");
}

// Moves the keyboard on to the answers when they appear, and back to the cards after saving.
function leadKeyboard(panelIsNew) {
  const answer = byId("outcome").querySelector("button:enabled");
  const lost = document.activeElement === document.body;
  if (lost || (answer && panelIsNew)) (answer ?? byId("entry").querySelector(".cards button")).focus();
}

function cardChips(category, place) {
  const { mode, cards } = draft();
  const { hand, categories } = state.notes.game;
  const options = category.cards.map((value) => ({ value, class: hand.includes(value) ? "mine" : null }));
  const unheard = { ...UNHEARD, label: "Didn't hear", "aria-label": `Didn't hear the ${category.singular}` };
  const choose = (card) => editQuestion({
    cards: categories.map((_, i) => (i !== place ? cards[i] : cards[i] === card ? null : card)),
  });
  return chips(category.name, mode === "fact" ? options : [...options, unheard],
    (card) => cards[place] === card, choose, "cards");
}

const summary = () => el("p", { class: "news" }, `${draft().actor}: ${draft().cards.filter(Boolean).join(", ")}`);

function verdictPanel() {
  return [summary(), el("div", { class: "chips people" },
    button("Wrong", () => save("wrong")), button("Right", () => save("right")))];
}

function factPanel() {
  return [summary(), el("div", { class: "chips people" },
    button("Has", () => save("has")), button("Doesn't have", () => save("lacks")))];
}

function answerPanel() {
  const { actor, cards, choosing } = draft();
  const answers = possibleAnswers({ asker: actor, cards });
  if (!answers || answers.problem) return [summary(), el("p", { class: "hint" }, answers?.problem ?? "…")];
  const advice = answers.iAnswer ? cardToShow({ asker: [actor], card: cards }) : null;
  const tip = advice?.card && el("p", { class: "tip", role: "status" },
    el("b", {}, `If it comes to you, show ${advice.card}. `), advice.reason);
  const shower = answers.players.find(({ name }) => name === choosing);
  return [summary(), tip, shower ? whichCard(shower, answers) : whoShowed(answers)];
}

function addShow(name, card, answers) {
  const shows = [...draft().shows, { name, card }];
  if (answers.several) edit({ shows, choosing: null });
  else save("suggests", shows);
}

function whichCard(shower, answers) {
  const options = [...shower.cards, { value: "", label: "Didn't see", class: "unheard" }];
  return [
    chips(`Which card did ${shower.name} show?`, options, () => null,
      (card) => addShow(shower.name, card || null, answers), "people"),
    button("Back", () => edit({ choosing: null }), { class: "plain" }),
  ];
}

function whoShowed(answers) {
  const { shows, skips, skipping } = draft();
  const shown = (name) => shows.find((show) => show.name === name);
  const choose = (name) => {
    const { cards } = answers.players.find((player) => player.name === name);
    if (shown(name)) edit({ shows: shows.filter((show) => show.name !== name) });
    else if (cards.length > 1) edit({ choosing: name });
    else addShow(name, cards[0] ?? null, answers);
  };
  const options = answers.players.map(({ name }) => ({
    value: name,
    label: shown(name)?.card ? `${name}: ${shown(name).card}` : nameOf(name),
    disabled: skips.includes(name),
  }));
  const names = answers.players.map(({ name }) => name);
  return [
    (skipping || skips.length > 0) && chips("Who gave no answer?", names, (name) => skips.includes(name),
      (name) => edit({ skips: toggled(skips, name) }), "people"),
    chips("Who showed?", options, (name) => (answers.several ? Boolean(shown(name)) : null), choose, "people"),
    el("div", { class: "chips people" },
      button(shows.length ? "Nobody else" : "Nobody", () => save("suggests", shows), { class: shows.length ? "primary" : null }),
      !shows.length && button("Missed who", () => save("someone"), { class: "unheard" }),
      !skipping && button("Someone skipped", () => edit({ skipping: true }), { class: "unheard" })),
  ];
}

export function startSuggestion(cards) {
  edit({ ...EMPTY, who: state.notes.game.me, cards });
  update({ tab: "turn" });
  scrollTo(0, 0);
}
