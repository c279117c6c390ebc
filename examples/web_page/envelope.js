// Lists what may be in the envelope as the notes are typed. `tsc -p .` checks the types.

import { load } from "./clue/cluesolver.js";

const notes = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
const list = /** @type {HTMLElement} */ (document.querySelector("ul"));
const status = /** @type {HTMLElement} */ (document.querySelector("pre"));
const percent = new Intl.NumberFormat("en", { style: "percent" });
const starting = load();

async function update() {
  const { marks, probabilities } = await (await starting).solve(notes.value, { top: 0 });
  const possible = Object.keys(marks.Envelope).filter((card) => marks.Envelope[card] !== "cant");
  list.replaceChildren(...possible.map((card) => row(card, probabilities?.Envelope[card])));
  status.textContent = "Choose a card to see why.";
}

/** @param {string} card */
async function explain(card) {
  const { text } = await (await starting).why(notes.value, { holder: "Envelope", card });
  status.textContent = text;
}

/**
 * @param {string} card
 * @param {number | undefined} odds Missing when the deals are too many to count.
 */
function row(card, odds) {
  const button = document.createElement("button");
  button.textContent = odds === undefined ? card : `${card} ${percent.format(odds)}`;
  button.onclick = () => explain(card).catch(complain);
  const item = document.createElement("li");
  item.append(button);
  return item;
}

/** @param {import("./clue/cluesolver.js").ClueError} error */
function complain(error) {
  list.replaceChildren();
  status.textContent = error.kind === "contradiction" ? `Look again at line ${error.line}.` : error.message;
}

notes.oninput = () => update().catch(complain);
update().catch(complain);
