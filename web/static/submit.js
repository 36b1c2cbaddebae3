// The solution form: ties the editor, the draft and an opened file to the live result.

import { find, say } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { follow } from "./live.js";
import { post } from "./post.js";
import { refreshRegions } from "./refresh.js";
import { readUpload, selectLanguageOf } from "./upload.js";

const MAX_BYTES = 256 * 1024;

class SolutionForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.language = find(form, "[name=language]", HTMLSelectElement);
    this.input = find(form, "[name=input]", HTMLTextAreaElement);
    this.refusal = find(form, "#refusal", HTMLElement);
    this.draft = new Draft(form.dataset.user || "", form.dataset.problem || "");
    this.editor = new Editor(find(form, "[name=source]", HTMLTextAreaElement), () => this.sourceChanged(null));
    /** @type {import("./upload.js").Upload | null} The opened file, until its text is edited. */
    this.upload = null;
  }

  restoreDraft() {
    if (!this.editor.text) this.editor.text = this.draft.load("source");
    if (!this.input.value) this.input.value = this.draft.load("input");
    const language = this.draft.load("language");
    if ([...this.language.options].some((option) => option.value === language)) this.language.value = language;
    this.highlight();
  }

  highlight() {
    for (const option of this.language.selectedOptions) this.editor.highlightAs(option.dataset.mode);
  }

  languageChanged() {
    this.highlight();
    this.draft.save("language", this.language.value);
  }

  /** @param {import("./upload.js").Upload | null} upload */
  sourceChanged(upload) {
    this.upload = upload;
    find(this.form, "#filename", HTMLElement).textContent = upload ? upload.name : "";
    this.draft.save("source", this.editor.text);
    this.draft.save("language", this.language.value);
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > MAX_BYTES) return say(this.refusal, this.form.dataset.tooBig);
    const upload = await readUpload(file).catch(() => null);
    if (!upload) return say(this.refusal, this.form.dataset.unreadable);
    selectLanguageOf(this.language, upload.name);
    this.highlight();
    this.editor.text = upload.text;
    this.sourceChanged(upload);
    return say(this.refusal);
  }

  /** @param {string} mode "submit", "samples" or "input" */
  async send(mode) {
    const { form, refusal, upload } = this;
    if (form.hasAttribute("aria-busy")) return;
    const source = upload ? upload.bytes : new TextEncoder().encode(this.editor.text);
    const input = new TextEncoder().encode(mode === "input" ? this.input.value : "");
    if (!this.editor.text.trim()) return say(refusal, form.dataset.empty);
    if (Math.max(source.length, input.length) > MAX_BYTES) return say(refusal, form.dataset.tooBig);

    say(refusal);
    form.setAttribute("aria-busy", "true");
    const { id, error } = await post(form, { mode, source, input, filename: upload ? upload.name : "" });
    form.removeAttribute("aria-busy");
    if (id === undefined) return say(refusal, error || form.dataset.offline);
    await follow(String(id));
    if (mode === "submit") await refreshRegions();
  }

  listen() {
    const picker = find(this.form, "[type=file]", HTMLInputElement);
    picker.addEventListener("change", async () => {
      for (const file of picker.files || []) await this.open(file);
      // Otherwise choosing the same file again, after fixing it, would go unnoticed.
      picker.value = "";
    });
    find(this.form, ".upload", HTMLElement).hidden = false;
    this.language.addEventListener("change", () => this.languageChanged());
    this.input.addEventListener("input", () => this.draft.save("input", this.input.value));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send(event.submitter instanceof HTMLButtonElement ? event.submitter.value : "submit");
    });
    // The shortcut only runs: a slip of the hand should not cost an attempt.
    this.form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
      event.preventDefault();
      this.send(event.target === this.input ? "input" : "samples");
    });
  }
}

/** @param {HTMLElement} form */
export async function start(form) {
  if (!(form instanceof HTMLFormElement)) return;
  const solution = new SolutionForm(form);
  solution.restoreDraft();
  solution.listen();
  await solution.editor.enhance();
  find(form, ".keys", HTMLElement).hidden = false;
}
