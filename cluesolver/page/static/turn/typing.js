// Entering a line in shorthand, with a preview of how it will be read.

import { field, form, hint, worded } from "../controls.js";
import { el } from "../dom.js";
import { draftOf, editDraft, endDraftOf, insertion } from "./drafts.js";
import { asker } from "../questions.js";
import { address, state } from "../state.js";
import { send } from "../transport.js";
import { turnNow } from "./order.js";
import { leaveInsertion, origin } from "./save.js";
import { change } from "../saving/undo.js";

const KIND = "typed";
const PREVIEW_WAIT_MS = 700;
export const NO_CORRECTIONS = { autocapitalize: "off", autocorrect: "off", enterkeyhint: "send" };

const nextPlayer = () => (insertion() ? insertion().due : turnNow()?.player) ?? null;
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
  return el(
    "div",
    { class: "stack" },
    form(
      submit,
      field("A line in shorthand", text, (value) => editDraft(KIND, { text: value }), {
        placeholder: typed,
        ...NO_CORRECTIONS,
      }),
      el("button", { class: "primary" }, "Save"),
    ),
    reading(text, nextPlayer()),
    hint(`Type the asker, the cards, who showed, and the card if you saw it. \`${typed}\` is “${saved}”.`),
    hint(nextPlayer() && `It is ${nextPlayer()}'s turn, so that name may be left out.`),
    hint("`none` is nobody, `?` is what you missed, and `wrong` ends an accusation."),
  );
}

// A line that is known to be unreadable stays to be mended. With no word in time, it is stored.
async function submit() {
  const from = origin(KIND);
  const { text } = from.draft;
  if (submitting || !text.trim()) return;
  submitting = true;
  const turnOf = nextPlayer();
  const asked = send("preview", { ...address(), text, asker: turnOf }).catch(() => null);
  const read = await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PREVIEW_WAIT_MS))]);
  submitting = false;
  if (read?.unreadable) return;
  // Until the line has been read, it is not known whose turn comes next.
  const { played, turn = null, label = `“${text.trim()}”`, line = text } = read ?? {};
  const before = insertion();
  const effect = before || (read && !turn) ? {} : { actor: played?.actor, turn };
  change("add", { text, asker: turnOf, before }, { text: line, label, ...effect, ...from });
  editDraft(KIND, { text: draftOf(KIND).text.replace(text, "") });
  leaveInsertion();
  if (played && !before) endDraftOf(played);
}
