// What was just learned, a contradiction with its repairs, and what a solution rests on.

import { button, byId, el, fill } from "./dom.js";
import { change, freshAnalysis, state } from "./store.js";
import { quotedLines, stepList } from "./why.js";

const SLIPS_SHOWN = 3;
let shownStatus;
let shownFindings;

export function drawStatus() {
  const { game, lines } = state.notes;
  const analysis = freshAnalysis();
  const [best] = analysis?.candidates ?? [];
  const rows = [
    ["hint", game?.lastLine && `Line ${game.lastLine}: ${lines[game.lastLine - 1]}`],
    ["news", analysis?.learned?.join(" ")],
    ["guess", best && !analysis.audit.solution && `Best guess: ${best.cards.join(", ")} (${analysis.guessText})`],
    ["hint", analysis?.failure ?? analysis?.note],
    ["hint", game && !analysis && !state.notes.errors.length && "Working it out…"],
  ].filter(([, text]) => text);
  // Redrawing the same text would make a screen reader say it again.
  if (shownStatus === (shownStatus = JSON.stringify(rows))) return;
  fill(byId("status"), rows.map(([kind, text]) => el("p", { class: kind }, text)));
}

export function drawFindings(view) {
  const audit = freshAnalysis()?.audit;
  if (shownFindings === (shownFindings = JSON.stringify([audit, view, state.notes.version]))) return;
  const finding = audit && (audit.consistent ? audit.solution && solution(audit) : conflict(audit));
  fill(byId("findings"), finding);
}

function solution(audit) {
  const passes = audit.single_passes.map(({ line, player }) => `${player} on line ${line}`);
  return el("section", { class: "card good", "aria-label": "Solution" },
    el("h2", { role: "status" }, `Solved: ${audit.solution.join(", ")}`),
    passes.length > 0 && el("p", {}, `One mistaken pass would unsettle it: ${passes.join("; ")}.`),
    audit.rests_on.length
      ? el("details", {}, el("summary", {}, `It rests on lines ${audit.rests_on.join(", ")}`),
          quotedLines(audit.rests_on))
      : el("p", {}, "It would still hold if any one line were left out."));
}

function conflict(audit) {
  const slips = audit.slips.map((slip, index) => {
    const lines = slip.lines.map((line, place) => ({ line, text: slip.fix[place] }));
    return el("li", { class: "row" },
      el("div", {}, el("p", {}, slip.text),
        slip.fix.slice(0, 4).map((fix) => el("p", { class: "hint" }, `→ ${fix || "(remove the line)"}`))),
      button("Apply", () => change("rewrite", { lines }), { "aria-label": `Apply fix ${index + 1}` }));
  });
  return el("section", { class: "card bad", "aria-label": "Contradiction" },
    el("h2", { role: "alert" }, "These notes contradict themselves"),
    el("ol", { class: "list" }, slips.slice(0, SLIPS_SHOWN)),
    slips.length > SLIPS_SHOWN && el("details", {}, el("summary", {}, "Less likely slips"),
      el("ol", { class: "list" }, slips.slice(SLIPS_SHOWN))),
    el("details", {}, el("summary", {}, "Why they conflict"),
      stepList(audit.steps), quotedLines(audit.conflict)));
}
