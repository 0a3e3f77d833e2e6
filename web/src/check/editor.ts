// The code editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Point } from "#page/report/types.js";
import { say } from "../words.ts";
import { ownIndent } from "./indent.ts";
import { markPoint, marks } from "./marks.ts";
import type { Language } from "./source.ts";

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage, other: [] };

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--caution)" },
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.function(tags.variableName), tags.className], color: "var(--accent)" },
]);

interface Listeners {
  change(isPasted: boolean): void;
  submit(): void;
}

export function createEditor(text: string, listeners: Listeners) {
  const settings = new Compartment();
  const view = new EditorView({
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      ownIndent,
      syntaxHighlighting(COLOURS),
      marks,
      settings.of([]),
      keymap.of([
        { key: "Mod-Enter", run: () => (listeners.submit(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // A dropped file replaces the code, which the view sees to.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) listeners.change(transactions.some((it) => it.isUserEvent("input.paste")));
      }),
    ],
  });
  return {
    root: view.dom,
    text: () => view.state.doc.toString(),
    focus: () => view.focus(),

    replace(insert: string) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, effects: markPoint.of(undefined) });
    },

    /** Also takes up the site's current wording. */
    setLanguage(language: Language) {
      const label = EditorView.contentAttributes.of({ "aria-label": say("editor") });
      view.dispatch({ effects: settings.reconfigure([GRAMMARS[language], placeholder(say("placeholder")), label]) });
    },

    /** Scrolls the editor to the lines, and leaves the page where it is. */
    mark(point?: Point) {
      view.dispatch({ effects: markPoint.of(point) });
      const first = (point?.focus ?? point?.lines[0])?.start;
      if (!first || first > view.state.doc.lines) return;
      const { top } = view.lineBlockAt(view.state.doc.line(first).from);
      view.scrollDOM.scrollTo({ top: top - view.scrollDOM.clientHeight / 3 });
    },
  };
}
