// Stands in for browser/python.js: the handlers run in the tests' own Python, which is already up.
/* global ACTIONS */

function answer(...request) {
  const call = new XMLHttpRequest();
  call.open("POST", "answer", false);
  call.send(JSON.stringify(request));
  return call.responseText;
}

// Like the real one, it cannot start without its files.
export async function startPython(folder) {
  if (!(await fetch(`${folder}libraries.pack`)).ok) throw new Error("Python's files did not come.");
  return { pyimport: () => ({ ...ACTIONS, answer }), runPython() {} };
}

export function outcome(_, work) {
  return { result: work() };
}
