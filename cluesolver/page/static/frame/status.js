// The few lines above every view, most urgent first, and the panel that has all of them in full.

import { showingTip } from "../turn/answers.js";
import { actions, button, hint, worded } from "../controls.js";
import { el } from "../dom.js";
import { currentKind, draftOf } from "../turn/drafts.js";
import { readDraft } from "../turn/entry.js";
import { conflictSection, solutionSection } from "./findings.js";
import { playAgain } from "../setup/setup.js";
import { gambleCard, tableLines } from "../advice/hunches.js";
import { outboxList, shownEntries } from "../saving/outbox-list.js";
import { isSlow } from "../saving/outbox.js";
import { openPanel } from "../panel.js";
import { freshAnalysis, isOpen, playable, state, waitingHere } from "../state.js";
import { IN_BROWSER } from "../transport.js";

const CARDS_IN_SIGHT = 21;

const row = (tone, text) => text && { tone, text };
const labels = (entries) =>
  entries.map((entry) => (isOpen(entry) ? entry.label : `${entry.label} in ${entry.game}`)).join(", ");

export function statusView() {
  const rows = [...urgentRows(), ...gameRows()].filter(Boolean);
  const tone = rows.find((each) => ["bad", "waiting", "good"].includes(each.tone))?.tone;
  return button(
    rows.map((each) => el("span", { class: each.tone }, worded(each.text), " ")),
    () => openPanel("Where things stand", statusPanel, "steady"),
    { class: tone, "data-key": "status" },
  );
}

// With no game open, nothing has to keep its place.
export const welcomeStatus = () => [
  outboxList(),
  state.trouble && el("p", { class: "card waiting", role: "status" }, state.trouble),
];

function urgentRows() {
  const refused = shownEntries().filter((entry) => entry.refusal);
  const waiting = shownEntries().filter((entry) => !entry.refusal);
  const notices = [...state.notices.values()].filter(({ bad }) => bad);
  return [
    row("bad", refused.length && `Not saved: ${labels(refused)}. Tap to see why.`),
    waiting.length ? waitingRow(waiting) : row("waiting", state.trouble),
    notices.map(({ text }) => row("bad", text)),
    state.said && row(state.said.bad ? "bad" : "news", state.said.text),
  ].flat();
}

function waitingRow(waiting) {
  const delay = waiting.find((entry) => entry.delay)?.delay ?? state.trouble;
  if (!delay && !waiting.some(isSlow)) return row("faint", `Saving ${labels(waiting)}…`);
  if (!waiting.every((entry) => entry.stored)) {
    return row("bad", `Not stored yet, so keep this page open: ${labels(waiting)}. ${delay ?? ""}`);
  }
  if (IN_BROWSER && !delay) return row("waiting", `Stored, and checked once the solver is ready: ${labels(waiting)}.`);
  return row("waiting", `Waiting to be saved: ${labels(waiting)}. ${delay ?? "No reply yet."} Trying again.`);
}

function gameRows() {
  // A notice goes before the news until the player next enters something.
  const isNew = ({ time }) => time > (state.lastPosted?.time ?? 0);
  const calm = [...state.notices.values()].filter(({ bad }) => !bad);
  if (!playable()) return [row("bad", "Some lines cannot be read. Tap them below to mend them.")];
  const { game, lines } = state.notes;
  const analysis = freshAnalysis();
  const isEntering = state.ui.tab === "turn" && currentKind() === "suggestion";
  const tip = isEntering && showingTip();
  const entering = isEntering && enteringRow();
  if (tip) return [row("good", tip), entering];
  const [headline, further] = analysis?.news ?? [];
  const last = !state.said && !waitingHere().length && game.lastLine;
  return [
    analysis?.audit &&
      !analysis.audit.consistent &&
      row("bad", "These notes contradict themselves. Tap for the likely slips."),
    row("good", game.over),
    row("good", analysis?.audit?.solution && `Solved: ${analysis.audit.solution.join(", ")}. Tap for the proof.`),
    entering,
    row("faint", !entering && last && `${last}. ${lines[last - 1]}`),
    ...calm.filter(isNew).map(({ text }) => row("notice", text)),
    ...tableLines().map((text) => row("hunch", text)),
    ...(analysis?.remarks ?? []).slice(-1).map(({ line, text }) => row("remark", `Line ${line}: ${text}`)),
    row("news", headline),
    row("plain", further),
    row("faint", bestGuess(analysis)),
    row("faint", analysis ? analysis.failure : !waitingHere().length && "Working it out…"),
    ...calm.filter((each) => !isNew(each)).map(({ text }) => row("faint", text)),
  ];
}

// The whole of the turn, since the row beside Save is short and a large deck scrolls.
function enteringRow() {
  const { text, lacks } = readDraft("suggestion");
  const isLarge = state.notes.game.categories.flatMap(({ cards }) => cards).length > CARDS_IN_SIGHT;
  const sentence = text ?? (isLarge && draftOf("suggestion").cards.length > 0 && lacks);
  return row("notice", sentence && `To be saved: ${sentence}`);
}

function bestGuess(analysis) {
  const [best] = analysis?.notepad?.candidates ?? [];
  return best && !analysis.audit.solution && `Best guess: ${best.cards.join(", ")} (${best.wording})`;
}

function statusPanel() {
  const game = playable() ? state.notes.game : null;
  const analysis = game && freshAnalysis();
  const audit = analysis?.audit;
  return [
    outboxList(),
    state.trouble && el("p", { class: "card waiting" }, state.trouble),
    state.said && el("p", { class: "card lines-kept", role: "status" }, worded(state.said.text)),
    audit && (audit.consistent ? solutionSection(audit) : conflictSection(audit)),
    game?.over && el("div", { class: "card good row" }, el("p", {}, game.over), button("Play again", playAgain)),
    game && gambleCard(),
    game && newsSection(analysis),
    noticeList(),
  ];
}

function newsSection(analysis) {
  const { game, lines } = state.notes;
  const texts = [
    ...(analysis?.news ?? []),
    ...(analysis?.remarks ?? []).map(({ line, text }) => `Line ${line}: ${text}`),
    bestGuess(analysis),
    analysis ? analysis.failure : "Working it out…",
  ];
  return el(
    "section",
    { class: "stack" },
    game.lastLine && hint(`Line ${game.lastLine}: ${lines[game.lastLine - 1]}`),
    texts.filter(Boolean).map((text) => el("p", {}, worded(text))),
  );
}

export function noticeList() {
  return el(
    "div",
    { class: "stack" },
    [...state.notices.values()].map(({ text, bad, progress, action }) =>
      el(
        "div",
        { class: bad ? "card bad stack" : "card stack" },
        el("p", {}, text),
        progress != null && el("progress", { value: progress, "aria-label": text }),
        action && actions(button(action.label, action.run)),
      ),
    ),
  );
}
