// Word from the app itself, such as of an update or of storage. It never takes the game's place.

import { actions, button, counted } from "../controls.js";
import { el } from "../dom.js";
import { openPanel } from "../panel.js";
import { state } from "../state.js";

export function noticeButton() {
  const notices = [...state.notices.values()];
  const open = () => openPanel("Notices", () => (state.notices.size ? noticeList() : el("p", {}, "That is all.")));
  return button(el("i", { class: notices.some(({ bad }) => bad) ? "badge urgent" : "badge" }, notices.length), open, {
    class: "plain",
    "data-key": "notices",
    "aria-label": counted(notices.length, "notice"),
    hidden: !notices.length,
  });
}

export function noticeList() {
  const card = ({ text, bad, progress, action }) =>
    el(
      "div",
      { class: bad ? "card bad stack" : "card stack" },
      el("p", {}, text),
      progress != null && el("progress", { value: progress, "aria-label": text }),
      action && actions(button(action.label, action.run)),
    );
  return el("div", { class: "stack" }, [...state.notices.values()].map(card));
}
