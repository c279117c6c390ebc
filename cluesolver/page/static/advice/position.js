// Where I stand and what I rolled. What I pick here lasts until the next turn is entered, and
// the library decides the rest from the notes.

import { button, chips, folded, hint, select, stack, toggle, toggled } from "../controls.js";
import { el } from "../dom.js";
import { cardOption } from "../pieces.js";
import { scratch, state, update, updateScratch } from "../state.js";
import { openBoard } from "./board.js";

const NOTHING_PICKED = { from: null, roll: null, pulled: false, rooms: [], about: null };
const CORRIDOR = "corridor";
const DICE = [
  ["2", "Two dice"],
  ["1", "One die"],
];

const dice = () => state.ui.dice ?? 2;
const roomNames = () => state.notes.game.categories.at(-1).cards;

export const position = () => ({ ...NOTHING_PICKED, ...scratch().position });
export const changePosition = (changes) => updateScratch({ position: { ...position(), ...changes } });
const standAt = (place) => changePosition({ from: place || null, rooms: [], pulled: false });

export function positionOptions() {
  const { rooms, from, roll, pulled, about } = position();
  return place() ? { from, roll, pulled, dice: dice(), about } : { room: rooms, about };
}

// The place that the advice is from, or "".
function place() {
  const { placeIsSure, turn } = state.notes.game;
  const { from, rooms } = position();
  return rooms.length ? "" : (from ?? (placeIsSure ? turn.place : ""));
}

const wasPulled = () => (position().from ? position().pulled : state.notes.game.turn.pulled);

export function positionLine() {
  const { board, turn } = state.notes.game;
  if (!board) return null;
  // Without my token, the notes cannot tell whether a suggestion has pulled me away since.
  const lastNoted = !place() && !position().rooms.length && roomNames().includes(turn.place) && turn.place;
  const stay = () => button(`Still in the ${lastNoted}`, () => standAt(lastNoted));
  return el("div", { class: "place" }, placeChoice(), lastNoted ? stay() : rollChoice());
}

function placeChoice() {
  const { categories } = state.notes.game;
  const suspects = categories.length > 1 ? categories[0].cards : [];
  const here = place();
  const square = here && !roomNames().includes(here) && !suspects.includes(here) ? here : null;
  const places = [
    ["", "Where am I?"],
    ...roomNames().map((room) => [room, `In the ${room}`]),
    ...(square ? [[square, `On square ${square}`]] : []),
    [CORRIDOR, "In a corridor…"],
    { group: "Not moved yet", options: suspects.map((name) => [name, `At ${name}'s start`]) },
  ];
  const choose = (chosen) => (chosen === CORRIDOR ? openBoard(square, standAt) : standAt(chosen));
  return select("Where I am", places, here, choose);
}

function rollChoice() {
  const totals = Array.from({ length: 5 * dice() + 1 }, (_, index) => String(index + dice()));
  const rolls = [["", "No roll yet"], ...totals.map((total) => [total, `Rolled ${total}`])];
  const choose = (total) => changePosition({ from: place(), pulled: wasPulled(), roll: total || null });
  return select("My roll", rolls, position().roll ?? "", choose, { disabled: !place() });
}

// What is seldom needed: the rooms by hand, a pull, and the number of dice.
export function positionDetails() {
  const { board, categories, token } = state.notes.game;
  const { rooms } = position();
  const inReach = chips(
    `The ${categories.at(-1).name} in reach`,
    roomNames().map((room) => cardOption(room)),
    (room) => rooms.includes(room),
    (room) => changePosition({ rooms: toggled(rooms, room), roll: null }),
    { class: "cards" },
  );
  if (!board) return inReach;
  const chooseDice = (count) => {
    update({ dice: Number(count) });
    changePosition({ roll: null });
  };
  const pull = (on) => changePosition({ from: place(), pulled: on });
  const pulled = toggle("Pulled here", wasPulled(), pull, { disabled: !roomNames().includes(place()) });
  const controls = el("div", { class: "place" }, pulled, select("Dice", DICE, String(dice()), chooseDice));
  const noToken = !token && hint("Name your token under Log, Set-up, and the advice will know where you stand.");
  return folded("More about my move", stack(controls, inReach, noToken));
}
