// The service worker that keeps the game and the tools for use with no signal.
//
// A page comes from the network when it can, and names its scripts by their content, so versions
// never mix. A new worker waits until every tab of the old one is closed, so no game is disturbed.

const worker = /** @type {any} */ (globalThis);
/** @type {{ mark: string, pages: string[], files: string[] }} The build puts it first. The files are a bundle's. */
const { mark, pages, files } = worker.SITE;
const PATIENCE = 3000; // milliseconds, for a weak signal
const FAMILY = `monocalc ${worker.registration.scope} `;
const addresses = pages.map((page) => new URL(page, worker.registration.scope).href);

async function store() {
  const [cache, wanted] = [await caches.open(FAMILY + mark), new Set()];
  for (const address of addresses) {
    const page = await fetch(address, { cache: "no-cache" });
    if (!page.ok) throw new Error(`status ${page.status}`);
    const text = await page.clone().text();
    // The second is the file that our search worker loads.
    const links = [
      ...Array.from(text.matchAll(/(?:href|src)="([./]*assets\/[^"]+)"/g), ([, link]) => link),
      ...Array.from(
        text.matchAll(/"([./]*assets\/)[^"]+search\.js\?([^"]+)"/g),
        ([, folder, name]) => `${folder}javascripts/workers/${name}`,
      ),
    ];
    const assets = links.map((link) => new URL(link, address).href);
    const main = assets.find((asset) => asset.endsWith("/js/main.js"));
    for (const asset of [
      ...assets,
      ...(main ? files : []).map((file) => new URL(`../${file}`, main).href),
    ])
      wanted.add(asset);
    await cache.put(address, page);
  }
  await cache.addAll([...wanted]);
}

async function takeOver() {
  const earlier = (await caches.keys()).filter(
    (name) => name.startsWith(FAMILY) && name !== FAMILY + mark,
  );
  await Promise.all([...earlier.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/** @param {Request} request */
async function freshIfPossible(request) {
  const stored = await caches.match(request.url.split(/[?#]/)[0], { cacheName: FAMILY + mark });
  const fresh = fetch(request).catch(() => stored ?? Response.error());
  return stored
    ? Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))])
    : fresh;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (addresses.includes(address)) event.respondWith(freshIfPossible(request));
  else if (address.includes("/assets/"))
    // A copy has no address of its own, so a worker keeps the query that it was started with.
    event.respondWith(
      caches
        .match(address)
        .then((stored) => (stored ? new Response(stored.body, stored) : fetch(request))),
    );
};
