// Typesets a formula.

import { loadKatex } from "./vendor.js";

/** @param {HTMLElement} formula */
export async function start(formula) {
  await loadKatex();
  const tex = formula.textContent || "";
  try {
    // Formulas also come from pupils' posts, so one may not grow to cover the page.
    katex.render(tex, formula, { displayMode: formula.getAttribute("type") === "display", strict: false, maxSize: 10 });
  } catch {
    formula.textContent = tex;
  }
}
