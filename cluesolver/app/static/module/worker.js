// Answers the module's questions in Pyodide. Any error that escapes here has the worker replaced.

import { outcome, startPython } from "../browser/python.js";
import { IN_BROWSER, surroundings } from "./host.js";

async function start() {
  const { port, folder, read } = await surroundings(new URL("../python/", import.meta.url));
  const pyodide = await startPython(folder, read);
  const { reply_to, QUESTIONS } = pyodide.pyimport("cluesolver.api.javascript");
  port.onmessage = ({ data }) => {
    port.postMessage(outcome(pyodide, () => reply_to(data.question, data.notes, data.options, IN_BROWSER)));
  };
  port.postMessage([...QUESTIONS]);
}

start();
