// The lines that a report blames, marked in the editor. They move with the code as it is mended.

import { type EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Lines, Point } from "#page/report/types.js";

export const markPoint = StateEffect.define<Point | undefined>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, changes, newDoc }) {
    const effect = effects.find((it) => it.is(markPoint));
    return effect ? decorate(newDoc, effect.value) : marked.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Where the lines that matter most begin now. */
export function placeOfMarks(state: EditorState) {
  const lines = state.field(marks);
  const focused = lines.update({ filter: (_from, _to, { spec }) => spec.isFocus });
  return lines.size ? (focused.size ? focused : lines).iter().from : undefined;
}

function decorate(text: Text, point?: Point) {
  if (!point) return Decoration.none;
  const decorations = [];
  for (let number = 1; number <= text.lines; number++) {
    const holds = ({ start, end }: Lines) => start <= number && number <= end;
    if (!point.lines.some(holds)) continue;
    const isFocus = point.focus !== null && holds(point.focus);
    const kind = `marked ${point.kind}${isFocus ? " focus" : ""}`;
    decorations.push(Decoration.line({ class: kind, isFocus }).range(text.line(number).from));
  }
  return Decoration.set(decorations);
}
