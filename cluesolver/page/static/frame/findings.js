// A contradiction with its repairs, and a solution with its proof.

import { button, folded, hint } from "../controls.js";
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

// An accusation is only offered while it is legal.
export function accuseButton(cards, label = "Accuse", attributes = {}) {
  const { me, over } = state.notes.game;
  const accuse = () => {
    closePanels();
    beginMyTurn("accuses", cards);
  };
  if (!me || over) return null;
  return mayIAccuse() ? button(label, accuse, attributes) : hint("You may accuse on your next turn.");
}

export function solvedCard({ audit, grounds }) {
  const [, caution] = grounds;
  return el(
    "section",
    { class: "card good stack", "aria-label": "Solution" },
    el("h2", {}, "Solved"),
    el("p", { class: "hand" }, audit.solution.map(cardFace)),
    el("div", { class: "row" }, el("p", {}, caution), accuseButton(audit.solution, "Accuse", { class: "primary" })),
  );
}

export function proofSection({ audit, grounds }) {
  const [basis] = grounds;
  return el(
    "section",
    { class: "stack" },
    el("h3", {}, "The proof"),
    stepList(audit.proof),
    hint(basis),
    folded("The turns that it uses", quotedLines(audit.proof_lines)),
    audit.rests_on.length
      ? folded("Turns with no backup, to check before you accuse", quotedLines(audit.rests_on))
      : hint("It would still hold if any one turn were left out."),
  );
}

export function conflictSection(audit) {
  const slips = audit.slips.map(slipRow);
  return el(
    "section",
    { class: "card bad stack", "aria-label": "Contradiction" },
    el("h3", {}, "These notes contradict themselves"),
    el("ol", { class: "stack" }, slips.slice(0, SLIPS_SHOWN)),
    slips.length > SLIPS_SHOWN && folded("Less likely slips", el("ol", { class: "stack" }, slips.slice(SLIPS_SHOWN))),
    folded("Why they conflict", stepList(audit.steps), quotedLines(audit.conflict)),
    hint("You can also go on entering turns, and mend this later."),
  );
}

function slipRow(slip, index) {
  const lines = slip.lines.map((line, place) => ({ ...seenLine(line), text: slip.fix[place] }));
  const apply = () => {
    change("rewrite", { lines }, { label: "the fix", text: slip.text, turn: null });
    closePanels();
  };
  return el(
    "li",
    { class: "row" },
    el(
      "div",
      {},
      el("p", {}, slip.text),
      slip.fix
        .slice(0, slip.events.length ? FIXES_SHOWN : 0)
        .map((fix) => el("p", { class: "hint lines-kept" }, `→ ${fix || "(remove it)"}`)),
    ),
    button("Apply", apply, { "aria-label": `Apply fix ${index + 1}`, "data-key": `fix ${index}` }),
  );
}
