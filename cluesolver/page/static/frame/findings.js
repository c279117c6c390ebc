// A contradiction with its repairs, and a solution with its proof.

import { actions, button, folded, hint } from "../controls.js";
import { el } from "../dom.js";
import { beginDraft } from "../turn/drafts.js";
import { closePanels } from "../panel.js";
import { state } from "../state.js";
import { change } from "../saving/undo.js";
import { quotedLines, stepList } from "../notepad/why.js";

const SLIPS_SHOWN = 3;
const FIXES_SHOWN = 4;

export function accuseButton(cards, label = "Accuse", attributes = {}) {
  const { me, seats, winner } = state.notes.game;
  const accuse = () => {
    closePanels();
    beginDraft("accusation", cards);
  };
  return !winner && seats.find(({ name }) => name === me)?.playing && actions(button(label, accuse, attributes));
}

export function solutionSection(audit) {
  if (!audit.solution) return null;
  const passes = audit.single_passes.map(({ line, player }) => `${player} on line ${line}`);
  return el(
    "section",
    { class: "card good stack", "aria-label": "Solution" },
    el("h3", {}, `Solved: ${audit.solution.join(", ")}`),
    passes.length > 0 && el("p", {}, `One mistaken pass would unsettle it: ${passes.join("; ")}.`),
    accuseButton(audit.solution, "Accuse", { class: "primary" }),
    el("h3", {}, "The proof"),
    stepList(audit.proof),
    folded("The lines that it uses", quotedLines(audit.proof_lines)),
    audit.rests_on.length
      ? folded("Lines with no backup, to check before you accuse", quotedLines(audit.rests_on))
      : hint("It would still hold if any one line were left out."),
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
  const lines = slip.lines.map((line, place) => ({ line, old: state.notes.lines[line - 1], text: slip.fix[place] }));
  const apply = () => {
    change("rewrite", { lines }, { label: `the fix of line ${slip.lines[0]}`, text: slip.text });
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
        .slice(0, FIXES_SHOWN)
        .map((fix) => el("p", { class: "hint lines-kept" }, `→ ${fix || "(remove the line)"}`)),
    ),
    button("Apply", apply, { "aria-label": `Apply fix ${index + 1}`, "data-key": `fix ${index}` }),
  );
}
