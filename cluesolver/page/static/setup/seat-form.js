// The players of a set-up: their names, seats and hand sizes.

import { button, chips, counted, field, form, problem, select } from "../controls.js";
import { el } from "../dom.js";
import { asker } from "../questions.js";
import { newId } from "../state.js";

const SAMPLE_NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];

const askDeal = asker("deal");

const plain = (name) => name.trim().toLowerCase();
const isSeated = (fields, name) => fields.players.some((player) => plain(player.name) === plain(name));
const typedNames = (fields) =>
  fields.typed
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
const seats = (names) => names.map((name) => ({ key: newId(), name, size: null }));

function repeatedName(fields) {
  const names = typedNames(fields);
  return names.find((name, index) => isSeated(fields, name) || names.map(plain).indexOf(plain(name)) < index);
}

export function seatTyped(fields, edit) {
  if (repeatedName(fields)) document.querySelector('[data-key="A player\'s name"]').focus();
  else edit({ players: [...fields.players, ...seats(typedNames(fields))], typed: "" });
}

// {sizes} for a set-up that would be taken, or its {fault}. Null until that is known.
export const dealOf = (request, cardCount) => (request.players.length > 1 && cardCount ? askDeal(request) : null);

export function seatForm(fields, edit, cardCount, deal) {
  const repeated = repeatedName(fields);
  const samples = SAMPLE_NAMES.map((value) => ({ value, disabled: isSeated(fields, value) }));
  // The list grows below the controls that add to it, so that they stay where they are.
  return [
    form(
      () => seatTyped(fields, edit),
      field("A player's name", fields.typed, (typed) => edit({ typed }), { placeholder: "A player's name" }),
      el("button", {}, "Add player"),
    ),
    problem(repeated && `There is already a ${repeated}. Add an initial to tell them apart.`),
    chips(
      "Or tap a name",
      samples,
      () => null,
      (name) => edit({ players: [...fields.players, ...seats([name])] }),
      { class: "people" },
    ),
    el(
      "ol",
      { class: "stack" },
      fields.players.map((_, seat) => seatRow(fields, edit, seat, cardCount, deal?.sizes?.[seat])),
    ),
    problem(deal?.fault?.part === "players" && deal.fault.text),
  ];
}

function seatRow(fields, edit, seat, cardCount, fair) {
  const player = fields.players[seat];
  const others = fields.players.filter((other) => other !== player);
  const put = (place, changed) => edit({ players: [...others.slice(0, place), changed, ...others.slice(place)] });
  const open = fair && player.size === null ? `Fair: ${[...new Set(fair)].join(" or ")}` : "Fair share";
  const sizes = [["", open], ...Array.from({ length: cardCount + 1 }, (_, n) => [String(n), counted(n, "card")])];
  const remove = () => edit({ players: others, ...(fields.me === player.key && { me: null }) });
  return el(
    "li",
    { class: "row seat" },
    field(`Name in seat ${seat + 1}`, player.name, (name) => put(seat, { ...player, name })),
    select(`Hand size of ${player.name}`, sizes, String(player.size ?? ""), (size) =>
      put(seat, { ...player, size: size ? Number(size) : null }),
    ),
    button("↑", () => put(seat - 1, player), {
      disabled: !seat,
      "data-twice": true,
      "aria-label": `Move ${player.name} earlier`,
      "data-key": `up ${player.key}`,
    }),
    button("✕", remove, { "aria-label": `Remove ${player.name}`, "data-key": `remove ${player.key}` }),
  );
}
