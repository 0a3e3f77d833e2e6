// The code editor. It holds the draft, and the history for undo.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Point } from "#page/report/types.js";
import type { Direction } from "../undo.ts";
import { say } from "../words.ts";
import type { Draft } from "./drafts.ts";
import { ownIndent } from "./indent.ts";
import { markPoint, marks, placeOfMarks } from "./marks.ts";
import { choose, replaced, type Settings, settings, settingsFrom } from "./settings.ts";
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
  change(draft: Draft, isReplaced: boolean): void;
  submit(): void;
}

export function createEditor(first: Draft, listeners: Listeners) {
  const languageAndWording = new Compartment();
  const view = new EditorView({
    doc: first.text,
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      ownIndent,
      syntaxHighlighting(COLOURS),
      marks,
      settingsFrom(first),
      languageAndWording.of([]),
      keymap.of([
        { key: "Mod-Enter", run: () => (listeners.submit(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // A dropped file replaces the code, which the view sees to.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state, startState, transactions }) => {
        if (!docChanged && state.field(settings) === startState.field(settings)) return;
        const isReplaced = transactions.some(({ effects }) => effects.some((it) => it.is(replaced)));
        listeners.change({ ...state.field(settings), text: state.doc.toString() }, isReplaced);
      }),
    ],
  });
  return {
    root: view.dom,
    focus: () => view.focus(),
    travel: (direction: Direction) => void { undo, redo }[direction](view),
    /** How many steps can be undone, and redone. */
    depths: () => [undoDepth(view.state), redoDepth(view.state)] as const,

    /** Not a step of the history, or undoing an edit would first change the problem. */
    choose(chosen: Partial<Settings>) {
      view.dispatch({ effects: choose.of(chosen), annotations: Transaction.addToHistory.of(false) });
    },

    replace({ text, puzzle, language }: Draft) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        effects: [choose.of({ puzzle, language }), replaced.of(null)],
        annotations: isolateHistory.of("full"),
      });
    },

    /** Also takes up the site's current wording. */
    showLanguage(language: Language) {
      const label = EditorView.contentAttributes.of({ "aria-label": say("editor") });
      const extensions = [GRAMMARS[language], placeholder(say("placeholder")), label];
      view.dispatch({ effects: languageAndWording.reconfigure(extensions) });
    },

    mark(point?: Point) {
      view.dispatch({ effects: markPoint.of(point) });
    },

    /** Scrolls the editor, and leaves the page where it is. */
    revealMarks() {
      const place = placeOfMarks(view.state);
      if (place === undefined) return;
      view.scrollDOM.scrollTo({ top: view.lineBlockAt(place).top - view.scrollDOM.clientHeight / 3 });
    },
  };
}
