// Gives a read-only source its colours and line numbers.

import { decode } from "./upload.js";
import { loadCodeMirror, mimeType } from "./vendor.js";

// Every line is drawn so that the browser's search finds it, which is too slow for a huge source.
const MAX_LINES = 2000;

/**
 * A source that is not UTF-8 loses letters in the page, so it is read again from the download.
 * @param {HTMLElement} listing
 */
async function restoreLetters(listing) {
  const download = (listing.closest("figure") || listing).querySelector("a[download]");
  if (!(download instanceof HTMLAnchorElement) || !(listing.textContent || "").includes("\uFFFD")) return;
  const response = await fetch(download.href);
  if (response.ok) listing.textContent = decode(new Uint8Array(await response.arrayBuffer()));
}

/** @param {HTMLElement} listing */
export async function start(listing) {
  await restoreLetters(listing).catch(() => undefined);
  const value = (listing.textContent || "").trimEnd();
  if (value.split("\n").length > MAX_LINES) return;
  await loadCodeMirror();
  // The original stays in the page for the copy button.
  listing.hidden = true;
  CodeMirror((view) => listing.after(view), {
    value,
    mode: mimeType(listing.dataset.mode),
    theme: "olymp",
    lineNumbers: true,
    readOnly: true,
    viewportMargin: Infinity,
    screenReaderLabel: document.title,
    extraKeys: { "Tab": false, "Shift-Tab": false },
  });
}
