// Choosing a mistake to play beside the rules.

import { button, element, prose } from "#page/dom.js";
import { labelled } from "../controls.ts";
import type { Description } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { chooseMistakes, store, useText } from "./state.ts";

export function mistakePicker(description: Description, signal: AbortSignal) {
  const select = element("select", {}, element("option", { value: "" }, say("noMistake")));
  select.append(...description.mistakes.map(({ id, title }) => element("option", { value: id }, title)));
  select.addEventListener("change", () => chooseMistakes(select.value ? [select.value] : []));
  const explanation = element("div", { class: "explanation" });

  store.watch(signal, ["mistakes"], ({ mistakes }) => {
    const known = description.mistakes.filter(({ id }) => mistakes.includes(id));
    const lines = known.flatMap((mistake) => mistake.explanation.split("\n"));
    select.value = known[0]?.id ?? "";
    explanation.replaceChildren(...lines.map((line) => element("p", {}, ...prose(line))));
    if (known.length === 1) explanation.append(button("", () => useText(known[0].example), say("showMistake")));
  });
  return { picker: labelled(say("mistake"), select), explanation };
}
