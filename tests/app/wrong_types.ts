// `tsc` fails if a line that is marked as an error is none.

import { load, type ClueError, type Game } from "./clue/cluesolver.js";

const clue = await load();
const game: Game = { format: 1, deck: { edition: "classic" }, players: [{ name: "Ann" }, { name: "Bob" }], events: [] };
const sound: boolean = (await clue.check(game, { no_spoilers: true })).sound;
const cells: [string, string][] = (await clue.check(new Uint8Array())).slips[0].cells;
const line: number | null = (new Error() as ClueError).line;

// @ts-expect-error
clue.why("", { holder: "Cat" });
// @ts-expect-error
clue.solve("", { top: "3" });
// @ts-expect-error
clue.advise("", { rooms: ["Hall"] });
// @ts-expect-error
(await clue.solve("")).probabilities.Envelope;
// @ts-expect-error
(await clue.solve("")).marks.Bob.Rope === "has";
// @ts-expect-error
(await clue.check("", { no_spoilers: true })).solution;
