/** Builds real docs sites from the sources in tests/sites, and hosts them as their users would. */

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { DIST, PYTHON, ROOT, serve } from "./harness.js";

const SOURCES = join(ROOT, "tests/sites");
const run = promisify(execFile);

const sphinx = (theme) => ({
  sources: "sphinx",
  page: "guide/expiry.html",
  command: [PYTHON, "-m", "sphinx", "-q", "-c", ".", "-D", `html_theme=${theme}`, "pages", "out"],
});

export const GENERATORS = {
  mkdocs: { sources: "mkdocs", page: "guide/expiry/", command: [PYTHON, "-m", "mkdocs", "build", "-q", "-d", "out"] },
  furo: sphinx("furo"),
  pydata: sphinx("pydata_sphinx_theme"),
  rtd: sphinx("sphinx_rtd_theme"),
  vitepress: {
    sources: "vitepress",
    page: "guide/expiry",
    command: [process.execPath, join(ROOT, "node_modules/vitepress/bin/vitepress.js"), "build", "--outDir", "out"],
  },
};

/** Runs `gistmark site` with the build under test. */
export function gistmarkSite(...options) {
  const program = `
import pathlib, sys
from gistmark import cli
from gistmark.site import assets
assets.PLACES = [pathlib.Path(sys.argv[1])]
sys.exit(cli.main(["site", *sys.argv[2:]]))`;
  return run(PYTHON, ["-c", program, DIST, ...options]);
}

/** Builds a generator's site in an empty folder, and serves it below /docs/. */
export async function buildSite(name, folder) {
  const { sources, command } = GENERATORS[name];
  const out = join(folder, "out");
  await mkdir(folder, { recursive: true });
  await cp(join(SOURCES, sources), folder, { recursive: true });
  await cp(join(SOURCES, "pages"), join(folder, "pages"), { recursive: true });
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const tabbed = join(folder, "pages/guide/expiry.md");
  const tabs = await readFile(join(folder, "tabs.md"), "utf8");
  await writeFile(tabbed, (await readFile(tabbed, "utf8")).replace("TABS", tabs));
  const server = await serveClean(out);
  try {
    await run(command[0], command.slice(1), { cwd: folder, env: { ...process.env, SITE_URL: server.url } });
    await gistmarkSite(out);
  } catch (error) {
    await server.close();
    throw error;
  }
  return server;
}

/** A host with clean URLs, which serves `a.html` or `a/index.html` at `a`. */
export function serveClean(folder, base = "/docs/") {
  const intercept = (request) => {
    const path = join(folder, decodeURIComponent(request.url.slice(base.length)));
    if (!request.url.endsWith("/")) request.url += [".html", "/index.html"].find((end) => existsSync(path + end)) ?? "";
  };
  return serve(folder, { base, intercept });
}
