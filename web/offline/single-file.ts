/** Puts gistmark.html together. The build does it, and so does the service worker, which thus need not download it. */

const SLOT = /<script type="application\/gzip" id="([^"]+)">/g;

/** Fills each of the shell's empty slots with the runtime file that it names, gzipped and in base64. */
export async function assemble(shell: string, open: (name: string) => Promise<Response>): Promise<string> {
  const filled = new Map<string, string>();
  for (const [slot, name = ""] of shell.matchAll(SLOT)) {
    const gzipped = (await open(name)).body?.pipeThrough(new CompressionStream("gzip"));
    filled.set(slot, slot + base64(new Uint8Array(await new Response(gzipped).arrayBuffer())));
  }
  return shell.replace(SLOT, (slot) => filled.get(slot) ?? slot);
}

function base64(bytes: Uint8Array): string {
  const step = 3 * 4096; // Whole groups of three bytes, and few enough to pass as arguments.
  let text = "";
  for (let at = 0; at < bytes.length; at += step) {
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + step)));
  }
  return text;
}
