// Asks the browser never to clear the games, and tells the player, once, if it will not promise.

import { thisDevice } from "../local.js";

const TOLD = "told of clearing";
const WARNING =
  "This browser may clear saved games when space is short or after a week unused. " +
  "Add the app to your home screen, or export games you want to keep.";

let asked = false;

export async function askToPersist(notice) {
  if (asked) return;
  asked = true;
  try {
    if ((await navigator.storage?.persist?.()) || thisDevice.get(TOLD)) return;
  } catch {
    // A browser that refuses even the question has promised nothing.
  }
  function dismiss() {
    notice("persistence", null);
    thisDevice.set(TOLD, true);
  }
  notice("persistence", { text: WARNING, action: { label: "OK", run: dismiss } });
}
