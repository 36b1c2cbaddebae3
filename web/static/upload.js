// Reads a source file, keeping its bytes for the judge and decoding a copy for the editor.

/** @typedef {{name: string, bytes: Uint8Array, text: string}} Upload */

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export async function readUpload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, bytes, text: new TextDecoder().decode(bytes) };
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
