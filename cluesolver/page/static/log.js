// The notes line by line, and the file as a whole.

import { button, byId, el, fill, openDialog } from "./dom.js";
import { previewInto } from "./shorthand.js";
import { announce, change, freshAnalysis, refresh, remember, state, update } from "./store.js";

export const FRESH_GAME = { settingUp: false, draft: null, tab: "turn", rooms: [], from: "" };

export function drawLog() {
  const { lines, errors, canRedo, file } = state.notes;
  const audit = freshAnalysis()?.audit;
  const remarks = [
    ...errors.map(({ line, text }) => ({ line, text: `Cannot be read. ${text}` })),
    ...(audit?.conflict ?? []).map((line) => ({ line, text: "Part of the contradiction." })),
    ...(audit?.claims ?? []),
    ...(audit?.warnings ?? []),
  ];
  const remarksOn = (line) =>
    remarks.filter((remark) => remark.line === line).map(({ text }) => el("span", { class: "remark" }, text));
  const rows = lines.map((text, index) => text.trim() && el("li", {},
    el("button", { type: "button", "data-key": `line ${index + 1}`, onclick: () => editLine(index + 1) },
      el("span", { class: "number" }, index + 1), el("span", {}, text, remarksOn(index + 1)))));
  fill(byId("log"),
    el("div", { class: "chips cards" },
      button("Redo", () => change("redo"), { disabled: !canRedo }),
      button("Download", download), openButton(),
      button("New game", () => update({ settingUp: true }))),
    el("p", { class: "hint" }, `Saved in ${file}. Newest first; tap a line to edit or delete it.`),
    remarksOn(null),
    el("ol", { class: "lines", reversed: true }, rows.reverse()));
}

function editLine(line) {
  const { version, lines } = state.notes;
  const input = el("textarea", {
    value: lines[line - 1], rows: 3, "aria-label": `Line ${line}`, autocapitalize: "off", spellcheck: "false",
  });
  const reading = el("p", { class: "hint", "aria-live": "polite" });
  const save = async (text) => {
    if (version !== state.notes.version) {
      reading.textContent = "The notes were changed somewhere else. Close this and pick the line again.";
      return;
    }
    const refusal = await change("rewrite", { lines: [{ line, text }] }, () => dialog.close());
    if (refusal) reading.textContent = `Not saved. ${refusal.message}`;
  };
  const dialog = openDialog(`Line ${line}`, input, reading, el("div", { class: "chips people" },
    button("Delete", () => save("")), button("Save", () => save(input.value), { class: "primary" })));
  previewInto(input, reading);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save(input.value);
  });
}

async function download() {
  await refresh();
  const notes = new Blob(state.notes.lines.map((line) => `${line}\n`), { type: "application/octet-stream" });
  const link = el("a", { href: URL.createObjectURL(notes), download: state.notes.file });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function openButton(label = "Open") {
  return button(label, () => byId("file").click());
}

export function startOpening() {
  const input = byId("file");
  input.addEventListener("change", () => {
    const reader = new FileReader();
    reader.onload = () =>
      change("open", { base64: reader.result.split(",")[1] ?? "" }, () => remember(FRESH_GAME));
    reader.onerror = () => announce({ text: "That file could not be read." });
    if (input.files.length) reader.readAsDataURL(input.files[0]);
    input.value = "";
  });
}
