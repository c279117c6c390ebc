// The one panel that opens over the page. Back closes it, and it is redrawn as the page is.

import { actions, button, worded } from "./controls.js";
import { byId, el, fill } from "./dom.js";
import { redraw, state, update } from "./state.js";

let stack = [];
let ownSteps = 0;

// `draw` gives the content. A panel that is opened from another returns to it when closed.
export function openPanel(title, draw, kind = "") {
  stack = [...stack, { title, draw, kind }];
  showTop();
}

export function closePanel() {
  stack = stack.slice(0, -1);
  showTop();
}

export function closePanels() {
  stack = [];
  showTop();
}

export function confirmFirst(title, texts, label, act) {
  const goAhead = () => {
    closePanel();
    act();
  };
  openPanel(
    title,
    () => [
      texts.map((text) => el("p", { class: "lines-kept" }, worded(text))),
      actions(button("Go back", closePanel, { class: "primary" }), button(label, goAhead)),
    ],
    "question",
  );
}

export const hideAll = () => update({ hidden: true });

// Differs whenever a panel or the cover has come or gone.
export const layer = () => (state.ui.hidden ? "cover" : stack.at(-1));

function showTop() {
  byId("panel").replaceChildren();
  matchHistory();
  redraw();
}

// While any panel is open, the browser's history has one entry more.
function matchHistory() {
  if (ownSteps > 0 || Boolean(history.state?.panel) === stack.length > 0) return;
  if (stack.length) {
    history.pushState({ panel: true }, "");
  } else {
    ownSteps += 1;
    history.back();
  }
}

export function drawPanel() {
  const dialog = byId("panel");
  const top = stack.at(-1);
  if (!top || state.ui.hidden) {
    dialog.close();
    return;
  }
  dialog.className = top.kind;
  fill(
    dialog,
    el(
      "div",
      { class: "row title" },
      el("h2", { id: "panel-title" }, top.title),
      button("Hide", hideAll, { class: "plain" }),
      button("Close", closePanel, { class: "plain" }),
    ),
    el("div", { class: "sheet", tabindex: 0, role: "group", "aria-labelledby": "panel-title" }, top.draw()),
  );
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement) || document.activeElement.dataset.key === "Hide") {
    dialog.querySelector(".sheet").focus({ preventScroll: true });
  }
}

export function startPanels() {
  const dialog = byId("panel");
  if (history.state?.panel) history.replaceState(null, "");
  dialog.addEventListener("click", ({ target }) => target === dialog && closePanel());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    closePanel();
  });
  addEventListener("popstate", () => {
    if (ownSteps === 0) return closePanel();
    ownSteps -= 1;
    return matchHistory();
  });
}
