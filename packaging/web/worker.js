// The service worker, with which the page starts at once and without a network.
//
// A new version is stored beside the old one, and takes over only when it is
// whole. Pages that are open play on, since a running game needs none of its
// files again, and the next visit gets the new one.
"use strict";

// The build lists each file here, with its digest.
const files = new Map(Object.entries({ /* FILES */ }));
const index = "index.html";
const { scope } = registration;
// Other copies of the game may share the site.
const openCache = () => caches.open(`snake ${scope}`);

const keyOf = (name) => `${scope}${name}?${encodeURIComponent(files.get(name).integrity)}`;

// The digest refuses a file of another version. The page itself goes without,
// since some hosts add to it, and by its folder, to which some redirect.
function download(name) {
  return name === index
    ? fetch(scope, { cache: "no-cache" })
    : fetch(scope + name, { cache: "no-cache", integrity: files.get(name).integrity });
}

async function load(name) {
  const cache = await openCache();
  const stored = await cache.match(keyOf(name), { ignoreVary: true });
  if (stored) return stored;
  const response = await download(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  await cache.put(keyOf(name), response.clone());
  return response;
}

// A font or a language that the last version needed is needed by this one too.
async function install() {
  const keys = await (await openCache()).keys();
  const wasUsed = (name) => keys.some(({ url }) => url.startsWith(`${scope}${name}?`));
  await Promise.all([...files].filter(([name, { onDemand }]) => !onDemand || wasUsed(name)).map(([name]) => load(name)));
  await skipWaiting();
}

async function activate() {
  const cache = await openCache();
  const current = new Set([...files.keys()].map(keyOf));
  for (const key of await cache.keys()) {
    if (!current.has(key.url)) await cache.delete(key);
  }
  await clients.claim();
}

// nameOf returns the file that an address stands for, whatever its query. A
// room's link is the page, which then asks for its files under r/.
function nameOf({ url }) {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).split(/[?#]/)[0];
  return /^(r\/[^./]+)?$/.test(path) ? index : path.replace(/^r\//, "");
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const name = nameOf(event.request);
  if (event.request.method === "GET" && files.has(name)) {
    // Storage may be full or erased, and the server may have moved on to another version.
    event.respondWith(load(name).catch(() => fetch(event.request)));
  }
});
