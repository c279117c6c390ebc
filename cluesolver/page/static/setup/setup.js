// Setting a game up, or mending the set-up of one that is under way. Both use the same form.

import { actions, button, field, hint, toggle } from "../controls.js";
import { el } from "../dom.js";
import { invitationIn } from "../invitation.js";
import { closePanels, openPanel } from "../panel.js";
import { change } from "../saving/undo.js";
import { isCoached, nameNow, notice, scratch, state, update, updateScratch, waitingHere } from "../state.js";
import { chosenDeck, deckFields, deckForm, deckRequest, suggestedEdition } from "./deck-form.js";
import { attemptReport, openGame } from "./opening.js";
import { TableForm } from "./table-form.js";

const BLANK = {
  edition: null,
  own: null,
  players: [],
  typed: "",
  me: null,
  token: null,
  hand: [],
  faceUp: [],
  faceUpDue: 0,
  title: "",
  coach: false,
  isInvited: false,
  table: 0, // the cards that lie face down
  answers: null,
  order: "clockwise",
  questions: "usual",
};

export const blankFields = () => ({ ...BLANK, edition: suggestedEdition() });

// A seat's `key` stays while its name is retyped, and `me` is such a key.
function fieldsOf(game) {
  const { seats, me, namedToken: token = null, faceUp, answers, order, questions } = game;
  const players = seats.map(({ name, size }) => ({ key: name, name, size }));
  const afresh = { typed: "", hand: [], faceUpDue: 0, title: "", isInvited: false };
  const table = Math.max(game.table - faceUp.length, 0);
  return { ...afresh, players, me, token, table, faceUp, answers, order, questions, ...deckFields(game) };
}

const newFields = () => ({ ...blankFields(), ...state.ui.setup });
const editNew = (changes) => update({ setup: { ...newFields(), ...changes } });

export function newGame() {
  openPanel("New game", setupView, "tall");
}

// Who is dealt the extra cards changes from game to game, so unequal sizes are not kept.
export function playAgain() {
  const fields = fieldsOf(state.notes.game);
  const isEven = fields.players.every(({ size }) => size === fields.players[0].size);
  const players = fields.players.map((seat) => ({ ...seat, size: isEven ? seat.size : null }));
  editNew({ ...fields, players, faceUp: [], faceUpDue: fields.faceUp.length, coach: isCoached() });
  newGame();
}

export function acceptInvitation(game) {
  editNew({ ...fieldsOf(game), isInvited: true });
  closePanels();
  if (state.notes?.name) newGame();
}

export function followInvitation() {
  const invitation = invitationIn(location.hash);
  if (!invitation) return;
  history.replaceState(history.state, "", location.pathname);
  const dismiss = { label: "Dismiss", run: () => notice("invitation", null) };
  if (invitation.problem) notice("invitation", { text: invitation.problem, bad: true, action: dismiss });
  else acceptInvitation(invitation);
}

export function setupView() {
  const fields = newFields();
  const deck = chosenDeck(fields);
  if (!deck) return null;
  const form = new TableForm(fields, editNew, deck);
  const start = async (request) => {
    if (!(await openGame("start", { ...request, title: fields.title, coach: fields.coach }))) return;
    editNew({ hand: [], faceUp: [], faceUpDue: request.faceUp.length, title: "", isInvited: false });
  };
  const withMe = form.held.length ? "Start the game" : "Start without my cards";
  return [
    fields.isInvited &&
      el("p", { class: "card good" }, "You are invited to this table. Choose who you are, and tap your cards."),
    el("h2", {}, "The deck"),
    deckForm(fields, editNew, form.deal),
    form.players(),
    form.houseRules(),
    form.setAside(),
    form.myCards(),
    el("h2", {}, "This game"),
    field("A name for the game", fields.title, (title) => editNew({ title }), { placeholder: "A name (optional)" }),
    el(
      "div",
      { class: "row" },
      hint("With the coach, you make the marks yourself, and nothing is given away until you ask."),
      toggle("Coach", fields.coach, (coach) => editNew({ coach })),
    ),
    form.submitButton(fields.me === null ? "Start as an onlooker" : withMe, start),
    attemptReport(),
  ];
}

// Only the fields that the player touches are kept, through Back too. The others show the notes, with
// any waiting changes. `refused` has the fields of a change that was not saved.
export function editSetup(refused = null) {
  const { game, renamings } = state.notes;
  const naming = renamings.length;
  const stored = { ...fieldsOf(game), hand: game.hand ?? [] };
  const waiting = waitingHere().filter(({ action }) => action === "mend");
  const waitingFields = waiting.map((entry) => underPresentNames({ changes: entry.form, naming: entry.naming }));
  const shown = Object.assign({}, stored, ...waitingFields);
  let changes = underPresentNames(refused ?? scratch().setupChanges);
  const replace = (all) => {
    changes = all;
    updateScratch({ setupChanges: Object.keys(all).length ? { changes, naming } : null });
  };
  const edit = (more) => replace({ ...changes, ...more });
  const deck = { categories: game.categories, answers: game.answers, request: deckRequest(game) };
  const requestFor = (fields) => {
    const request = new TableForm(fields, edit, deck).whole();
    const was = (index) => game.seats.find(({ name }) => name === fields.players[index].key)?.name;
    return { ...request, players: request.players.map((seat, index) => ({ ...seat, was: was(index) })) };
  };
  const save = () => {
    const wanted = requestFor({ ...shown, ...changes });
    const seen = [requestFor(stored), ...waiting.map(({ payload }) => ({ ...payload, seen: null }))];
    const text = `Players: ${wanted.players.map(({ name }) => name).join(", ")}`;
    change("mend", { ...wanted, seen }, { label: "the change of set-up", text, form: changes, naming });
    replace({});
    closePanels();
  };
  const draw = () => {
    const form = new TableForm({ ...shown, ...changes }, edit, deck);
    return [
      hint("Every turn keeps its place. Retype a name to change it everywhere."),
      form.players(),
      form.houseRules(),
      form.setAside(),
      form.myCards(),
      form.submitButton("Save the set-up", save),
      Object.keys(changes).length > 0 && actions(button("Drop these changes", () => replace({}), { class: "plain" })),
    ];
  };
  replace(changes);
  openPanel("Mend the set-up", draw, "tall");
}

// A seat's key is the name that the notes had for it.
function underPresentNames(kept) {
  const changes = { ...kept?.changes };
  const now = (key) => nameNow(key, kept.naming);
  const followed = ({ key, name, size }) => ({ key: now(key), name: name === key ? now(key) : name, size });
  changes.players &&= changes.players.map(followed);
  changes.me &&= now(changes.me);
  return changes;
}
