/** Writes gistmark.html from its shell and the runtime files beside that. */

import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assemble } from "../../web/offline/single-file.ts";

const [shell, target] = process.argv.slice(2);
const open = async (name) => new Response(await readFile(join(dirname(shell), name)));
await writeFile(target, await assemble(await readFile(shell, "utf8"), open));
