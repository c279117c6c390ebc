// Stands in for browser/python.js: the handlers run in the tests' own Python, which is already up.
/* global ACTIONS */

function answer(...request) {
  const call = new XMLHttpRequest();
  call.open("POST", "answer", false);
  call.send(JSON.stringify(request));
  return call.responseText;
}

export async function startPython() {
  return { pyimport: () => ({ ...ACTIONS, answer }), runPython() {} };
}

export function outcome(_, work) {
  return { result: work() };
}
