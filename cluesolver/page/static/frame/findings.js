// A contradiction with its repairs, and a solution with its proof.

import { actions, button, folded, hint, section } from "../controls.js";
import { el } from "../dom.js";
import { beginMyTurn } from "../turn/drafts.js";
import { mayIAccuse } from "../turn/order.js";
import { closePanels } from "../panel.js";
import { cardFace } from "../pieces.js";
import { state } from "../state.js";
import { seenLine } from "../saving/seen.js";
import { change } from "../saving/undo.js";
import { quotedLines, stepList } from "../notepad/why.js";

const SLIPS_SHOWN = 3;
const FIXES_SHOWN = 4;

function begin(form, cards) {
  closePanels();
  beginMyTurn(form, cards);
}

// An accusation is only offered while it is legal.
export function accuseButton(cards, label = "Accuse", attributes = {}) {
  const { me, over } = state.notes.game;
  if (!me || over) return null;
  return mayIAccuse()
    ? button(label, () => begin("accuses", cards), attributes)
    : hint("You may accuse on your next turn.");
}

// A coached player is told no `cards`. A solution in doubt has a `question` that would confirm it.
export function solvedCard({ cards = [], text, question, isInDoubt }) {
  const { me, over } = state.notes.game;
  const confirm =
    question && me && !over && button("Ask that", () => begin("suggests", question), { class: "primary" });
  return section(
    "Solved",
    isInDoubt ? "card waiting" : "card good",
    el("p", { class: "hand" }, cards.map(cardFace)),
    el("p", {}, text),
    actions(confirm, accuseButton(cards, "Accuse", { class: isInDoubt ? null : "primary" })),
  );
}

export function proofSection({ audit, solved }) {
  const turns = folded("The turns that it uses", quotedLines(audit.proof_lines));
  return section("The proof", "", stepList(audit.proof), hint(solved.grounds), turns);
}

export function conflictSection({ audit, slip }) {
  const slips = audit.slips.map((each, index) => slipRow(each, index, slip?.isClear && !index));
  const shown = slip?.isClear ? 1 : SLIPS_SHOWN;
  return section(
    slip?.isClear ? "This is very likely the slip" : "These notes contradict themselves",
    "card bad",
    el("ol", { class: "stack" }, slips.slice(0, shown)),
    slips.length > shown && folded("Less likely slips", el("ol", { class: "stack" }, slips.slice(shown))),
    folded("Why they conflict", stepList(audit.steps), quotedLines(audit.conflict)),
    hint("Not sure? Play on: the odds allow for a slip, and later turns will point to it."),
  );
}

function slipRow(slip, index, isClear) {
  const lines = slip.lines.map((line, place) => ({ ...seenLine(line), text: slip.fix[place] }));
  const apply = () => {
    change("rewrite", { lines }, { label: "the fix", text: slip.text, turn: null });
    closePanels();
  };
  const fixes = slip.fix
    .slice(0, slip.events.length ? FIXES_SHOWN : 0)
    .map((fix) => el("p", { class: "hint lines-kept" }, `→ ${fix || "(remove it)"}`));
  const look = { class: isClear && "primary", "aria-label": `Apply fix ${index + 1}`, "data-key": `fix ${index}` };
  return el("li", { class: "row" }, el("div", {}, el("p", {}, slip.text), fixes), button("Apply", apply, look));
}
