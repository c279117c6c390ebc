// My pencil marks and the coach. Both are lines of the notes, so they change as any line does.

import { change } from "../saving/undo.js";
import { state, waitingHere } from "../state.js";

export const isShow = (pen) => pen !== "has" && pen !== "lacks";

export function setCoach(on) {
  change("coach", { on }, { label: `turning the coach ${on ? "on" : "off"}`, text: "" });
}

// Each is {holder, card, pen, isUnsure}, where `pen` is "has", "lacks" or the label of a show. Taps
// that are still on their way to the notes count too.
export function myMarks() {
  let { marks } = state.notes.game;
  for (const stroke of waitingHere().flatMap(({ payload }) => payload.strokes ?? [])) {
    const isReplaced = ({ holder, card, pen }) =>
      holder === stroke.holder && card === stroke.card && (isShow(stroke.pen) ? pen === stroke.pen : !isShow(pen));
    marks = [...marks.filter((mark) => !isReplaced(mark)), ...(stroke.erases ? [] : [stroke])];
  }
  return marks;
}

// The same pen rubs its mark out again, or first makes it sure.
export function strike(holder, card, pen) {
  const same = myMarks().find((mark) => mark.holder === holder && mark.card === card && mark.pen === pen);
  const erases = Boolean(same) && !same.isUnsure;
  change("mark", { strokes: [{ holder, card, pen, erases }] }, { label: "your last mark", text: `${holder}, ${card}` });
}
