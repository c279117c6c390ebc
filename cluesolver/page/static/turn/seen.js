// A card that was seen outside a suggestion: for a Clue card, a glimpse, or a hand laid open.

import { chips, select } from "../controls.js";
import { el } from "../dom.js";
import { playerOption } from "../pieces.js";
import { state } from "../state.js";
import { draftOf, editDraft } from "./drafts.js";
import { NOBODY, VERBS, isSighting } from "./entry.js";

export function holderRow() {
  const { holders, me } = state.notes.game;
  const { who, viewer } = draftOf("seen");
  const options = [...holders.map((name) => playerOption(name)), { value: NOBODY, label: "Nobody" }];
  const choose = (holder) => {
    const viewerStays = viewer === true || (holder === me) === (who === me);
    editDraft("seen", { who: holder, picked: true, viewer: viewerStays ? viewer : true });
    if (holder === NOBODY) chooseVerb("has");
  };
  return chips("Whose card", options, (name) => name === who, choose, { class: "people" });
}

function chooseVerb(verb) {
  const { cards } = draftOf("seen");
  editDraft("seen", { verb, cards: VERBS[verb].several ? cards : cards.slice(-1) });
}

export function sightRow() {
  const { me, seats } = state.notes.game;
  const { who, verb, viewer } = draftOf("seen");
  const others = seats.filter(({ name }) => name !== me).map(({ name }) => name);
  const onlyOne = who === me ? others.map((name) => [name, `Only ${name}`]) : [[me, "Only me"]];
  const viewers = [["", "Everyone saw it"], ...(me ? onlyOne : [])];
  const chooseViewer = (name) => editDraft("seen", { viewer: name || true });
  const verbs = Object.entries(VERBS).map(([value, { label }]) => [value, label]);
  const isSeen = who !== NOBODY && isSighting(verb);
  return el(
    "div",
    { class: "row sight" },
    select("What is known", verbs, verb, chooseVerb, { disabled: who === NOBODY }),
    select("Who saw it", viewers, viewer === true ? "" : viewer, chooseViewer, { disabled: !isSeen }),
  );
}
