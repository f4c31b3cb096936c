// Keeps the site for use offline. The build puts BUILD above: the texts of the `page` and its
// `manifest`, and the addresses of its `files` and word `lists`, which never change their content.

const PATIENCE_MS = 3000; // With a host that is slower than this, the kept page is shown.
const { scope } = registration;
const KEPT = new Map([
  ["", [BUILD.page, "text/html"]],
  ["index.html", [BUILD.page, "text/html"]],
  ["manifest.webmanifest", [BUILD.manifest, "application/manifest+json"]],
]);

const openCache = () => caches.open(`wordsieve ${scope}`); // As in store.js.
const pathOf = ({ url }) => url.slice(scope.length).split(/[?#]/)[0];
const heldIn = async (cache) => (await cache.keys()).map(pathOf);

/** Keep every file that is not kept yet, and this build's form of each list that was chosen. */
async function install() {
  const cache = await openCache();
  const held = await heldIn(cache);
  const nameOf = (path) => path.slice(0, path.lastIndexOf("-"));
  const chosen = BUILD.lists.filter((path) => held.map(nameOf).includes(nameOf(path)));
  const missing = [...BUILD.files, ...chosen].filter((path) => !held.includes(path));
  await Promise.all(missing.map((path) => keep(cache, path)));
  await skipWaiting();
}

async function keep(cache, path) {
  const response = await fetch(path, { cache: "force-cache" });
  // Some hosts answer with the page for a file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`the host lacks ${path}`);
  await cache.put(path, response);
}

/** Drop the files of other builds. */
async function activate() {
  const cache = await openCache();
  const ours = [...BUILD.files, ...BUILD.lists];
  const stale = (await heldIn(cache)).filter((path) => !ours.includes(path));
  await Promise.all(stale.map((path) => cache.delete(path)));
  await clients.claim();
}

/** The host's own page, so that a new build shows at once; or else the kept one. */
async function newest(request, [text, type]) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const asked = fetch(request, { cache: "no-cache" }).catch(() => null);
  const response = await Promise.race([asked, late]);
  if (response?.status < 400) return response;
  return new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } });
}

async function keptOrFetched(request) {
  const cache = await openCache();
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const kept = KEPT.get(pathOf(request));
  event.respondWith(kept ? newest(request, kept) : keptOrFetched(request));
});
