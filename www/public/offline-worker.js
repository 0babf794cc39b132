// Keeps one version of the site for use offline. A new version is fetched whole, checked against its
// hashes, and takes over only when the last page of the old one has closed, so the two never mix.

// The build fills this in.
const SITE = { version: "", integrity: {}, slices: [] };

const { scope } = self.registration;
const CACHE = `${scope} ${SITE.version}`;

async function install() {
  const fresh = ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" });
  await (await caches.open(CACHE)).addAll(Object.entries(SITE.integrity).map(fresh));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all([...old.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function respond(file, request) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const asked = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  const file = SITE.slices.includes(asked)
    ? Object.keys(SITE.integrity).find((name) => name.endsWith(".wasm"))
    : asked;
  if (Object.hasOwn(SITE.integrity, file)) event.respondWith(respond(file, event.request));
});
