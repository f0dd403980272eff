/** Fails, with one line of advice for each, if a browser that the tests need is missing. */

import { findBrowser } from "./harness.js";

for (const name of ["CHROMIUM", "FIREFOX"]) {
  try {
    console.log(`Using ${findBrowser(name)}`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
