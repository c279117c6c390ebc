// The game entry by entry, where a turn can be mended, moved or put in.

import { actions, button, field, hint, toggle, worded } from "../controls.js";
import { el } from "../dom.js";
import { closePanel, openPanel } from "../panel.js";
import { outboxList } from "../saving/outbox-list.js";
import { change } from "../saving/undo.js";
import { editSetup } from "../setup/setup.js";
import { openSharing } from "../sharing.js";
import { setCoach } from "../sheet/coach.js";
import { freshAnalysis, isCoached, playable, redraw, state } from "../state.js";
import { beginForgottenTurn } from "../turn/drafts.js";
import { NO_CORRECTIONS, isUnreadable, reading } from "../turn/typing.js";

// What stands beside an entry: its turn's number, or a dot.
export const marker = (title) => /^turn (\d+)$/.exec(title ?? "")?.[1] ?? "•";
export const entryAt = (line) => state.notes.game?.entries.find((entry) => entry.line === line);
const asSeen = (line) => ({ line, old: state.notes.lines[line - 1] });

// Header lines are for Set-up, and show only while some line cannot be read.
function rows() {
  const { lines, title } = state.notes;
  const isRemark = (text, line) => text.trim().startsWith("#") && !(line === 1 && title);
  return lines
    .map((text, index) => ({ text, line: index + 1, ...entryAt(index + 1) }))
    .filter(({ text, line, label }) => (playable() ? label || isRemark(text, line) : text.trim()));
}

export function logView() {
  const audit = freshAnalysis()?.audit;
  const remarks = [
    ...state.notes.errors.map(({ line, text }) => ({ line, text: `Cannot be read. ${text}` })),
    ...(audit?.conflict ?? []).map((line) => ({ line, text: "Part of the contradiction." })),
    ...(audit?.claims ?? []),
    ...(audit?.warnings ?? rows().map(({ line, doubt }) => ({ line, text: doubt }))),
  ];
  const remarksOn = (line) =>
    remarks
      .filter((remark) => remark.line === line && remark.text)
      .map(({ text }) => el("span", { class: "remark" }, worded(text)));
  const item = (row) => {
    const number = el("span", { class: "number" }, playable() ? marker(row.title) : row.line);
    const label = [number, el("span", {}, row.text, remarksOn(row.line))];
    return [
      el(
        "li",
        {},
        button(label, () => editLine(row.line), { "data-key": `line ${row.line}` }),
      ),
      row.skipped && playable() && el("li", {}, gapButton(row)),
    ];
  };
  return [
    actions(
      button("Set-up", () => editSetup(), { disabled: !playable() }),
      button("Share or export", openSharing),
      playable() && toggle("Coach", isCoached(), setCoach),
    ),
    hint("Newest first. Tap an entry to mend it, move it, or put a forgotten turn before it."),
    outboxList(),
    el("div", {}, remarksOn(null)),
    el("ol", { class: "lines", reversed: true }, rows().reverse().map(item)),
  ];
}

const insertBefore = ({ line, title, due }) => beginForgottenTurn({ ...asSeen(line), title, due });

const gapButton = (entry) =>
  button(`Add ${entry.due}'s turn here`, () => insertBefore(entry), {
    class: "plain gap",
    "data-key": `gap ${entry.line}`,
  });

// `typed` is what was there before, if that edit was refused.
export function editLine(line, typed = null) {
  const { old } = asSeen(line);
  const entry = playable() ? entryAt(line) : null;
  const subject = entry?.label ?? (playable() ? "a remark" : `line ${line}`);
  let text = typed ?? old;
  const write = (value) => {
    text = value;
    redraw();
  };
  const save = (value) => {
    const about = { label: `the ${value ? "edit" : "deletion"} of ${subject}`, text: value || old };
    const payload = { lines: [{ line, old, text: value }], withComment: true };
    if (value !== old) change("rewrite", payload, { ...about, turn: null, edit: { line, text: value } });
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
      field("The entry", text, write, { rows: 3, onkeydown, ...NO_CORRECTIONS }, "textarea"),
      reading(text),
      actions(
        button("Delete", () => save("")),
        button("Save", submit, { class: "primary", disabled: isUnreadable(text) }),
      ),
      entry && placing(entry, text !== old),
    ],
    "top",
  );
}

// An edit has to be saved first, or it would be lost.
function placing(entry, isEdited) {
  const { entries } = state.notes.game;
  const index = entries.findIndex(({ line }) => line === entry.line);
  const moveBefore = (other) => {
    const payload = { entry: asSeen(entry.line), before: other ? asSeen(other.line) : null };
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
