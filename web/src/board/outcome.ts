// A board's answer and its steps, with the address kept as a link to them.

import { addressWriter } from "#page/address.js";
import { button, element } from "#page/dom.js";
import { mountPlayer } from "#page/player/player.js";
import type { Description } from "../worker/protocol.ts";
import { say } from "../words.ts";
import { mistakePicker } from "./mistakes.ts";
import { copyLink, noteStep, store, writeAddress } from "./state.ts";

const NO_LINK = "#board";

export function createOutcome(description: Description, signal: AbortSignal) {
  const { picker, explanation } = mistakePicker(description, signal);
  const answers = element("div", { class: "answers", role: "status" });
  const status = element("p", { class: "status", role: "status" });
  const [copy, player] = [button("", copyLink, say("copyLink")), element("div")];

  store.watch(signal, ["copying"], ({ copying }) => (status.textContent = copying ? say(copying) : ""));
  store.watch(signal, ["played", "refusal"], ({ played, refusal }, drawn) => {
    copy.disabled = !played || refusal !== undefined;
    if (refusal) {
      writeAddress(NO_LINK);
      answers.replaceChildren();
      player.replaceChildren();
    } else if (played) {
      const [{ answer, mistaken, story, link }, { text, mistakes, step }] = [played, store.state];
      if (link) writeAddress(link, step);
      else writeAddress(NO_LINK);
      answers.replaceChildren(figure("answer", answer), mistaken === null ? "" : figure("mistaken", mistaken));
      answers.classList.toggle("differ", mistaken !== answer);
      const writeStep = addressWriter("step", drawn);
      const onStep = (index: number) => {
        // It plays on until the next board has its answer.
        if (store.state.text === text && store.state.mistakes === mistakes) noteStep(index);
        if (link) writeStep(index);
      };
      mountPlayer(player, story, { step, onStep, signal: drawn });
    }
  });

  const summary = element("div", { class: "row summary" }, answers, picker, copy);
  return element("section", { class: "outcome" }, summary, status, explanation, player);
}

function figure(kind: "answer" | "mistaken", value: string) {
  return element("p", { class: kind }, element("span", { class: "quiet" }, say(kind)), element("strong", {}, value));
}
