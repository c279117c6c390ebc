// Whose turn it is, and what a player can do that takes no cards.

import { actions, button, chips, hint } from "../controls.js";
import { el } from "../dom.js";
import { closePanel, closePanels, openPanel } from "../panel.js";
import { playerOption, whose } from "../pieces.js";
import { change } from "../saving/undo.js";
import { state } from "../state.js";
import { accuser, asker, draftOf, editDraft, insertion, kindOf, openDraft, turnKind } from "./drafts.js";
import { noSuggestion } from "./entry.js";
import { turnNow, turnWithout } from "./order.js";
import { leaveInsertion, saveWithoutCards } from "./save.js";

const names = () => state.notes.game.seats.map(({ name }) => name);
const isOut = (name) => (turnNow() ?? state.notes.game.turn).out.includes(name);

function pick(who) {
  const answers = draftOf(turnKind()).answers.filter(({ name }) => name !== who);
  editDraft(turnKind(), { who, picked: true, answers });
}

export function turnHeading() {
  const player = asker();
  const isMine = player === state.notes.game.me;
  const nobodys = turnNow() ? "The game is over" : "Whose turn?";
  const title = player ? `${isMine ? "My" : whose(player)} turn` : nobodys;
  return el(
    "div",
    { class: "row heading" },
    button(el("b", { "--letters": title.length }, title), openPlayers, {
      "aria-label": `${title}: change it`,
      id: "whose-turn",
      class: isMine ? "mine" : null,
      "data-key": "whose turn",
    }),
    button("No suggestion", () => saveWithoutCards(noSuggestion(player)), { disabled: !player, "data-once": true }),
  );
}

export function accuserRow() {
  const { player, mayAccuse } = insertion() ? {} : (turnNow() ?? {});
  const detail = (name) => (name === mayAccuse ? "last" : name === player ? "next" : null);
  const options = names().map((name) => playerOption(name, isOut(name) ? "out" : detail(name)));
  const choose = (who) => editDraft(kindOf("accuses"), { who, picked: true });
  return chips("Who accuses", options, (name) => name === accuser(), choose, { class: "people" });
}

export function insertionBanner() {
  return (
    insertion() &&
    el(
      "div",
      { class: "row inserting waiting" },
      el("p", {}, `This goes in before ${insertion().title}.`),
      button("Cancel", leaveInsertion, { class: "plain" }),
    )
  );
}

function openPlayers() {
  const options = () => names().map((name) => playerOption(name, isOut(name) && "out"));
  const choose = (name) => {
    pick(name);
    closePanel();
  };
  openPanel("Players", () => [
    chips("Whose turn is it?", options(), (name) => name === asker(), choose, { class: "people" }),
    hint("If you forgot a turn, you can put it in its place under Log."),
    chips(
      "Or knock a player out",
      names().map((name) => playerOption(name, null, { disabled: isOut(name) })),
      () => null,
      askHowTheyLeave,
      { class: "people" },
    ),
  ]);
}

function askHowTheyLeave(player) {
  const knockOut = (isHandOpen) => {
    const about = { label: `${player} going out`, text: `${player} is out`, turn: turnWithout(player) };
    change("add", { event: { kind: "knock_out", player } }, about);
    closePanels();
    if (isHandOpen) openDraft("seen", { who: player, picked: true, verb: "hand" });
  };
  openPanel(
    `${player} is out`,
    () => [
      el("p", {}, `${player} takes no more turns. Do they still answer?`),
      actions(
        button("They still answer", () => knockOut(false), { class: "primary" }),
        button("Their hand lies open", () => knockOut(true)),
      ),
    ],
    "question",
  );
}
