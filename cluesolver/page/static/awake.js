// Keeps the screen on during a game, where the browser allows it.

let lock = null;

export function keepAwake(wanted) {
  if (wanted && !document.hidden && !lock && navigator.wakeLock) {
    lock = navigator.wakeLock.request("screen").catch(() => null);
  } else if ((!wanted || document.hidden) && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}
