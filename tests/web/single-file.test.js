import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { gunzip } from "../../web/engine/gunzip.ts";
import { assemble } from "../../web/offline/single-file.ts";

test("what is put into the one file comes out the same", async () => {
  const slot = (name) => `<script type="application/gzip" id="${name}"></script>`;
  const content = fc.uint8Array({ maxLength: 40_000, size: "max" });
  const property = fc.asyncProperty(fc.array(content, { maxLength: 3 }), async (files) => {
    const shell = `<p>$& stays</p>${files.map((_, index) => slot(index)).join("")}`;
    const page = await assemble(shell, async (name) => new Response(files[name]));
    const packed = [...page.matchAll(/">([^<]*)<\/script>/g)].map(([, text]) => Buffer.from(text, "base64"));
    assert.deepEqual(await Promise.all(packed.map(gunzip)), files);
    assert.ok(page.startsWith("<p>$& stays</p>"));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
