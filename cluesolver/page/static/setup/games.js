// The list of games, and the ways to add one to it.

import { actions, button, counted, field, form, hint, problem } from "../controls.js";
import { el } from "../dom.js";
import { chooseFile } from "../files.js";
import { invitationIn } from "../invitation.js";
import { change } from "../saving/undo.js";
import { openOwnSheet } from "../sheet/own-sheet.js";
import { readGrid } from "../sheet/pasting.js";
import { closePanel, closePanels, confirmFirst, openPanel } from "../panel.js";
import { asker } from "../questions.js";
import { attemptReport, forgetProblem, openGame, request } from "./opening.js";
import { acceptInvitation, newGame, playAgain } from "./setup.js";
import { playable, redraw, state } from "../state.js";
import { syncNow } from "../saving/sync.js";
import { IN_BROWSER } from "../transport.js";

const askGames = asker("games");
let visits = 0;

export async function openFile(file) {
  if ((await openGame("open", file))?.isGrid) readGrid(file);
}

export const otherBeginnings = () =>
  el(
    "div",
    { class: "beginnings" },
    button("Check my sheet", openOwnSheet, { class: "plain" }),
    button("Try a demo game", () => openGame("demo", {}), { class: "plain" }),
    button("Open a file", () => chooseFile(openFile), { class: "plain" }),
    IN_BROWSER && button("Paste an invitation", pasteInvitation, { class: "plain" }),
  );

export function openGames() {
  visits += 1;
  forgetProblem();
  openPanel(
    "Games",
    () => [
      actions(
        playable() && button("Play again", playAgain, { class: "primary" }),
        button("New game", newGame),
        playable() && button("Name this game", askForName),
      ),
      otherBeginnings(),
      IN_BROWSER &&
        el(
          "div",
          { class: "row" },
          hint("Games are kept in this browser only."),
          button("Licences", openLicences, { class: "plain" }),
        ),
      attemptReport(),
      // Last, since it arrives late and would move any button below it.
      gameList(askGames({}, `${visits} ${state.notes?.version}`)),
    ],
    "tall",
  );
}

// A panel with one field. `take` gives a complaint, or nothing if the text will do.
function askForText(title, label, start, action, take) {
  let [text, complaint] = [start, null];
  const submit = () => {
    complaint = take(text);
    redraw();
  };
  const write = (typed) => (text = typed);
  const draw = () => [
    form(submit, field(label, text, write, { placeholder: label }), el("button", { class: "primary" }, action)),
    problem(complaint),
  ];
  openPanel(title, draw, "top");
}

function askForName() {
  askForText("Name this game", "The game's name", state.notes.title ?? "", "Save", (title) => {
    change("name", { title }, { label: "the game's name", text: title });
    closePanel();
  });
}

// An installed app has no address bar, and iOS opens links in Safari instead.
function pasteInvitation() {
  askForText("Paste an invitation", "The invitation link", "", "Join", (link) => {
    const invitation = invitationIn(link) ?? { problem: "That is not an invitation. Paste the whole link." };
    return invitation.problem ?? acceptInvitation(invitation);
  });
}

// In a panel, since an installed app has no Back button.
async function openLicences() {
  let text = "One moment…";
  openPanel("Licences", () => el("pre", {}, text), "tall");
  const read = fetch("licences.txt").then((response) => response.text());
  text = await read.catch(() => "The licences could not be read.");
  redraw();
}

function gameList(reply) {
  if (!reply?.games) return reply ? problem(reply.problem) : hint("Looking…");
  return el(
    "ul",
    { class: "lines" },
    reply.games.map((game) => {
      const { name, called } = game;
      const about = game.problem ?? described(game);
      const isCurrent = name === state.notes?.name;
      const open = () => (isCurrent ? closePanels() : openGame("notes", { home: state.notes.home, game: name }));
      return el(
        "li",
        { class: "row" },
        button(
          el("span", {}, el("b", {}, called), isCurrent && " (open)", el("span", { class: "hint" }, about)),
          open,
          {
            "data-key": `open ${name}`,
            disabled: Boolean(game.problem),
          },
        ),
        !game.problem &&
          button("Remove", () => askToRemove(game, about), {
            class: "plain",
            "aria-label": `Remove ${called}`,
            "data-key": `remove ${name}`,
          }),
      );
    }),
  );
}

function described({ called, players, savedAt, isSheet, turns, winner }) {
  const when = savedAt && new Date(savedAt * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const progress = isSheet ? "A sheet" : `${counted(turns, "turn")}${winner ? `, won by ${winner}` : ""}`;
  const who = players.join(", ");
  return [when, who !== called && who, progress].filter(Boolean).join(" · ");
}

function askToRemove({ name, called, version }, about) {
  const fate = IN_BROWSER
    ? "This cannot be undone. Export it first if you may want it."
    : "Its file is hidden, not erased.";
  confirmFirst(`Remove ${called}?`, [about, fate], "Remove it", async () => {
    await request("remove", { game: name, version });
    visits += 1;
    redraw();
    syncNow();
  });
}
