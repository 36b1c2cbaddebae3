// Reads a source file, keeping its bytes for the judge and decoding a copy for the editor.

/** @typedef {{name: string, bytes: Uint8Array, text: string}} Upload */

/** @param {Uint8Array} bytes */
export function decode(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Russian Windows editors write when it is not UTF-8.
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export async function readUpload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, bytes, text: decode(bytes) };
}

/**
 * Selects the file's language. The current one wins a tie, since languages may share an extension.
 * @param {HTMLSelectElement} languages
 * @param {string} filename
 */
export function selectLanguageOf(languages, filename) {
  const extension = filename.slice(filename.lastIndexOf(".")).toLowerCase();
  const match = [...languages.selectedOptions, ...languages.options]
    .find((option) => (option.dataset.extensions || "").split(" ").includes(extension));
  if (match) match.selected = true;
}
