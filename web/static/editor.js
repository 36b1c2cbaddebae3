// The code editor: a plain textarea that becomes CodeMirror once that has loaded.

import { loadCodeMirror, loadMode } from "./vendor.js";

export class Editor {
  /**
   * @param {HTMLTextAreaElement} field
   * @param {() => void} onEdit called when the user changes the text, but not when `text` is set
   */
  constructor(field, onEdit) {
    this.field = field;
    this.onEdit = onEdit;
    this.mode = "";
    /** @type {CodeMirrorView | null} */
    this.view = null;
    field.addEventListener("input", onEdit);
  }

  get text() {
    return this.view ? this.view.getValue() : this.field.value;
  }

  set text(text) {
    if (this.view) this.view.setValue(text);
    else this.field.value = text;
  }

  /** @param {string} [mode] */
  async highlightAs(mode = "") {
    this.mode = mode;
    const { view } = this;
    if (!view) return;
    const mime = await loadMode(mode);
    // Another language may have been chosen while this one was loading.
    if (this.mode === mode) view.setOption("mode", mime);
  }

  async enhance() {
    await loadCodeMirror();
    // Tab indents, so Esc offers the keyboard a way out.
    let leaving = false;
    const view = CodeMirror.fromTextArea(this.field, {
      theme: "olymp",
      lineNumbers: true,
      indentUnit: 4,
      matchBrackets: true,
      screenReaderLabel: this.field.getAttribute("aria-label"),
      extraKeys: {
        "Esc": () => { leaving = true; },
        "Tab": () => leaving ? CodeMirror.Pass : view.execCommand(view.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": () => leaving ? CodeMirror.Pass : view.execCommand("indentLess"),
      },
    });
    view.on("focus", () => { leaving = false; });
    view.on("change", (_, change) => {
      leaving = false;
      if (change.origin !== "setValue") this.onEdit();
    });
    this.view = view;
    await this.highlightAs(this.mode);
  }
}
