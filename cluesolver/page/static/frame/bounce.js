// A second tap on one spot is seldom meant: it would undo twice, take back the choice just made, or
// press whatever a panel or the cover has left under the finger.

import { layer } from "../panel.js";

const BOUNCE = { ms: 350, px: 16 };
const WHERE_TWICE_IS_MEANT = { ms: 70, px: 16 };
const ON_A_NEW_SCREEN = { ms: 800, px: 32 };
let last = {};

export function ignoreBounce(click) {
  if (!click.detail) return; // from the keyboard
  const { clientX: x, clientY: y, timeStamp: time } = click;
  let limit = click.target.closest("[data-twice]") ? WHERE_TWICE_IS_MEANT : BOUNCE;
  if (layer() !== last.layer) limit = ON_A_NEW_SCREEN;
  if (Math.hypot(x - last.x, y - last.y) < limit.px && time - last.time < limit.ms) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { x, y, time, layer: layer() };
  }
}
