// Entering a line in shorthand, with a preview of how it will be read.

import { field, form, hint, worded } from "./controls.js";
import { el } from "./dom.js";
import { draftOf, editDraft, nextPlayer, setDraft } from "./drafts.js";
import { post } from "./outbox.js";
import { asker } from "./questions.js";
import { address, state } from "./state.js";
import { send } from "./transport.js";

const KIND = "typed";
const PREVIEW_WAIT_MS = 700;
export const NO_CORRECTIONS = { autocapitalize: "off", autocorrect: "off", enterkeyhint: "send" };

const askPreview = asker("preview");
let submitting = false;

function preview(text, turnOf = null) {
  const payload = { ...address(), text, asker: turnOf };
  return text.trim() ? askPreview(payload, JSON.stringify([payload, state.notes.version])) : null;
}

export const isUnreadable = (text) => Boolean(preview(text)?.unreadable);

export function reading(text, turnOf = null) {
  const reply = preview(text, turnOf);
  const shown = reply?.line ? `→ ${reply.line}` : worded(reply?.unreadable ?? "");
  return el("p", { id: "reading", class: reply?.line ? "" : "remark", "aria-live": "polite" }, shown);
}

export function typingBox() {
  const { typed, saved } = state.notes.game.example;
  const { text } = draftOf(KIND);
  return el("div", { class: "stack" },
    form(submit,
      field("A line in shorthand", text, (value) => editDraft(KIND, { text: value }), { placeholder: typed, ...NO_CORRECTIONS }),
      el("button", { class: "primary" }, "Save")),
    reading(text, nextPlayer()),
    hint(`Type the asker, the cards, who showed, and the card if you saw it. \`${typed}\` is “${saved}”.`),
    hint(`It is ${nextPlayer()}'s turn, so that name may be left out. \`none\` is nobody, \`?\` is what you missed, and \`wrong\` ends an accusation.`));
}

// A line that is known to be unreadable stays to be mended. With no word in time, it is stored.
async function submit() {
  const { text } = draftOf(KIND);
  if (submitting || !text.trim()) return;
  submitting = true;
  const turnOf = nextPlayer();
  const asked = send("preview", { ...address(), text, asker: turnOf }).catch(() => null);
  const read = await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PREVIEW_WAIT_MS))]);
  submitting = false;
  if (read?.unreadable) return;
  const turn = read ? read.turn : { kind: "suggestion", actor: turnOf };
  const label = read?.label ?? `“${text.trim()}”`;
  const about = { text: read?.line ?? text, label, actor: turn?.actor, accuses: turn?.kind === "accusation" };
  post("add", { text, asker: turnOf }, about);
  const now = draftOf(KIND);
  setDraft(KIND, now.text === text ? null : { ...now, text: now.text.replace(text, "") });
  if (turn) setDraft(turn.kind, null);
}
