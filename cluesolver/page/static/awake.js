// Keeps the screen on during a game, where the browser allows it.

let lock = null;
let isWanted = false;

export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").then(forgetOnRelease, () => "refused");
  } else {
    lock?.then((held) => held.release?.());
    lock = null;
  }
}

function forgetOnRelease(held) {
  held.onrelease = () => (lock = Promise.resolve("refused"));
  return held;
}

// Safari grants the lock only straight after a tap, so each tap asks again for one that was lost.
export async function askAgainToStayAwake() {
  if ((await lock) !== "refused") return;
  lock = null;
  keepAwake(isWanted);
}
