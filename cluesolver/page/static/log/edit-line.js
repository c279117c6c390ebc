// The panel in which one entry of the Log is mended, moved or deleted.

import { actions, button, field, hint } from "../controls.js";
import { closePanel, openPanel } from "../panel.js";
import { numberNow, seenLine } from "../saving/seen.js";
import { change } from "../saving/undo.js";
import { playable, redraw, state } from "../state.js";
import { beginForgottenTurn } from "../turn/drafts.js";
import { NO_CORRECTIONS, isUnreadable, reading } from "../turn/typing.js";

// What stands beside an entry: its turn's number, or a dot.
export const marker = (title) => /^turn (\d+)$/.exec(title ?? "")?.[1] ?? "•";
export const entryAt = (line) => state.notes.game?.entries.find((entry) => entry.line === line);

export const insertBefore = ({ line, title, due }) => beginForgottenTurn({ ...seenLine(line), title, due });

// `refused` is an earlier edit of this line: its `old` and new `text`, and what to do `onSaved`.
export function editLine(line, refused = null) {
  const seen = seenLine(line);
  const old = seen.waiting.at(-1) ?? seen.old;
  const entry = playable() ? entryAt(line) : null;
  const subject = entry?.label ?? (playable() ? "a remark" : `line ${line}`);
  let text = refused?.text ?? old;
  const write = (value) => {
    text = value;
    redraw();
  };
  const save = (value) => {
    const about = { label: `the ${value ? "edit" : "deletion"} of ${subject}`, text: value || old };
    const payload = { lines: [{ ...seen, text: value }], withComment: true };
    if (value !== old) change("rewrite", payload, { ...about, turn: null, edit: true });
    refused?.onSaved();
    closePanel();
  };
  const submit = () => isUnreadable(text) || save(text);
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  };
  openPanel(
    `Edit ${subject}`,
    () => [
      refused && refused.old !== old && hint(`Meanwhile it has become: ${old}`),
      field("The entry", text, write, { rows: 3, onkeydown, ...NO_CORRECTIONS }, "textarea"),
      reading(text),
      actions(
        button("Delete", () => save("")),
        button("Save", submit, { class: "primary", disabled: isUnreadable(text) }),
      ),
      entry && placing(seen, text !== old),
    ],
    "top",
  );
}

// An edit has to be saved first, or it would be lost.
function placing(seen, isEdited) {
  const entry = playable() && entryAt(numberNow(seen));
  if (!entry) return null;
  const { entries } = state.notes.game;
  const index = entries.findIndex(({ line }) => line === entry.line);
  const moveBefore = (other) => {
    const payload = { entry: seenLine(entry.line), before: other ? seenLine(other.line) : null };
    change("move", payload, { label: `the move of ${entry.label}`, text: payload.entry.old, turn: null });
    closePanel();
  };
  const insert = () => {
    closePanel();
    insertBefore(entry);
  };
  return [
    actions(
      button("Move earlier", () => moveBefore(entries[index - 1]), { disabled: isEdited || index < 1 }),
      button("Move later", () => moveBefore(entries[index + 2]), { disabled: isEdited || !entries[index + 1] }),
    ),
    actions(button("Put a turn before this", insert, { disabled: isEdited })),
  ];
}
