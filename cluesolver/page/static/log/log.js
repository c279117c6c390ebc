// The game entry by entry, where a turn can be mended, moved or put in.

import { actions, button, hint, toggle, worded } from "../controls.js";
import { el } from "../dom.js";
import { conflictSection } from "../frame/findings.js";
import { outboxList } from "../saving/outbox-list.js";
import { editSetup } from "../setup/setup.js";
import { openSharing } from "../sharing.js";
import { setCoach } from "../sheet/marks.js";
import { freshAnalysis, isCoached, playable, state } from "../state.js";
import { editLine, entryAt, insertBefore, marker } from "./edit-line.js";

// Header lines are for Set-up, and show only while some line cannot be read.
function rows() {
  const { lines, title } = state.notes;
  const isRemark = (text, line) => text.trim().startsWith("#") && !(line === 1 && title);
  return lines
    .map((text, index) => ({ text, line: index + 1, ...entryAt(index + 1) }))
    .filter(({ text, line, label }) => (playable() ? label || isRemark(text, line) : text.trim()));
}

export function logView() {
  const { audit, slip } = freshAnalysis() ?? {};
  const doubts = slip?.doubts ?? (audit?.conflict ?? []).map((line) => ({ line, text: "Part of the contradiction." }));
  const remarks = [
    ...state.notes.errors.map(({ line, text }) => ({ line, text: `Cannot be read. ${text}` })),
    ...doubts,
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
        { class: slip?.doubts[0]?.line === row.line && "bad" },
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
    slip?.isClear && conflictSection({ audit, slip }),
    el("div", {}, remarksOn(null)),
    el("ol", { class: "lines", reversed: true }, rows().reverse().map(item)),
  ];
}

const gapButton = (entry) =>
  button(`Add ${entry.due}'s turn here`, () => insertBefore(entry), {
    class: "plain gap",
    "data-key": `gap ${entry.line}`,
  });
