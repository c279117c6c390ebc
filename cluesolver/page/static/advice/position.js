// Where I stand and what I rolled. The place is the notes' unless I say otherwise.

import { hint, select, toggle } from "../controls.js";
import { el } from "../dom.js";
import { scratch, state, update, updateScratch } from "../state.js";
import { openBoard } from "./board.js";

const CORRIDOR = "corridor";
const DICE = [
  ["2", "Two dice"],
  ["1", "One die"],
];

export const dice = () => state.ui.dice ?? 2;

// A place that I chose lasts until I have had a turn or been pulled. A roll lasts for one turn.
export function position() {
  const { latestTurns, myTurns, turn, board } = state.notes.game;
  const kept = scratch().position ?? {};
  const since = [myTurns, turn.place, turn.pulled].join();
  const after = JSON.stringify([myTurns, latestTurns.at(-1)]);
  const noted = { from: (board && turn.place) || "", pulled: turn.pulled };
  const { from, pulled } = kept.since === since ? kept : noted;
  const { rooms, roll, about } = kept.after === after ? kept : { rooms: [], roll: "" };
  return { since, after, from, pulled, rooms, roll, about };
}

export const changePosition = (changes) => updateScratch({ position: { ...position(), ...changes } });

export const pullWarning = () =>
  position().from &&
  !state.notes.game.token &&
  hint("If a suggestion has moved you, change the place. Name your token in Log, Set-up, and that is done for you.");

export function placeChoice() {
  const { categories } = state.notes.game;
  const roomNames = categories.at(-1).cards;
  const suspects = categories.length > 1 ? categories[0].cards : [];
  const { rooms, roll, pulled } = position();
  const from = rooms.length ? "" : position().from;
  const isSquare = from && !roomNames.includes(from) && !suspects.includes(from);
  const places = [
    ["", "Where am I?"],
    ...roomNames.map((room) => [room, room]),
    ...(isSquare ? [[from, `On square ${from}`]] : []),
    [CORRIDOR, "In a corridor…"],
    { group: "Not moved yet", options: suspects.map((name) => [name, `At ${name}'s start`]) },
  ];
  const standAt = (place) => changePosition({ from: place, rooms: [], pulled: false });
  const choose = (place) => (place === CORRIDOR ? openBoard(isSquare ? from : null, standAt) : standAt(place));
  const totals = Array.from({ length: 5 * dice() + 1 }, (_, index) => String(index + dice()));
  const rolls = [["", "No roll yet"], ...totals.map((total) => [total, `Rolled ${total}`])];
  const chooseDice = (count) => {
    update({ dice: Number(count) });
    changePosition({ roll: "" });
  };
  return el(
    "div",
    { class: "place" },
    select("Where I am", places, from, choose),
    select("My roll", rolls, roll, (total) => changePosition({ roll: total }), { disabled: !from }),
    toggle("Pulled here", pulled, (on) => changePosition({ pulled: on }), { disabled: !roomNames.includes(from) }),
    select("Dice", DICE, String(dice()), chooseDice),
  );
}
