import { breathe } from "./breathe.ts";
import type { Bytes } from "./protocol.ts";

// Small enough that inflating one never holds up the page.
const CHUNK_BYTES = 2 ** 18;

export async function gunzip(bytes: Bytes): Promise<Bytes> {
  let at = 0;
  const chunks = new ReadableStream<Bytes>({
    async pull(output) {
      if (at >= bytes.length) return output.close();
      await breathe();
      output.enqueue(bytes.subarray(at, at + CHUNK_BYTES));
      at += CHUNK_BYTES;
    },
  });
  return new Uint8Array(await new Response(chunks.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
