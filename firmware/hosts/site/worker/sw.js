// The service worker. It keeps one release whole, and serves nothing of another.
// The build puts `const RELEASE = ...` before this.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `speedbox ${scope} `;
const CACHE = FAMILY + RELEASE.name;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch("index.html", { cache: "reload" }); // some hosts refuse a folder
  // Some hosts add to a page, so it is known by its release's name and not by a hash.
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("The page is of another release");
  await Promise.all(Object.entries(RELEASE.files).map(async ([address, integrity]) => {
    // A folder is named after its content, so a file that an earlier release had is the same.
    const kept = address.includes("/") ? await caches.match(address) : undefined;
    const sent = kept ?? await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
    if (!sent.ok) throw new Error(`${address} is missing`);
    await cache.put(address, sent);
  }));
  await cache.put(scope, new Response(page.body, { headers: { "content-type": "text/html" } }));
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await worker.clients.claim();
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
