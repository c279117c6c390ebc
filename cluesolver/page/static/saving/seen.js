// How a change names the line that it is about, so that it still finds it after other changes.

import { state, waitingHere } from "../state.js";

// What this device's waiting edits will make a line say, the latest last.
const waitingTexts = (id) =>
  waitingHere()
    .flatMap(({ payload }) => payload.lines ?? [])
    .filter((edit) => edit.id === id)
    .map(({ text }) => text);

export function seenLine(line) {
  const { lines, lineIds, renamings } = state.notes;
  const [old, id] = [lines[line - 1], lineIds[line - 1]];
  const isUnique = lines.filter((text) => text === old).length === 1;
  return { line, id, old, waiting: waitingTexts(id), isUnique, naming: renamings.length };
}

// The number that a line has now, or null if it is gone.
export function numberNow({ id, old, isUnique = true }) {
  const { lines, lineIds } = state.notes;
  if (lineIds.includes(id)) return lines[lineIds.indexOf(id)].trim() ? lineIds.indexOf(id) + 1 : null;
  return isUnique && lines.filter((text) => text === old).length === 1 ? lines.indexOf(old) + 1 : null;
}
