// Keeps one whole version of the site in a cache, and answers from it.
// The build puts SITE above this: the version, the text of index.html, and the other files.
/* global SITE */

const SCOPE = self.registration.scope;
const CACHE_PREFIX = `cluesolver ${SCOPE} `;
const CACHE = CACHE_PREFIX + SITE.version;
const FILES = new Map(SITE.files.map((file) => [new URL(file.path, SCOPE).href, file]));
const TOTAL_BYTES = SITE.files.reduce((sum, file) => sum + file.size, 0);
const STALLED_MS = 30000;
const AT_ONCE = 4;

// A worker obeys the header of its own script, not the page's meta tag, and hosts seldom send one.
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const news = new BroadcastChannel(`cluesolver.download ${SCOPE}`);

// Files are kept by their hash, so that a new version downloads only those that changed.
const keyOf = (file) => `${SCOPE}sha256/${file.sha256}`;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function sha256(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(file, count) {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = wait();
  const chunks = [];
  try {
    const response = await fetch(file.path, { cache: "no-cache", signal: stalled.signal });
    if (!response.ok) throw new Error(`${file.path} answered ${response.status}.`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(part.value);
      count(part.value.length);
    }
  } finally {
    clearTimeout(timer);
  }
  const content = new Blob(chunks);
  if ((await sha256(content)) !== file.sha256) throw new Error(`${file.path} is not this version's.`);
  return new Response(content);
}

async function keep(cache, file, count) {
  if (await cache.match(keyOf(file))) return count(file.size);
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(keyOf(file), { cacheName });
    if (!kept) continue;
    await cache.put(keyOf(file), kept);
    return count(file.size);
  }
  return cache.put(keyOf(file), await download(file, count));
}

// Whole files that arrived stay if another fails, so the next try fetches only the rest.
async function fillCache(report) {
  const cache = await caches.open(CACHE);
  let bytes = 0;
  let percent = 0;
  function count(more) {
    bytes += more;
    const reached = Math.min(100, Math.floor((100 * bytes) / TOTAL_BYTES));
    if (reached > percent) report(reached / 100);
    percent = reached;
  }
  const missing = [...SITE.files];
  async function keepNext() {
    while (missing.length) await keep(cache, missing.shift(), count);
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepNext));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

async function install() {
  try {
    await fillCache((progress) => news.postMessage({ progress }));
  } catch (error) {
    if (error.name === "QuotaExceededError") {
      news.postMessage({ full: true });
      await caches.delete(CACHE); // the games need the room more
    }
    throw error;
  }
}

// Caches are listed oldest first. A later one is the next version, perhaps still arriving.
async function dropOlderCaches() {
  const names = await ownCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

function isThePage(address) {
  const { origin, pathname } = new URL(address);
  return [SCOPE, `${SCOPE}index.html`].includes(origin + pathname);
}

// Another open page is still on the old version, and may yet need its files.
async function takeOverIfAlone(asker) {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.some(({ id, url }) => id !== asker.id && isThePage(url))) asker.postMessage("not alone");
  else await self.skipWaiting();
}

async function answer(request, file) {
  const kept = await caches.match(keyOf(file), { cacheName: CACHE }).catch(() => null);
  if (!kept) return fetch(request);
  const headers = { "Content-Type": file.type };
  if (request.destination === "worker") headers["Content-Security-Policy"] = WORKER_POLICY;
  return new Response(kept.body, { headers });
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCaches().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.source));
  // Anything else on this origin can delete the cache. Offline, mending it has to wait.
  if (event.data === "mend") event.waitUntil(fillCache(() => {}).catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isThePage(request.url)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SITE.index, { headers }));
  } else if (FILES.has(request.url)) {
    event.respondWith(answer(request, FILES.get(request.url)));
  }
});
