/** A stylesheet or a Markdown file that a script imports is its text. */
declare module "*.md" {
  const text: string;
  export default text;
}
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

/** What only the build knows. It writes this module for each bundle. */
declare module "gistmark-build" {
  export interface RuntimeFile {
    name: string;
    size: number;
    /** Null where the file is inside the page. */
    url: URL | null;
  }
  type Core = "worker" | "pyodide" | "stdlib" | "packages" | "gistmark" | "micropip";
  export const FILES: Record<Core, RuntimeFile> & Record<string, RuntimeFile>;
  /** For each Python package that is not there at the start, the keys in FILES of the wheels to install. */
  export const ON_DEMAND: Record<string, string[]>;
  /** Whether this bundle is for gistmark.html. */
  export const SINGLE_FILE: boolean;
}
