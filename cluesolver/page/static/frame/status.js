// The news under the case, and the panel that has everything in full.

import { gambleCard, tableLine } from "../advice/hunches.js";
import { actions, button, hint, section, stack, worded } from "../controls.js";
import { el } from "../dom.js";
import { openPanel } from "../panel.js";
import { outboxList, shownEntries } from "../saving/outbox-list.js";
import { isSlow } from "../saving/outbox.js";
import { playAgain } from "../setup/setup.js";
import { coachOffButton } from "../sheet/coach.js";
import { freshAnalysis, isCoached, isOpen, playable, state, waitingHere } from "../state.js";
import { IN_BROWSER } from "../transport.js";
import { showingTip } from "../turn/answers.js";
import { changeMisfit, misfit } from "../turn/save.js";
import { caseInWords, caseTiles } from "./case.js";
import { conflictSection, proofSection, solvedCard } from "./findings.js";

const line = (tone, text) => text && { tone, text };
const labels = (entries) =>
  entries.map((entry) => (isOpen(entry) ? entry.label : `${entry.label} in ${entry.called ?? entry.game}`)).join(", ");

export function statusView() {
  const { tone, text, aside } = aboutSaving() || aboutTheGame() || line("faint", "Tap for where things stand.");
  const isBusy = waitingHere().length > 0 || (playable() && !freshAnalysis());
  const letters = text.length + (aside?.length ?? 0);
  const news = el("span", { "--letters": letters }, worded(text), aside && el("i", {}, ` · ${aside}`));
  return button(
    [playable() && caseTiles(), el("span", { id: "news", class: tone }, news)],
    () => openPanel("Where things stand", statusPanel, "steady"),
    { "data-key": "status", "aria-busy": isBusy },
  );
}

// The status with no game open, which needs no fixed height.
export const welcomeStatus = () => [
  outboxList(),
  state.trouble && el("p", { class: "card waiting", role: "status" }, state.trouble),
];

function aboutSaving() {
  const refused = shownEntries().filter((entry) => entry.refusal);
  const waiting = shownEntries().filter((entry) => !entry.refusal);
  if (refused.length) return line("bad", `Not saved: ${labels(refused)}. Tap to see why.`);
  if (!waiting.length) return line("waiting", state.trouble);
  const delay = waiting.find((entry) => entry.delay)?.delay ?? state.trouble;
  if (!delay && !waiting.some(isSlow)) return line("faint", `Saving ${labels(waiting)}…`);
  if (!waiting.every((entry) => entry.stored)) {
    return line("bad", `Not stored yet, so keep this page open: ${labels(waiting)}.`);
  }
  if (IN_BROWSER && !delay) return line("waiting", `Stored until the solver is ready: ${labels(waiting)}.`);
  return line("waiting", `Waiting to be saved: ${labels(waiting)}. ${delay ?? ""}`);
}

function aboutTheGame() {
  if (!playable()) return line("bad", "Some lines cannot be read. Tap them below.");
  const analysis = freshAnalysis();
  const solved = analysis?.solved;
  const tip = state.ui.tab === "turn" && showingTip();
  const pressing = [
    line("bad", misfit() && `With ${misfit().label}, the notes do not fit. Tap to change it.`),
    line("good", tip && `If it comes to you, show ${tip.card}.`),
    line("bad", analysis?.fits === false && aboutTheSlip(analysis.slip)),
    line("bad", state.said?.bad && state.said.text),
    line("good", state.notes.game.over),
    line(solved?.isInDoubt ? "waiting" : "good", solved && `Solved. ${solved.brief} Tap for the proof.`),
    line("news", state.said?.text.split("\n")[0]), // the panel has the rest
    line("faint", analysis ? analysis.failure : "Working it out…"),
    line("remark", analysis?.remarks?.at(-1)),
  ].find(Boolean);
  const news = line("news", analysis?.news?.[0]) || line("faint", lastEntry());
  return pressing || (news && { ...news, aside: tableLine() });
}

function aboutTheSlip(slip) {
  if (!slip) return `These notes do not fit. Tap for ${isCoached() ? "more" : "the likely slips"}.`;
  return `The notes do not fit, so odds allow for a slip. ${slip.isClear ? "Tap for a likely fix." : slip.text}`;
}

function lastEntry() {
  const last = state.notes.game.entries.at(-1);
  return last && `Last: ${state.notes.lines[last.line - 1]}`;
}

function statusPanel() {
  const game = playable() ? state.notes.game : null;
  const analysis = game && freshAnalysis();
  return [
    outboxList(),
    state.trouble && el("p", { class: "card waiting" }, state.trouble),
    state.said && el("p", { class: "card lines-kept", role: "status" }, worded(state.said.text)),
    game && misfit() && misfitCard(misfit()),
    analysis?.solved && [solvedCard(analysis.solved), proofSection(analysis)],
    analysis?.audit && !analysis.fits && conflictSection(analysis),
    game && isCoached() && analysis?.fits === false && slipsHeldBack(),
    game?.over && el("div", { class: "card good row" }, el("p", {}, game.over), button("Play again", playAgain)),
    game && newsSection(analysis),
    game && gambleCard(),
  ];
}

function misfitCard({ text }) {
  const change = button("Change it", changeMisfit, { class: "primary" });
  return section("Is this what happened?", "card bad", el("p", {}, text), actions(change));
}

function slipsHeldBack() {
  const warning = el("p", {}, "The likely slips may give some cards away.");
  return section("No deal fits the turns in the Log", "card bad", warning, coachOffButton());
}

function newsSection(analysis) {
  const [best] = analysis?.solved ? [] : (analysis?.notepad?.candidates ?? []);
  const tip = showingTip();
  const texts = [
    tip && `If it comes to you, show ${tip.card}. ${tip.reason}`,
    ...(analysis?.news ?? []),
    ...(analysis?.remarks ?? []),
    ...caseInWords(),
    best &&
      `Likeliest envelope, ${analysis.fits ? "with no hunch" : "allowing for a slip"}: ${best.cards.join(", ")} (${best.wording})`,
    analysis ? analysis.failure : "Working it out…",
  ];
  const paragraphs = texts.filter(Boolean).map((text) => el("p", {}, worded(text)));
  return stack(hint(lastEntry()), paragraphs);
}
