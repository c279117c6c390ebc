// Getting a game off the page: as a file, or as an invitation for the others at the table.

import { actions, button, field, hint, problem } from "./controls.js";
import { el } from "./dom.js";
import { invitationLink } from "./invitation.js";
import { openPanel } from "./panel.js";
import { gameAsker } from "./questions.js";
import { playable, redraw, state, waitingHere } from "./state.js";
import { IN_BROWSER } from "./transport.js";

const askPublic = gameAsker("public");

export function openSharing() {
  let outcome = "";
  const report = (text) => {
    outcome = text;
    redraw();
  };
  openPanel("Share or export", () => {
    const { name, lines } = state.notes;
    const onlookers = playable() ? askPublic() : null;
    return [
      problem(waitingHere().length > 0 && "Some changes are not saved yet, and would be missing from the file."),
      fileButtons("my notes", name, lines.map((line) => `${line}\n`).join("")),
      hint("Your notes include your hand."),
      fileButtons("without my hand", name.replace(/(\.clue)?$/, "-public.clue"), onlookers?.text),
      hint("That is the game as an onlooker saw it: no hand, no card that you were shown, and no comments."),
      IN_BROWSER && playable() && invitation(report),
      el("p", { role: "status" }, outcome),
    ];
  });
}

// Android shares only the kinds of file that it knows, and says so too late for a second try.
function fileButtons(what, name, text) {
  const file = (called) => new File([text ?? ""], called, { type: "text/plain" });
  const files = [file(`${name}.txt`)];
  const share = () => navigator.share({ files }).catch((error) => error.name === "AbortError" || download(file(name)));
  return actions(
    navigator.canShare?.({ files }) && button(`Share ${what}`, share, { disabled: !text }),
    button(`Download ${what}`, () => download(file(name)), { disabled: !text }),
  );
}

function download(file) {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function invitation(report) {
  const url = invitationLink(state.notes.game);
  const invite = async () => {
    try {
      if (navigator.share) return await navigator.share({ title: "Our game of Clue", url });
      await navigator.clipboard.writeText(url);
      return report("The link is copied.");
    } catch (error) {
      return report(error.name === "AbortError" ? "" : "Copy the link from the box.");
    }
  };
  return [
    el(
      "div",
      { class: "row" },
      field("The invitation link", url, () => {}, { readonly: true }),
      button("Invite", invite),
    ),
    hint("The link sets up the same players, deck and rules on another phone. It never holds your hand."),
  ];
}
