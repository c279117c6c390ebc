// Drafts and the coach's marks follow a player who is renamed, here or anywhere else.

import { scratch, updateScratch } from "../state.js";

const namesMissing = (seats, from) =>
  seats.map(({ name }) => name).filter((each) => !from.some(({ name }) => name === each));

// Takes the game's seats before and after a change. Names that went and came pair up in seat order.
export function followRenaming(before, after) {
  const [gone, come] = [namesMissing(before, after), namesMissing(after, before)];
  if (!gone.length || gone.length !== come.length) return;
  const renamed = (name) => come[gone.indexOf(name)] ?? name;
  const renamedDraft = (draft) =>
    draft?.answers
      ? {
          ...draft,
          who: renamed(draft.who),
          viewer: renamed(draft.viewer),
          answers: draft.answers.map((answer) => ({ ...answer, name: renamed(answer.name) })),
        }
      : draft;
  const { drafts = {}, marks = [] } = scratch();
  updateScratch({
    drafts: Object.fromEntries(Object.entries(drafts).map(([kind, draft]) => [kind, renamedDraft(draft)])),
    marks: marks.map((mark) => ({ ...mark, holder: renamed(mark.holder) })),
    earlierMarks: [],
  });
}
