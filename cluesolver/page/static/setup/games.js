// The list of games, and the ways to add one to it.

import { actions, button, counted, hint, problem } from "../controls.js";
import { byId, el } from "../dom.js";
import { closePanels, confirmFirst, openPanel } from "../panel.js";
import { asker } from "../questions.js";
import { mayPass } from "../refusal.js";
import { newGame, playAgain } from "./setup.js";
import { author, newId, playable, redraw, state } from "../state.js";
import { adopt, syncNow } from "../saving/sync.js";
import { IN_BROWSER, send } from "../transport.js";

const PATIENCE_MS = 10000;
const MOST_BYTES = 2 ** 20;
const askGames = asker("games");
let visits = 0;
let attempt = {};

export const isBusy = () => Boolean(attempt.busy);
export const attemptReport = () => (attempt.busy ? hint("One moment…") : problem(attempt.problem));

// Asking for the same thing after a lost reply repeats its id, so it is still done only once.
async function request(action, fields) {
  if (attempt.busy) return null;
  const key = JSON.stringify([action, fields]);
  attempt = { key, id: attempt.key === key ? attempt.id : newId(), busy: true };
  redraw();
  try {
    const reply = await send(action, { ...fields, id: attempt.id, author }, { patienceMs: PATIENCE_MS });
    attempt = {};
    return reply;
  } catch (error) {
    attempt = { ...(mayPass(error) && attempt), busy: false, problem: error.message };
    return null;
  } finally {
    visits += 1;
    redraw();
  }
}

export async function openGame(action, fields) {
  const reply = await request(action, fields);
  if (reply) {
    adopt(reply.notes ?? reply);
    closePanels();
  }
  return Boolean(reply);
}

export const otherBeginnings = () => [
  button("Open a file", () => byId("file").click()),
  button("Try a demo game", () => openGame("demo", {})),
];

export function openGames() {
  visits += 1;
  attempt = { ...attempt, problem: null };
  openPanel(
    "Games",
    () => [
      actions(playable() && button("Play again", playAgain, { class: "primary" }), button("New game", newGame)),
      actions(otherBeginnings()),
      attemptReport(),
      gameList(askGames({}, visits)),
      IN_BROWSER &&
        el(
          "p",
          { class: "hint" },
          "Games are kept in this browser only. ",
          el("a", { href: "licences.txt" }, "Licences"),
        ),
    ],
    "tall",
  );
}

function gameList(reply) {
  if (!reply?.games) return reply ? problem(reply.problem) : hint("Looking…");
  return el(
    "ul",
    { class: "lines" },
    reply.games.map((game) => {
      const { name, players, turns, winner } = game;
      const about =
        game.problem ?? `${players.join(", ")}. ${counted(turns, "turn")}${winner ? `, won by ${winner}` : ""}.`;
      const isCurrent = name === state.notes?.name;
      const open = () => (isCurrent ? closePanels() : openGame("notes", { home: state.notes.home, game: name }));
      return el(
        "li",
        { class: "row" },
        button(el("span", {}, el("b", {}, name), isCurrent && " (open)", el("span", { class: "hint" }, about)), open, {
          "data-key": `open ${name}`,
          disabled: Boolean(game.problem),
        }),
        !game.problem &&
          button("Remove", () => askToRemove(game, about), {
            class: "plain",
            "aria-label": `Remove ${name}`,
            "data-key": `remove ${name}`,
          }),
      );
    }),
  );
}

function askToRemove({ name, version }, about) {
  const fate = IN_BROWSER
    ? "This cannot be undone. Export it first if you may want it."
    : "Its file is hidden, not erased.";
  confirmFirst(`Remove ${name}?`, [about, fate], "Remove it", async () => {
    await request("remove", { game: name, version });
    syncNow();
  });
}

export function startOpeningFiles() {
  const input = byId("file");
  const refuse = (text) => {
    attempt = { problem: text };
    redraw();
  };
  input.addEventListener("change", () => {
    const [file] = input.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => openGame("open", { file: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => refuse("That file could not be read.");
    if (file.size > MOST_BYTES) refuse("That file is past the limit of 1 MB for notes.");
    else reader.readAsDataURL(file);
    input.value = "";
  });
}
