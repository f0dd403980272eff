/** The method and its parameters, under "How it was chosen". */

import { DEFAULTS, RANGES } from "../engine/generated.ts";
import type { Options } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import { part } from "./parts.ts";

const NUMBERS = [
  { name: "topics", label: "Topics", unset: "Automatic", paper: false },
  { name: "seed", label: "Seed", paper: false },
  { name: "population", label: "Population", paper: true },
  { name: "generations", label: "Generations", paper: true },
  { name: "crossover", label: "Crossover, CR", paper: true, real: true },
  { name: "mutation", label: "Mutation, MR", paper: true, real: true },
  { name: "scale", label: "Scale, λ", paper: true, real: true },
  { name: "stagnation", label: "Stagnation", unset: "No limit", paper: true },
  { name: "seconds", label: "Seconds", unset: "No limit", paper: true, real: true },
] as const;

export class MethodForm {
  private readonly form = part<HTMLFormElement>("parameters");
  private readonly choice = part<HTMLSelectElement>("method");
  private readonly fields = NUMBERS.map((parameter) => ({ ...parameter, input: numberInput(parameter) }));

  constructor(onChange: (options: Options) => void) {
    for (const { label, input, paper } of this.fields) {
      this.form.append(element("label", { class: paper ? "field paper-only" : "field" }, label, input));
    }
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("change", () => {
      this.offerFields();
      if (this.form.reportValidity()) onChange(this.read());
    });
  }

  set(options: Options): void {
    this.choice.value = options.method === "paper" ? (options.criterion ?? DEFAULTS.criterion) : "gist";
    for (const { name, input } of this.fields) input.value = String(options[name] ?? DEFAULTS[name] ?? "");
    this.offerFields();
  }

  private get isPaper(): boolean {
    return this.choice.value !== "gist";
  }

  private offerFields(): void {
    part("how").classList.toggle("paper", this.isPaper);
    for (const { paper, input } of this.fields) input.disabled = paper && !this.isPaper;
  }

  private read(): Options {
    const criterion = this.isPaper ? (this.choice.value as Options["criterion"]) : undefined;
    const options: Options = { method: this.isPaper ? "paper" : "gist", criterion };
    for (const { name, input } of this.fields) {
      options[name] = input.disabled || !input.value ? undefined : input.valueAsNumber;
    }
    return options;
  }
}

function numberInput(parameter: (typeof NUMBERS)[number]): HTMLInputElement {
  const [min, max] = RANGES[parameter.name];
  return element("input", {
    type: "number",
    name: parameter.name,
    min,
    max: Number.isFinite(max) && Number(max),
    step: "real" in parameter ? "any" : 1,
    placeholder: "unset" in parameter ? parameter.unset : String(DEFAULTS[parameter.name]),
  });
}
