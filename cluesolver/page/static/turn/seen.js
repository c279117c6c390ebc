// A card that was seen outside a suggestion: for a Clue card, a glimpse, or a hand laid open.

import { chips, select } from "../controls.js";
import { el } from "../dom.js";
import { playerOption } from "../pieces.js";
import { state } from "../state.js";
import { draftOf, editDraft } from "./drafts.js";
import { NOBODY } from "./entry.js";

const VERB_CHOICES = [
  ["has", "Has it"],
  ["lacks", "Doesn't have it"],
  ["has_any", "Has one of these"],
  ["hand", "The whole hand"],
];

export function holderRow() {
  const { holders, me } = state.notes.game;
  const { who, viewer } = draftOf("seen");
  const options = [...holders.map((name) => playerOption(name)), { value: NOBODY, label: "Nobody" }];
  const choose = (holder) => {
    const viewerStays = viewer === true || (holder === me) === (who === me);
    editDraft("seen", { who: holder, picked: true, viewer: viewerStays ? viewer : true });
  };
  return chips("Whose card", options, (name) => name === who, choose, { class: "people" });
}

export function sightRow() {
  const { me, seats } = state.notes.game;
  const { who, verb, viewer } = draftOf("seen");
  const others = seats.filter(({ name }) => name !== me).map(({ name }) => name);
  const onlyOne = who === me ? others.map((name) => [name, `Only ${name}`]) : [[me, "Only me"]];
  const viewers = [[true, "Everyone saw it"], ...onlyOne];
  const isSeen = who !== NOBODY && (verb === "has" || verb === "hand");
  return el(
    "div",
    { class: "row sight" },
    select("What is known", VERB_CHOICES, verb, (value) => editDraft("seen", { verb: value }), {
      disabled: who === NOBODY,
    }),
    select(
      "Who saw it",
      viewers.map(([, text], index) => [String(index), text]),
      String(
        Math.max(
          0,
          viewers.findIndex(([value]) => value === viewer),
        ),
      ),
      (index) => editDraft("seen", { viewer: viewers[index][0] }),
      { disabled: !isSeen },
    ),
  );
}
