// The frame around the views, and the start of everything.

import { adviceView } from "./advice/advice.js";
import { askAgainToStayAwake, keepAwake } from "./awake.js";
import { ignoreBounce } from "./frame/bounce.js";
import { button, hint } from "./controls.js";
import { byId, el, fill } from "./dom.js";
import { startReadingFiles } from "./files.js";
import { noticeButton, noticeList } from "./frame/notices.js";
import { openFile, openGames } from "./setup/games.js";
import { migrateMarks } from "./sheet/migration.js";
import { covered } from "./sheet/coach.js";
import { welcomeView } from "./setup/welcome.js";
import { logView } from "./log/log.js";
import { notepadView } from "./notepad/notepad.js";
import { loadOutbox } from "./saving/outbox.js";
import { drawPanel, hideAll, startPanels } from "./panel.js";
import { followAnalysis } from "./questions.js";
import { reviewView } from "./log/review.js";
import { followInvitation } from "./setup/setup.js";
import { notice, playable, redraw, state, update, wake } from "./state.js";
import { statusView, welcomeStatus } from "./frame/status.js";
import { keepInStep, syncNow } from "./saving/sync.js";
import { startTransport } from "./transport.js";
import { turnView } from "./turn/turn.js";
import { redoOffer, undoOffer } from "./saving/undo.js";

const TABS = { turn: "Turn", notepad: "Notepad", advice: "Advice", review: "Review", log: "Log" };
const VIEWS = {
  welcome: () => [welcomeStatus(), noticeList(), state.notes ? welcomeView() : hint("Starting…")],
  turn: turnView,
  notepad: notepadView,
  advice: covered("advice", adviceView),
  review: covered("review", reviewView),
  log: logView,
};
const wide = matchMedia("(min-width: 900px)");

function visibleViews() {
  const { notes, ui } = state;
  if (!notes || notes.blank) return ["welcome"];
  if (!playable()) return ["log"];
  if (!wide.matches) return [ui.tab];
  return [ui.tab === "notepad" ? "turn" : ui.tab, "notepad"];
}

function draw() {
  migrateMarks();
  const visible = visibleViews();
  const inGame = !visible.includes("welcome");
  if (playable()) followAnalysis();
  keepAwake(playable() && !state.notes.game.turn.winner);
  drawCover();
  byId("app").dataset.view = visible[0];
  byId("status").hidden = !inGame;
  byId("tabs").hidden = !playable();
  fill(byId("bar"), bar(inGame));
  fill(byId("status"), inGame && statusView());
  for (const [name, view] of Object.entries(VIEWS)) {
    byId(name).hidden = !visible.includes(name);
    if (visible.includes(name)) fill(byId(name), view());
  }
  const tabs = Object.entries(TABS).filter(([name]) => !(wide.matches && name === "notepad"));
  fill(
    byId("tabs"),
    tabs.map(([tab, label]) =>
      button(label, () => update({ tab }), { "aria-current": tab === visible[0] ? "page" : null }),
    ),
  );
  drawPanel();
}

function drawCover() {
  const { hidden } = state.ui;
  const changes = byId("cover").hidden === hidden;
  byId("app").hidden = hidden;
  byId("cover").hidden = !hidden;
  if (changes) queueMicrotask(() => document.querySelector(hidden ? "#cover" : '#bar [data-key="Hide"]').focus());
}

function bar(inGame) {
  const [undo, redo] = inGame ? [undoOffer(), redoOffer()] : [];
  return [
    button("Games", openGames, { class: "plain", disabled: !state.notes }),
    inGame
      ? button(["Undo", el("small", {}, ` ${undo?.label ?? ""}`)], undo?.run, {
          id: "undo",
          "data-key": "undo",
          class: "plain",
          disabled: !undo,
        })
      : el("span", { class: "brand", "aria-hidden": true }, "cluesolver"),
    inGame &&
      button("Redo", redo?.run, { class: "plain", disabled: !redo, "aria-label": `Redo ${redo?.label ?? ""}`.trim() }),
    inGame && noticeButton(),
    button("Hide", hideAll, { class: "plain" }),
  ];
}

await Promise.all([wake(draw), loadOutbox()]);
addEventListener("click", ignoreBounce, { capture: true });
addEventListener("click", askAgainToStayAwake);
addEventListener("hashchange", followInvitation);
document.addEventListener("visibilitychange", redraw);
wide.addEventListener("change", redraw);
byId("cover").addEventListener("click", () => update({ hidden: false }));
startPanels();
startReadingFiles(openFile);
followInvitation();
draw();
setTimeout(() => {
  startTransport({ notice, changedElsewhere: syncNow });
  keepInStep();
});
