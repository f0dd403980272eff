/**
 * Serves one version of the site from one cache. It becomes active only once all is saved, and a new version
 * waits until every tab of the old one is closed.
 */

import { INTEGRITY, SHELL, VERSION } from "gistmark-build";
import { assemble } from "../single-file.ts";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
// Other copies of Gistmark may share the origin.
const PREFIX = `gistmark ${scope} `;
const CACHE = PREFIX + VERSION;

async function save(): Promise<void> {
  const cache = await caches.open(CACHE);
  try {
    for (const path of Object.keys(INTEGRITY)) await cache.put(path, await fetchThisVersion(path));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function fetchThisVersion(path: string): Promise<Response> {
  const integrity = INTEGRITY[path];
  const anew = () => fetch(path, { integrity, cache: "reload" });
  // The browser's own copy will do where a hash proves it right. Pages have none, since hosts add to them.
  const response = await (integrity ? fetch(path, { integrity, cache: "force-cache" }).catch(anew) : anew());
  if (!response.ok || (path === "index.html" && !(await response.clone().text()).includes(VERSION))) {
    throw new Error(`The server does not have this version of ${path}.`);
  }
  // A copy, since a response that was redirected cannot answer a navigation.
  return new Response(response.body, response);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function saved(path: string): Promise<Response> {
  return (await caches.match(path, { cacheName: CACHE }).catch(() => undefined)) ?? fetch(path);
}

async function singleFile(disposition: string): Promise<Response> {
  const page = await assemble(await (await saved(SHELL)).text(), (name) => saved(`runtime/${name}`));
  return new Response(page, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Content-Disposition": disposition },
  });
}

self.addEventListener("install", (event) => event.waitUntil(save()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (path === "gistmark.html") event.respondWith(singleFile(url.endsWith("?download") ? "attachment" : "inline"));
  else if (Object.hasOwn(INTEGRITY, path)) event.respondWith(saved(path));
});
