/** Keeps the text and the settings across a reload, for this tab only. */

import type { Options } from "../engine/types.ts";
import type { Anchors } from "./anchors.ts";
import type { Input, Text } from "./input.ts";

export type View = "all" | "dim" | "fold";

export interface Settings {
  options: Options;
  /** The slider's length. Without it, the engine's default holds. */
  words?: number;
  /** The generation at which the search was cut short. Later runs end there too, so that the topics stay. */
  stoppedAt?: number;
  anchors?: Anchors;
  /** Whether the pins and exclusions are offsets into an earlier reading of the text. */
  adrift?: boolean;
  view: View;
  /** Whether the text was handed to the engine, or is still a draft. */
  submitted: boolean;
}

export type Keeping = "kept" | "too large" | "denied";

type StoredInput = Text | { name: string; base64: string };

const VERSION = 1;
const INPUT = "gistmark:input";
const SETTINGS = "gistmark:settings";
/** Browsers hold about 5 million characters. Finding that out by trying would stall the page. */
const MOST_CHARACTERS = 5_000_000;

function load<T>(key: string): T | undefined {
  try {
    const { version, value } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The old value goes first, so that a reload never brings back a text that was replaced. */
function save(key: string, value: StoredInput | Settings | undefined): Keeping {
  try {
    sessionStorage.removeItem(key);
    if (value) sessionStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    return "kept";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "too large" : "denied";
  }
}

export function loadSettings(): Settings {
  return { options: {}, view: "all", submitted: false, ...load<Settings>(SETTINGS) };
}

export function saveSettings(settings: Settings): void {
  save(SETTINGS, settings);
}

export function loadInput(): Input {
  const stored = load<StoredInput>(INPUT) ?? { text: "" };
  if ("text" in stored) return stored;
  const binary = atob(stored.base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new File([bytes], stored.name);
}

let newest: Input | undefined;

export async function saveInput(input: Input): Promise<Keeping> {
  newest = input;
  const size = input instanceof File ? (input.size * 4) / 3 : input.text.length + (input.html?.length ?? 0);
  if (size === 0 || size > MOST_CHARACTERS) {
    save(INPUT, undefined);
    return size === 0 ? "kept" : "too large";
  }
  if (!(input instanceof File)) return save(INPUT, input);
  const base64 = await base64Of(input);
  return input === newest ? save(INPUT, { name: input.name, base64 }) : "kept";
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.readAsDataURL(file);
  });
}
