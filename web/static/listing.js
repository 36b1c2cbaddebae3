// Gives a read-only source its colours and line numbers.

import { loadMode } from "./vendor.js";

// Every line is drawn so that the browser's search finds it, which is too slow for a huge source.
const MAX_LINES = 2000;

/** @param {HTMLElement} listing */
export async function start(listing) {
  const value = (listing.textContent || "").trimEnd();
  if (value.split("\n").length > MAX_LINES) return;
  const mode = await loadMode(listing.dataset.mode);
  // The original stays in the page for the copy button.
  listing.hidden = true;
  CodeMirror((view) => listing.after(view), {
    value,
    mode,
    theme: "olymp",
    lineNumbers: true,
    readOnly: true,
    viewportMargin: Infinity,
    screenReaderLabel: document.title,
    extraKeys: { "Tab": false, "Shift-Tab": false },
  });
}
