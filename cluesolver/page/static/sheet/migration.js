// Version 0.1 kept the coach, its marks and one sheet with the screen's settings. They move into
// the notes: a game's when it is opened, and the sheet as a game of its own.

import { post } from "../saving/outbox.js";
import { chosenDeck } from "../setup/deck-form.js";
import { playable, scratch, state, update, updateScratch } from "../state.js";
import { sheetRequest } from "./own-sheet.js";

const NO_GAME = { game: null, gameId: null };

export function migrateMarks() {
  if (playable() && (scratch().coach || scratch().marks?.length)) migrateCoach(scratch());
  if (state.ui.sheet?.marks?.length) migrateSheet(state.ui.sheet);
}

function migrateCoach({ coach, marks = [] }) {
  const { holders, categories } = state.notes.game;
  const strokes = strokesOf(marks, (name) => holders.includes(name) && name, categories);
  if (coach) post("coach", { on: true, undoable: false }, { label: "the coach", text: "", quiet: true });
  post("mark", { strokes, undoable: false }, { label: "your pencil marks", text: "", quiet: true });
  updateScratch({ coach: null, marks: null, earlierMarks: null });
}

// A sheet's marks were kept by the key of their seat.
function migrateSheet({ fields, marks }) {
  const deck = chosenDeck(fields);
  if (!deck) return;
  const others = fields.table ? ["Table", "Envelope"] : ["Envelope"];
  const nameOf = (key) => fields.players.find((seat) => seat.key === key)?.name.trim() ?? (others.includes(key) && key);
  const request = { ...sheetRequest(fields, deck), strokes: strokesOf(marks, nameOf, deck.categories) };
  post("start-sheet", request, { label: "your sheet", text: "", quiet: true }, NO_GAME);
  update({ sheet: { fields } });
}

// Marks for a player or a card that had left the game were not drawn, and are left out.
function strokesOf(marks, nameOf, categories) {
  return marks
    .filter(({ holder, card }) => nameOf(holder) && categories.some(({ cards }) => cards.includes(card)))
    .flatMap(({ holder, card, mark, shows }) =>
      [mark, ...shows].filter(Boolean).map((pen) => ({ holder: nameOf(holder), card, pen: String(pen) })),
    );
}
