/** What only the build knows. */
declare module "gistmark-build" {
  /** A hash of all the files. index.html holds it too. */
  export const VERSION: string;
  /** Each file's path and its integrity hash, which is empty for a web page. */
  export const INTEGRITY: Record<string, string>;
  /** The path of gistmark.html without its runtime. */
  export const SHELL: string;
}
