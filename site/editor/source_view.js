// CodeMirror, with a build's problems on their lines.
import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tcl } from "@codemirror/legacy-modes/mode/tcl";
import { verilog } from "@codemirror/legacy-modes/mode/verilog";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

/** @import { Problem } from "../../web/protocol.js" */

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)" },
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "bold" },
  { tag: [tags.number, tags.string, tags.meta], color: "var(--warning)" },
]);

/** @param {string} path */
function languageOf(path) {
  if (/\.s?vh?$/i.test(path)) return StreamLanguage.define(verilog);
  return /\.(xdc|qsf|tcl)$/i.test(path) ? StreamLanguage.define(tcl) : [];
}

export class SourceView {
  #view;
  #onEdit;
  /** @type {Map<string, EditorState>} So that each file keeps its place and its undo. */
  #states = new Map();
  path = "";

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#onEdit = onEdit;
  }

  forgetFiles() {
    this.#states.clear();
    this.path = "";
  }

  /**
   * @param {string} path
   * @param {string} text
   * @param {boolean} isReadOnly
   */
  show(path, text, isReadOnly) {
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    if (this.path) this.#states.set(this.path, this.#view.state);
    this.path = path;
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      languageOf(path),
      syntaxHighlighting(COLOURS),
      lintGutter(),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": path }),
      EditorView.updateListener.of(
        ({ docChanged, state }) =>
          docChanged && this.#onEdit(state.doc.sliceString(0, undefined, lineEnd)),
      ),
    ];
    this.#view.setState(this.#states.get(path) ?? EditorState.create({ doc: text, extensions }));
  }

  /** @param {Problem[]} problems Of any file. */
  mark(problems) {
    const diagnostics = problems
      .filter(({ file, line }) => file === this.path && line > 0)
      .map(({ line, severity, message }) => {
        const { from, to } = this.#line(line);
        return { from, to, message, severity: /** @type {"error" | "warning"} */ (severity) };
      });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
