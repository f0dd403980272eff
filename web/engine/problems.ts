/** What the user is told when the engine cannot run. Each message says what to fix. */

function publishing(url: URL): string {
  return /\/\.vite(press)?\//.test(url.pathname)
    ? 'Add optimizeDeps: { exclude: ["gistmark"] } to the Vite configuration.'
    : `Reload the page; if that does not help, the site must publish ${new URL(".", url)} whole and unchanged.`;
}

export const missing = (url: URL, status: number) =>
  `Gistmark could not load ${url} (HTTP ${status}). ${publishing(url)}`;

export const unreachable = (url: URL) =>
  `Gistmark could not load ${url}. Check the connection and try again. ${
    url.origin === location.origin
      ? "If the site has a Content Security Policy, it needs connect-src 'self'."
      : `That server must send an Access-Control-Allow-Origin header (CORS), and a Content Security Policy needs connect-src ${url.origin}.`
  }`;

export const cutShort = (url: URL) => `The download of ${url} was cut short. Check the connection and try again.`;

export const altered = (url: URL) => `The server sent something else for ${url}. ${publishing(url)}`;

export const damaged = (file: string) => `${file} arrived damaged. Try again.`;

export const unreadable = (file: string) =>
  `${file} could not be read. It may be a folder, or have been moved or changed. Open it again.`;

export const WORKER_BLOCKED =
  "Gistmark could not start its worker. If the site has a Content Security Policy, it needs worker-src blob:.";

export const WORKER_DIED = "Gistmark's worker stopped unexpectedly, perhaps for lack of memory. Try again.";

export function crashed(error: string): string {
  if (/content.security.policy|\bCSP\b/i.test(error)) {
    return "The site's Content Security Policy blocks WebAssembly, which Gistmark needs. Add 'wasm-unsafe-eval' to its script-src.";
  }
  // The last line of a Python traceback names the error.
  const reason = error.trim().split("\n").at(-1)?.slice(0, 200);
  if (/memory/i.test(reason ?? "")) return "Gistmark ran out of memory. Close other tabs, or try a shorter text.";
  if (/WebAssembly|CompileError/.test(error)) {
    return `This browser could not run Gistmark's WebAssembly (${reason}). Try again, or update the browser.`;
  }
  return `Gistmark stopped on an unexpected error (${reason}). Try again.`;
}

export const INCOMPLETE_COPY = "This copy of gistmark.html is incomplete or damaged. Download it again.";
