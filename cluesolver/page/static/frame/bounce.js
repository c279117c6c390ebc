// A second tap on one spot is seldom meant: it would undo twice, take back the choice just made, or
// press whatever a panel or the cover has left under the finger.

import { layer } from "../panel.js";

const BOUNCE = { ms: 350, px: 16 };
const WHERE_TWICE_IS_MEANT = { ms: 70, px: 16 };
// Such a button stays ready for the next player, so its second tap would log their turn too.
const WHERE_ONCE_SAVES = { ms: 1000, px: 120 };
const ON_A_NEW_SCREEN = { ms: 800, px: 32 };
let last = {};

export function ignoreBounce(click) {
  if (!click.detail) return; // from the keyboard
  const { clientX: x, clientY: y, timeStamp: time } = click;
  let limit = click.target.closest("[data-twice]") ? WHERE_TWICE_IS_MEANT : BOUNCE;
  const once = click.target.closest("[data-once]");
  if (layer() !== last.layer) limit = ON_A_NEW_SCREEN;
  if (once && once === last.once) limit = WHERE_ONCE_SAVES;
  if (Math.hypot(x - last.x, y - last.y) < limit.px && time - last.time < limit.ms) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { x, y, time, layer: layer(), once };
  }
}
