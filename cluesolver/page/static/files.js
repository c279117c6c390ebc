// Reading a file that the player picks.

import { byId } from "./dom.js";
import { notice } from "./state.js";

const MOST_BYTES = 2 ** 20;
let taker = null;

// `take` gets {file, base64}.
export function chooseFile(take) {
  taker = take;
  byId("file").click();
}

function refuse(text) {
  notice("file", { text, bad: true, action: { label: "OK", run: () => notice("file", null) } });
}

export function startReadingFiles(usualTaker) {
  const input = byId("file");
  input.addEventListener("change", () => {
    const [file] = input.files;
    const take = taker ?? usualTaker;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => take({ file: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => refuse("That file could not be read.");
    if (file.size > MOST_BYTES) refuse("That file is past the limit of 1 MB.");
    else reader.readAsDataURL(file);
    input.value = "";
  });
}
