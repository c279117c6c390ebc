// A link that carries a table's set-up in its fragment, which browsers do not send anywhere.

import { deckRequest } from "./setup/deck-form.js";

const MARK = "#invite=";
const FORMAT = 1;

// Only what everyone at the table knows is picked out.
export function invitationLink({ edition, categories, board, seats, table, faceUp, answers, order, questions }) {
  const deck = deckRequest({ edition, categories, board });
  const players = seats.map(({ name, size }) => ({ name, size }));
  const text = JSON.stringify({ format: FORMAT, ...deck, players, table, faceUp, answers, order, questions });
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return new URL(".", location.href).href + MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// The set-up in a link, shaped like a game's; {problem} if it is damaged; or null if it has none.
export function invitationIn(link) {
  if (!link.includes(MARK)) return null;
  const base64 = link.split(MARK)[1].split(/\s/)[0].replaceAll("-", "+").replaceAll("_", "/");
  try {
    const given = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
    if (given.format !== FORMAT) return { problem: "That invitation is from a newer version. Update the app first." };
    return {
      edition: given.edition ? String(given.edition) : null,
      categories: (given.categories ?? []).map(({ name, cards }) => ({ name: String(name), cards: cards.map(String) })),
      board: Boolean(given.board),
      seats: given.players.map(({ name, size }) => ({
        name: String(name),
        size: Number.isInteger(size) ? size : null,
      })),
      me: null,
      table: Number(given.table) || 0,
      faceUp: (given.faceUp ?? []).map(String),
      answers: String(given.answers),
      order: String(given.order),
      questions: String(given.questions),
    };
  } catch {
    return { problem: "That invitation link is damaged. Ask for it again." };
  }
}
