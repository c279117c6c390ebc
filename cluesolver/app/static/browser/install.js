// Has the service worker store the app for offline use, and tells the player how that is going.

const SCOPE = new URL(".", location.href);
const SHOWN_MS = 8000;
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300000;

const DOWNLOADING = "Downloading the solver…";
const READY = "Ready for offline use.";
const UPDATE = "A new version is ready.";
const OTHER_TABS = "Close the app's other tabs to update.";
const INTERRUPTED = "Not ready for offline use: the download stopped. It will go on by itself.";
const NO_ROOM = "Not ready for offline use: this browser's storage is full.";
const NEEDS_HTTPS = "This will not work offline: that needs an address that starts with https.";
const NOT_ALLOWED = "This will not work offline: the browser does not allow it in this window.";

let notice;
let hidingTimer;

function show(content) {
  clearTimeout(hidingTimer);
  notice("install", content);
}

function showBriefly(content) {
  show(content);
  hidingTimer = setTimeout(() => show(null), SHOWN_MS);
}

// Resolves when the engine's files are in the cache, or a first try to put them there has failed.
export async function install(showNotice) {
  notice = showNotice;
  let registration;
  try {
    registration = await navigator.serviceWorker.getRegistration(SCOPE);
  } catch {
    showBriefly({ text: isSecureContext ? NOT_ALLOWED : NEEDS_HTTPS });
    return;
  }
  // A copy of the app in a folder above this one has a registration that also matches.
  if (registration?.scope === SCOPE.href && registration.active) {
    registration.active.postMessage("mend");
    watchForUpdates(registration);
  } else {
    await installFirstVersion(FIRST_RETRY_MS);
  }
}

// Whether the worker gets as far as `state`. One whose installation fails becomes redundant.
function reaches(worker, state) {
  return new Promise((resolve) => {
    function look() {
      if (worker.state === state) resolve(true);
      if (worker.state === "redundant") resolve(false);
    }
    worker.addEventListener("statechange", look);
    look();
  });
}

async function installFirstVersion(retryMs) {
  let isFull = false;
  const news = new BroadcastChannel(`cluesolver.download ${SCOPE.href}`);
  news.onmessage = ({ data: { progress, full } }) => {
    if (progress) show({ text: DOWNLOADING, progress });
    if (full) isFull = true;
  };
  if (retryMs === FIRST_RETRY_MS) show({ text: DOWNLOADING, progress: 0 });
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if (await reaches(worker, "activated")) {
      showBriefly({ text: READY });
      watchForUpdates(registration);
      return;
    }
  } catch (error) {
    if (["SecurityError", "NotSupportedError"].includes(error.name)) {
      showBriefly({ text: NOT_ALLOWED });
      return;
    }
  } finally {
    news.close();
  }
  const action = { label: "OK", run: () => show(null) };
  show({ text: isFull ? NO_ROOM : INTERRUPTED, bad: true, action });
  if (isFull) return;
  setTimeout(() => installFirstVersion(Math.min(LONGEST_RETRY_MS, 2 * retryMs)), retryMs);
}

// A new version waits until the app is closed, unless the player asks for it.
function watchForUpdates(registration) {
  function offer(text = UPDATE) {
    show({ text, action: { label: "Update", run: () => update(registration) } });
  }
  async function offerOnceInstalled() {
    if (registration.installing && (await reaches(registration.installing, "installed"))) offer();
  }
  navigator.serviceWorker.onmessage = () => offer(OTHER_TABS);
  if (registration.waiting) offer();
  offerOnceInstalled();
  registration.addEventListener("updatefound", offerOnceInstalled);
}

async function update({ waiting }) {
  waiting?.postMessage("take over");
  if (!waiting || (await reaches(waiting, "activated"))) location.reload();
}
