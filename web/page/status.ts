/** What the engine is doing, or why it could not. */

import type { Progress } from "../engine/types.ts";
import { announce, onClick, part } from "./parts.ts";

const STAGES: Record<Progress["stage"], string> = {
  loading: "Loading the summarizer",
  installing: "Loading support for this document",
  reading: "Reading the document",
  sentences: "Finding the sentences",
  terms: "Weighing the words",
  topics: "Finding the topics",
  ranking: "Choosing the sentences",
};

export class Status {
  private readonly working = part("working");
  private readonly problem = part("problem");
  private retry: (() => void) | undefined;

  constructor({ onCancel, onStop }: Record<"onCancel" | "onStop", () => void>) {
    onClick("cancel", onCancel);
    onClick("dismiss", onCancel);
    onClick("stop", onStop);
    onClick("retry", () => {
      this.clear();
      this.retry?.();
    });
  }

  get isIdle(): boolean {
    return Boolean(this.working.hidden && this.problem.hidden);
  }

  start(): void {
    this.clear();
    this.working.hidden = false;
    this.progress({ stage: "reading", fraction: 0, generation: null });
    document.body.classList.add("stale");
    announce("Summarizing.");
  }

  progress({ stage, fraction, generation }: Progress): void {
    part("stage").textContent = STAGES[stage];
    part("detail").textContent = generation ? `generation ${generation.number}` : `${Math.floor(fraction * 100)}%`;
    part<HTMLProgressElement>("progress").value = fraction;
    part("stop").hidden = !generation;
  }

  fail(message: string, retry?: () => void): void {
    this.retry = retry;
    this.working.hidden = true;
    this.problem.hidden = false;
    part("problem-text").textContent = message;
    part("retry").hidden = !retry;
  }

  clear(): void {
    this.working.hidden = this.problem.hidden = true;
    document.body.classList.remove("stale");
  }
}
