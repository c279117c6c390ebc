// Asks the browser never to clear the games, and tells the player, once, if it will not promise.

import { SCOPE } from "./scope.js";

const TOLD_KEY = `cluesolver.told-of-clearing ${SCOPE.pathname}`;
const WARNING =
  "This browser may clear saved games when space is short or after a week unused. " +
  "Add the app to your home screen, or export games you want to keep.";

let asked = false;

export async function askToPersist(notice) {
  if (asked) return;
  asked = true;
  try {
    if ((await navigator.storage?.persist?.()) || localStorage.getItem(TOLD_KEY)) return;
  } catch {
    // A browser that refuses even the question has promised nothing.
  }
  function dismiss() {
    notice("persistence", null);
    localStorage.setItem(TOLD_KEY, "yes");
  }
  notice("persistence", { text: WARNING, action: { label: "OK", run: dismiss } });
}
