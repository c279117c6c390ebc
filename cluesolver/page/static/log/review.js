// How the case narrowed, turn by turn. A turn opens the notepad as it stood then.

import { actions, button, hint, notYet } from "../controls.js";
import { el } from "../dom.js";
import { grid } from "../notepad/grid.js";
import { legend } from "../notepad/notepad.js";
import { openPanel } from "../panel.js";
import { gameAsker } from "../questions.js";
import { openSharing } from "../sharing.js";
import { marker } from "./edit-line.js";
import { redraw } from "../state.js";

const askReview = gameAsker("review");
const askPast = gameAsker("past");

export function reviewView() {
  const review = askReview();
  if (!review?.turns) return notYet(review);
  const { summary, svg, turns } = review;
  return [
    el(
      "div",
      { class: "stack" },
      summary.map((text, index) => el("p", { class: index ? null : "news" }, text)),
    ),
    svg && chart(svg, turns),
    hint("Tap a turn, in the chart or below, for the notepad as it stood."),
    el(
      "ol",
      { class: "lines" },
      turns.map((turn) => el("li", { class: turn.proves && "good" }, turnButton(turn, turns))),
    ),
    hint(review.legend),
    actions(button("Share or export", openSharing)),
  ];
}

// The solver escapes all text in the chart. Its style sheet would break the content policy.
function chart(svg, turns) {
  const drawing = new DOMParser().parseFromString(svg.replace(/<style>.*?<\/style>/s, ""), "image/svg+xml");
  const onclick = ({ target }) => target.dataset.event && showPast(turns, Number(target.dataset.event));
  return el("div", { class: "chart", onclick }, document.importNode(drawing.documentElement, true));
}

function turnButton({ event, title, text, envelopes, question }, turns) {
  const left = `${envelopes} ${envelopes === "1" ? "envelope" : "envelopes"} left.`;
  return button(
    [
      el("span", { class: "number" }, marker(title)),
      el("span", {}, text, el("span", { class: "hint" }, `${left} ${question ?? ""}`)),
    ],
    () => showPast(turns, event),
    { "data-key": `turn ${event}` },
  );
}

function showPast(turns, first) {
  let event = first;
  const step = (label, by) =>
    button(
      label,
      () => {
        event += by;
        redraw();
      },
      { disabled: !turns[event + by] },
    );
  openPanel(
    "As it stood",
    () => {
      const reply = askPast({ event });
      return [
        actions(step("Earlier", -1), step("Later", 1)),
        el("p", { class: "news" }, `After ${turns[event].title}: ${turns[event].text}`),
        reply?.notepad
          ? [
              legend(reply.notepad, false),
              el("div", { class: "scroller", tabindex: 0 }, grid(reply.notepad)),
              hint(reply.notepad.note),
            ]
          : notYet(reply),
      ];
    },
    "tall filled",
  );
}
