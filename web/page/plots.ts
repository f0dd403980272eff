/** The search in pictures: fitness by generation, the clusters, and the similarity matrix. */

import type { Generation, Summary } from "../engine/types.ts";
import { hue, part, shape, topicPaths } from "./parts.ts";
import { oncePerFrame } from "./schedule.ts";
import { counted, topicLetter } from "./wording.ts";

/** The side of each plot's view box. */
const SIDE = 200;
const MOST_POINTS = 400;
const LETTER_WIDTH = 14;
const MOST_LETTERS = 14;

type Point = Omit<Generation, "labels">;

export class Plots {
  private readonly panel = part<HTMLDetailsElement>("how");
  private readonly redraw = oncePerFrame(() => this.draw());
  private points: Point[] = [];
  private labels: number[] = [];
  private result: Summary | undefined;

  constructor() {
    this.panel.addEventListener("toggle", this.redraw);
  }

  live({ labels, ...point }: Generation): void {
    if (this.result || point.number <= (this.points.at(-1)?.number ?? 0)) this.points = [];
    this.result = undefined;
    this.points.push(point);
    this.labels = labels;
    this.redraw();
  }

  show(result: Summary | undefined): void {
    const { best = [], mean = [] } = result?.search ?? {};
    this.result = result;
    this.points = best.map((value, number) => ({ number, best: value, mean: mean[number] ?? value }));
    this.labels = result?.sentences.map(({ topic }) => topic) ?? [];
    this.redraw();
  }

  private draw(): void {
    part("plots").hidden = this.labels.length === 0;
    if (!this.panel.open) return;
    drawFitness(thinned(this.points));
    drawClusters(this.labels);
    drawMatrix(this.result);
  }
}

/** Evenly spaced items, with the last among them. */
function thinned<T>(items: T[]): T[] {
  const every = Math.ceil(items.length / MOST_POINTS);
  return items.filter((_, index) => index % every === 0 || index === items.length - 1);
}

function drawFitness(points: Point[]): void {
  const last = points.at(-1);
  const values = points.flatMap(({ best, mean }) => [best, mean]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value: number) => SIDE * (high > low ? 0.96 - (0.92 * (value - low)) / (high - low) : 0.5);
  for (const line of ["best", "mean"] as const) {
    const corners = points.map((point) => `${(SIDE * point.number) / (last?.number || 1)},${y(point[line])}`);
    part(`${line}-line`).setAttribute("points", corners.join(" "));
    part(`${line}-value`).textContent = last?.[line].toPrecision(6) ?? "–";
  }
  part("generations").textContent = last ? `over ${counted(last.number, "generation")}` : "(no search was needed)";
}

/** A row for each topic, with a tick for each of its sentences. */
function drawClusters(labels: number[]): void {
  const rows = labels.reduce((most, label) => Math.max(most, label + 1), 0);
  const height = SIDE / rows;
  const width = (SIDE - LETTER_WIDTH) / Math.min(labels.length, MOST_POINTS);
  const ticks = thinned(labels).map((label, index, all) => {
    const x = LETTER_WIDTH + ((index + 0.5) * (SIDE - LETTER_WIDTH)) / all.length;
    return [label, `M${x} ${(label + 0.15) * height}v${0.7 * height}`] as const;
  });
  const letters = Array.from({ length: rows > MOST_LETTERS ? 0 : rows }, (_, row) => {
    const letter = shape("text", { x: 0, y: (row + 0.5) * height });
    letter.append(topicLetter(row));
    return letter;
  });
  part("clusters").setAttribute("stroke-width", String(Math.min(6, 0.75 * width)));
  part("clusters").replaceChildren(...topicPaths(ticks), ...letters);
}

/** A cell takes its topic's colour where both sentences are of one topic. Only its opacity shows their likeness. */
function drawMatrix(result: Summary | undefined): void {
  const canvas = part<HTMLCanvasElement>("matrix");
  const { sample = [], similarity = [] } = result?.search ?? {};
  part("similarity").hidden = !result;
  canvas.width = canvas.height = sample.length || 1;
  const context = canvas.getContext("2d");
  if (!context || !result) return;
  const topics = sample.map((index) => result.sentences[index]?.topic ?? 0);
  const colours = new Map([...new Set(topics)].map((topic) => [topic, colourOf(canvas, hue(topic))]));
  const neutral = colourOf(canvas, "");
  const values = Float32Array.from(similarity.flat()).sort();
  const [low = 0, high = 1] = [0.05, 0.95].map((share) => values[Math.floor(share * values.length)]);
  similarity.forEach((row, y) => {
    row.forEach((value, x) => {
      context.globalAlpha = Math.min(1, Math.max(0, (value - low) / (high - low || 1)));
      context.fillStyle = (topics[x] === topics[y] && colours.get(topics[x] ?? 0)) || neutral;
      context.fillRect(x, y, 1, 1);
    });
  });
}

function colourOf(node: HTMLElement, className: string): string {
  node.className = className;
  return getComputedStyle(node).color;
}
