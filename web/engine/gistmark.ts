/** The public JavaScript API. */

export { Cutoff } from "../shared/cutoff.ts";
export { preload, summarize } from "./client.ts";
export type * from "./types.ts";
