// CodeMirror, set up for a beginner's Python, with marks on suspect lines.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const INDENT = 4;
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((each) => each.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

// Spaces up to the next tab stop or, with a selection, one more level for its lines.
function tab(view) {
  const { head, empty } = view.state.selection.main, line = view.state.doc.lineAt(head);
  if (!empty) return indentMore(view);
  const column = countColumn(line.text, INDENT, head - line.from);
  view.dispatch(view.state.replaceSelection(" ".repeat(INDENT - column % INDENT)), { userEvent: "input" });
  return true;
}

export class Editor {
  #view;
  #extensions;
  #states = new Map(); // each assignment keeps its own text, cursor and undo
  #name = null;

  constructor(parent, onChange) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), history(), marks,
      pythonLanguage, syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(),
      indentUnit.of(" ".repeat(INDENT)), EditorView.lineWrapping,
      keymap.of([{ key: "Tab", run: tab, shift: indentLess }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Your program" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  // One step, which Ctrl+Z undoes.
  set text(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({
      changes, selection: { anchor: 0 }, scrollIntoView: true,
      effects: setMarks.of(Decoration.none), annotations: isolateHistory.of("full"),
    });
  }

  // `firstText()` is asked for only the first time that this name is shown.
  show(name, firstText) {
    this.#states.set(this.#name, this.#view.state);
    this.#name = name;
    this.#view.setState(this.#states.get(name) ?? EditorState.create({ doc: firstText(), extensions: this.#extensions }));
  }

  // Marks these lines in place of any others, and brings the first, the likeliest, into sight.
  mark(numbers) {
    const { doc } = this.#view.state;
    const starts = numbers.filter((number) => number <= doc.lines).map((number) => doc.line(number).from);
    const lines = starts.map((start, rank) => Decoration.line({ class: rank ? "suspect" : "likeliest" }).range(start));
    const scroll = starts.slice(0, 1).map((start) => EditorView.scrollIntoView(start, { y: "center" }));
    this.#view.dispatch({ effects: [setMarks.of(Decoration.set(lines, true)), ...scroll] });
  }

  goTo(number) {
    const { doc } = this.#view.state, line = doc.line(Math.min(number, doc.lines));
    const anchor = line.to - line.text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }
}
