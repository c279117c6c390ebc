// The notes line by line.

import { actions, button, field, hint, worded } from "../controls.js";
import { el } from "../dom.js";
import { outboxList } from "../saving/outbox-list.js";
import { closePanel, openPanel } from "../panel.js";
import { editSetup } from "../setup/setup.js";
import { openSharing } from "../sharing.js";
import { freshAnalysis, playable, redraw, state } from "../state.js";
import { NO_CORRECTIONS, isUnreadable, reading } from "../turn/typing.js";
import { change } from "../saving/undo.js";

export function logView() {
  const { lines, errors, name } = state.notes;
  const audit = freshAnalysis()?.audit;
  const remarks = [
    ...errors.map(({ line, text }) => ({ line, text: `Cannot be read. ${text}` })),
    ...(audit?.conflict ?? []).map((line) => ({ line, text: "Part of the contradiction." })),
    ...(audit?.claims ?? []),
    ...(audit?.warnings ?? []),
  ];
  const remarksOn = (line) =>
    remarks.filter((remark) => remark.line === line).map(({ text }) => el("span", { class: "remark" }, worded(text)));
  const row = (text, line) =>
    el(
      "li",
      {},
      button([el("span", { class: "number" }, line), el("span", {}, text, remarksOn(line))], () => editLine(line), {
        "data-key": `line ${line}`,
      }),
    );
  const rows = lines.flatMap((text, index) => (text.trim() ? [row(text, index + 1)] : []));
  return [
    actions(
      button("Set-up", () => editSetup(), { disabled: !playable() }),
      button("Share or export", openSharing),
    ),
    hint(`Saved as ${name}. Newest first; tap a line to edit or delete it.`),
    outboxList(),
    el("div", {}, remarksOn(null)),
    el("ol", { class: "lines", reversed: true }, rows.reverse()),
  ];
}

function editLine(line) {
  const old = state.notes.lines[line - 1];
  let text = old;
  const write = (typed) => {
    text = typed;
    redraw();
  };
  const save = (typed) => {
    const label = `the ${typed ? "edit" : "deletion"} of line ${line}`;
    if (typed !== old) change("rewrite", { lines: [{ line, old, text: typed }] }, { label, text: typed || old });
    closePanel();
  };
  const submit = () => isUnreadable(text) || save(text);
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  };
  openPanel(
    `Line ${line}`,
    () => [
      field(`Line ${line}`, text, write, { rows: 3, onkeydown, ...NO_CORRECTIONS }, "textarea"),
      reading(text),
      actions(
        button("Delete", () => save("")),
        button("Save", submit, { class: "primary", disabled: isUnreadable(text) }),
      ),
      hint("To change a name, the seats or a hand size, use Set-up."),
    ],
    "top",
  );
}
