// How the table stands, counting the entries that are still on their way to the notes.

import { state, waitingHere } from "../state.js";

export const seatOf = (name) => state.notes.game.seats.find((seat) => seat.name === name);

// The notes' own `turn`, or that of the last waiting entry. Null while it cannot be told.
export function turnNow() {
  const waiting = waitingHere().findLast((entry) => "turn" in entry);
  return waiting ? waiting.turn : state.notes.game.turn;
}

// What `turnNow` will be after a player's turn. Python has listed who follows them.
export function turnAfter(player, { goesOut = false, wins = false } = {}) {
  const before = turnNow() ?? state.notes.game.turn;
  const out = goesOut ? [...before.out, player] : before.out;
  const next = seatOf(player).followers.find((name) => !out.includes(name)) ?? null;
  const winner = before.winner ?? (wins ? player : null);
  return { player: winner ? null : next, mayAccuse: goesOut || winner ? null : player, out, winner };
}

export function turnWithout(player) {
  const before = turnNow() ?? state.notes.game.turn;
  const after = turnAfter(player, { goesOut: true });
  return before.player === player ? after : { ...before, out: after.out };
}

export const mayIAccuse = () => [turnNow()?.player, turnNow()?.mayAccuse].includes(state.notes.game.me);
