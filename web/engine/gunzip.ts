import type { Bytes } from "./protocol.ts";

export async function gunzip(bytes: Bytes): Promise<Bytes> {
  // Not through a Blob: WebKit cannot read one in a page that was opened from disk.
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch (cause) {
    throw new Error("a downloaded file is damaged", { cause });
  }
}
