// What to ask, among the rooms in reach.

import { button, byId, chips, el, fill, select, toggled } from "./dom.js";
import { asker, state, update } from "./store.js";
import { startSuggestion } from "./turn.js";

const SHOWN = 4;
const ROLLS = Array.from({ length: 12 }, (_, index) => String(index + 1));
const adviceFor = asker("advise");

export function drawAdvice() {
  const { categories, board } = state.notes.game;
  const last = categories.at(-1);
  const places = board ? [...last.cards, ...categories[0].cards] : [];
  const rooms = (state.ui.rooms ?? []).filter((room) => last.cards.includes(room));
  const from = places.includes(state.ui.from) ? state.ui.from : "";
  const roll = from ? state.ui.roll ?? "" : "";
  const placeName = (place) => (last.cards.includes(place) ? `In the ${place}` : `At ${place}'s start`);
  const advice = adviceFor({ room: rooms, from: from ? [from] : [], roll: roll ? [roll] : [] });
  fill(byId("advice"),
    chips(`${last.name} that I can reach`, last.cards, (room) => rooms.includes(room),
      (room) => update({ rooms: toggled(rooms, room), from: "" }), "cards"),
    board && el("div", { class: "row" },
      select("Where I am", [["", "Or: where am I?"], ...places.map((place) => [place, placeName(place)])],
        from, (place) => update({ from: place, rooms: [], roll: "" })),
      from && select("My roll", [["", "Not rolled yet"], ...ROLLS.map((n) => [n, `Rolled ${n}`])],
        roll, (number) => update({ roll: number }))),
    el("div", { "aria-live": "polite" }, result(advice)));
}

function result(advice) {
  if (!advice || advice.problem) return el("p", { class: "hint" }, advice?.problem ?? "Working it out…");
  if (advice.accuse) return el("p", { class: "card good" }, `Accuse ${advice.accuse.join(", ")}. The notes prove it.`);
  if (!advice.suggestions.length) {
    return el("p", { class: "card" }, "No room is in reach.", advice.head_for && ` Head for the ${advice.head_for}.`);
  }
  return [
    el("ol", { class: "list" }, advice.suggestions.slice(0, SHOWN).map((question, index) =>
      el("li", { class: "card" },
        el("div", { class: "row" }, el("h2", {}, question.cards.join(", ")),
          button("Ask", () => startSuggestion(question.cards), {
            class: index ? null : "primary",
            "aria-label": `Ask ${question.cards.join(", ")}`,
          })),
        el("p", {}, question.reason),
        el("p", { class: "hint" }, `Chance that nobody shows: ${question.unansweredText}`)))),
    el("p", { class: "hint" },
      `Best first; the order comes from sampled deals. The best chance of accusing rightly now is ${advice.guessText}.`),
  ];
}
