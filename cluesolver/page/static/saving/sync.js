// Keeps the page and the notes in step: sends the outbox in order, then looks for outside changes.

import { endFinishedDrafts } from "../turn/drafts.js";
import { loadOutbox, refuse, remove, whenPosted } from "./outbox.js";
import { closePanels } from "../panel.js";
import { mayPass } from "../refusal.js";
import { author, isOpen, notice, playable, redraw, say, showNotes, state, update } from "../state.js";
import { IN_BROWSER, send } from "../transport.js";
import { keep } from "../vault.js";

const PAUSE_MS = 2000;
const PATIENCE_MS = 6000;
const POSTED = "posted";
let interruption = new AbortController();

// Cuts short a pause or a look, so that the next round starts now.
export function syncNow() {
  interruption.abort();
}

export async function keepInStep() {
  whenPosted(() => interruption.abort(POSTED));
  addEventListener("online", syncNow);
  document.addEventListener("visibilitychange", syncNow);
  for (;;) {
    interruption = new AbortController();
    const { signal } = interruption;
    const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const sent = await sendOutbox();
    if (!sent && !signal.aborted) await Promise.race([look(signal), interrupted]);
    const unsettled = state.trouble || state.outbox.some((entry) => !entry.refusal);
    const mayChange = !IN_BROWSER && !document.hidden;
    if (unsettled || mayChange) setTimeout(() => interruption.signal === signal && syncNow(), PAUSE_MS);
    await interrupted;
    // A change of our own goes out at once. Any other round first picks up what other tabs left.
    if (signal.reason !== POSTED) await loadOutbox();
  }
}

// A game whose change has to wait keeps its later ones waiting too, so that their order holds.
async function sendOutbox() {
  const held = new Set();
  let sent = false;
  for (const entry of state.outbox) {
    const isDue = !entry.refusal && state.outbox.includes(entry);
    if (!isDue || held.has(entry.game)) continue;
    if (await deliver(entry)) sent ||= isOpen(entry);
    else if (!entry.refusal && state.outbox.includes(entry)) held.add(entry.game);
  }
  return sent;
}

async function deliver(entry) {
  const { action, payload, game, gameId, naming, id } = entry;
  try {
    const request = { ...payload, game, gameId, naming, id, author: entry.author };
    const { notes, did, notice: aside } = await send(action, request, { patienceMs: PATIENCE_MS });
    const isShown = isOpen(entry);
    if (isShown && !entry.quiet && state.outbox.includes(entry)) say(action === "add" ? wherePut(entry) : did);
    if (aside) notice("saving", { text: aside, action: { label: "OK", run: () => notice("saving", null) } });
    // The offers to undo and redo are for the author of the change.
    if (isShown && entry.author === author) takeOn(notes);
    else syncNow();
    state.trouble = null;
    remove(entry, { notes: state.notes });
    return true;
  } catch (error) {
    if (!state.outbox.includes(entry)) return false;
    if (mayPass(error)) entry.delay = error.message;
    else refuse(entry, error.message);
    redraw();
    return false;
  }
}

// The news is of the last turn, so a turn that went in further up needs a word of its own.
const wherePut = ({ insertion, label }) => insertion && `Put ${label} in its place.`;

async function look(signal) {
  const known = state.notes;
  try {
    const { home, name: game, stamp } = known ?? state.lastOpened ?? {};
    const request = { home, game, stamp, author };
    const notes = await send("notes", request, { signal, patienceMs: PATIENCE_MS });
    if (signal.aborted || known !== state.notes) return;
    troubled(null);
    if (notes.unchanged || (!notes.name && known?.home === notes.home && !known.name)) return;
    adopt(notes);
    if (known?.name && known.home === notes.home && known.name !== notes.name) {
      say(`${known.called} is no longer there.`, true);
    }
  } catch (error) {
    if (!signal.aborted) troubled(error.message);
  }
}

function troubled(message) {
  if (state.trouble === message) return;
  state.trouble = message;
  redraw();
}

export function adopt(notes) {
  if (notes.version !== state.notes?.version) say(null);
  takeOn(notes);
  keep({ notes: state.notes });
}

// A panel is about one game, and most are about notes that can be read.
function takeOn(notes) {
  const isAnother = !isOpen({ game: notes.name, gameId: notes.gameId });
  const [hadGame, wasPlayable] = [Boolean(state.notes?.name), playable()];
  const playedBefore = state.notes?.game?.latestTurns.at(-1);
  showNotes(notes);
  if ((isAnother && hadGame) || (wasPlayable && !playable())) closePanels();
  if (isAnother) {
    state.analysis = null;
    update({ tab: notes.game?.isSheet ? "notepad" : "turn" });
  }
  if (playable()) endFinishedDrafts(playedBefore);
}
