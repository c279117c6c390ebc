// Text boxes that show how a line will be read.

import { byId } from "./dom.js";
import { change, remember, state } from "./store.js";
import { send } from "./transport.js";

const PAUSE_MS = 120;

export function previewInto(input, output) {
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const text = input.value;
      const reply = text.trim() ? await send("preview", { text }).catch(() => ({})) : {};
      if (text === input.value) output.textContent = reply.line ? `→ ${reply.line}` : reply.problem ?? "";
    }, PAUSE_MS);
  });
}

export function startShorthand() {
  const input = byId("typed");
  input.value = state.ui.typed;
  previewInto(input, byId("reading"));
  input.addEventListener("input", () => remember({ typed: input.value }));
  byId("shorthand").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    change("add", { text: input.value }, () => {
      input.value = byId("reading").textContent = "";
      remember({ typed: "" });
      scrollTo(0, 0);
    });
  });
}
