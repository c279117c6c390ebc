// The frame around the views.

import { drawAdvice } from "./advice.js";
import { button, byId, el, fill } from "./dom.js";
import { drawFindings, drawStatus } from "./findings.js";
import { drawLog, startOpening } from "./log.js";
import { drawNotepad } from "./notepad.js";
import { drawSetup } from "./setup.js";
import { startShorthand } from "./shorthand.js";
import { announce, change, onChange, refresh, state, update } from "./store.js";
import { drawTurn } from "./turn.js";

const VIEWS = {
  turn: ["Turn", drawTurn],
  notepad: ["Notepad", drawNotepad],
  advice: ["Advice", drawAdvice],
  log: ["Log", drawLog],
};
const wide = matchMedia("(min-width: 900px)");
const BOUNCE_MS = 350;
const BOUNCE_PX = 16;
let lastTap = {};
let shownAlert;

function visibleViews() {
  const { notes, ui } = state;
  if (!notes) return [];
  if (notes.blank || ui.settingUp) return ["setup"];
  if (!notes.game || notes.errors.length) return ["log"];
  if (!wide.matches) return [ui.tab];
  return [ui.tab === "notepad" ? "turn" : ui.tab, "notepad"];
}

function draw() {
  byId("app").hidden = state.ui.hidden;
  byId("cover").hidden = !state.ui.hidden;
  drawAlert();
  const visible = visibleViews();
  const playing = visible.length > 0 && !visible.includes("setup");
  for (const name of ["setup", ...Object.keys(VIEWS)]) byId(name).hidden = !visible.includes(name);
  for (const name of ["side", "tabs", "undo"]) byId(name).hidden = !playing;
  if (visible.includes("setup")) drawSetup();
  if (!playing) return;
  byId("undo").disabled = !state.notes.canUndo;
  drawStatus();
  drawFindings(visible[0]);
  for (const name of visible) VIEWS[name][1]();
  const tabs = Object.entries(VIEWS).filter(([name]) => !(wide.matches && name === "notepad"));
  fill(byId("tabs"), tabs.map(([name, [label]]) =>
    button(label, () => openTab(name), { "aria-current": name === visible[0] ? "page" : null })));
}

function openTab(tab) {
  update({ tab });
  scrollTo(0, 0);
}

function drawAlert() {
  const { alert } = state;
  if (alert === shownAlert) return;
  shownAlert = alert;
  const retry = () => {
    announce(null);
    alert.retry();
  };
  fill(byId("alert"), alert && el("div", { class: alert.calm ? "banner" : "banner bad" },
    el("p", {}, alert.text),
    alert.retry && button("Try again", retry),
    button("Dismiss", () => announce(null), { class: "plain" })));
}

function setHidden(hidden) {
  byId("dialog").close();
  update({ hidden });
  byId(hidden ? "cover" : "hide").focus();
}

// A tap often puts a new button under the finger, and a bounce must not press that one too.
function ignoreBounce(click) {
  if (!click.detail) return; // from the keyboard
  const near = Math.hypot(click.clientX - lastTap.x, click.clientY - lastTap.y) < BOUNCE_PX;
  if (near && click.timeStamp - lastTap.time < BOUNCE_MS) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastTap = { x: click.clientX, y: click.clientY, time: click.timeStamp };
  }
}

onChange(draw);
addEventListener("click", ignoreBounce, { capture: true });
startShorthand();
startOpening();
byId("undo").addEventListener("click", () => change("undo"));
byId("hide").addEventListener("click", () => setHidden(true));
byId("cover").addEventListener("click", () => setHidden(false));
byId("dialog").addEventListener("click", ({ target }) => target === byId("dialog") && target.close());
wide.addEventListener("change", draw);
addEventListener("hashchange", refresh);
addEventListener("online", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
draw();
refresh();
