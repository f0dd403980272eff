/** The topics, as keyword chips. Choosing one narrows the extract to it. */

import type { Summary } from "../engine/types.ts";
import { element } from "../shared/dom.ts";
import { badge, hue, part } from "./parts.ts";
import { counted, topicName } from "./wording.ts";

export function showTopics({ topics, language }: Summary, onChoose: (topic: number) => void): void {
  const chips = topics.map((topic) => {
    const attributes = { class: `chip ${hue(topic.id)}`, value: topic.id, title: counted(topic.size, "sentence") };
    const name = element("bdi", { lang: language }, topicName(topic));
    const chip = element("button", { type: "button", ...attributes }, badge(topic.id), " ", name);
    chip.addEventListener("click", () => onChoose(topic.id));
    return chip;
  });
  part("topics").replaceChildren(...chips);
}

export function pressTopic(topic: number | undefined): void {
  for (const chip of part("topics").querySelectorAll("button")) {
    chip.setAttribute("aria-pressed", String(Number(chip.value) === topic));
  }
}
