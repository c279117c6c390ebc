// Setting a game up, or mending the set-up of one that is under way. Both use the same form.

import { actions, button, field, hint, toggle } from "../controls.js";
import { el } from "../dom.js";
import { invitationIn } from "../invitation.js";
import { closePanels, openPanel } from "../panel.js";
import { change } from "../saving/undo.js";
import { setCoach } from "../sheet/coach.js";
import { isCoached, notice, scratch, state, update, updateScratch } from "../state.js";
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
  title: "",
  coach: false,
  isInvited: false,
  table: 0,
  answers: null,
  order: "clockwise",
  questions: "usual",
};

export const blankFields = () => ({ ...BLANK, edition: suggestedEdition() });

// A seat's `key` stays while its name is retyped, and `me` is such a key.
export function fieldsOf(game) {
  const { seats, me, token, table, answers, order, questions } = game;
  const players = seats.map(({ name, size }) => ({ key: name, name, size }));
  const afresh = { typed: "", hand: [], faceUp: [], title: "", isInvited: false };
  return { ...afresh, players, me, token, table, answers, order, questions, ...deckFields(game) };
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
  editNew({ ...fields, players, coach: isCoached() });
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
    if (!(await openGame("start", { ...request, title: fields.title }))) return;
    setCoach(fields.coach);
    editNew({ hand: [], faceUp: [], title: "", isInvited: false });
  };
  const withMe = form.held.length ? "Start the game" : "Start without my cards";
  return [
    fields.isInvited &&
      el("p", { class: "card good" }, "You are invited to this table. Choose who you are, and tap your cards."),
    el("h2", {}, "The deck"),
    deckForm(fields, editNew, form.deal),
    form.players(),
    form.faceUpCards(),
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

// `typed` is what was there before, if that change was refused. Back keeps what is half mended.
export function editSetup(typed = null) {
  const { game } = state.notes;
  const kept = () => (scratch().mending?.of === game.setupVersion ? scratch().mending : {});
  const fields = () => ({ ...fieldsOf(game), hand: game.hand ?? [], ...kept() });
  const edit = (changes) => updateScratch({ mending: { ...fields(), ...changes, of: game.setupVersion } });
  const forget = () => updateScratch({ mending: null });
  const save = (request) => {
    const was = (index) => game.seats.find(({ name }) => name === fields().players[index].key)?.name;
    const players = request.players.map((seat, index) => ({ ...seat, was: was(index) }));
    const text = `Players: ${players.map(({ name }) => name).join(", ")}`;
    const about = { label: "the change of set-up", text, form: fields() };
    change("mend", { ...request, players, setupVersion: game.setupVersion }, about);
    forget();
    closePanels();
  };
  const deck = { categories: game.categories, answers: game.answers, request: deckRequest(game) };
  if (typed) edit(typed);
  const draw = () => {
    const form = new TableForm(fields(), edit, deck);
    return [
      hint("Every turn keeps its place. Retype a name to change it everywhere."),
      form.players(),
      form.myCards(),
      form.submitButton("Save the set-up", save),
      kept().of && actions(button("Drop these changes", forget, { class: "plain" })),
    ];
  };
  openPanel("Mend the set-up", draw, "tall");
}
