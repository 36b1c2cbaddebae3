// Copy, print and "are you sure". Delegated, because live results bring new buttons.

import { find } from "./dom.js";

const COPIED_MS = 1500;

/**
 * Browsers withhold the clipboard API over plain http, but still honour the old command.
 * @param {string} text
 */
function copyByCommand(text) {
  const field = document.createElement("textarea");
  field.className = "sr-only";
  field.style.position = "fixed";
  field.style.top = "0";
  field.readOnly = true;
  field.value = text;
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

/** @param {HTMLElement} button */
async function copy(button) {
  const text = find(button.closest("figure") || document, "pre", HTMLElement).textContent || "";
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, () => copyByCommand(text))
    : copyByCommand(text);
  button.focus();
  const label = button.textContent;
  if (!copied || label === button.dataset.copied) return;
  button.textContent = button.dataset.copied || "";
  setTimeout(() => { button.textContent = label; }, COPIED_MS);
}

export function enableButtons() {
  for (const button of document.querySelectorAll("[data-print]")) {
    button.removeAttribute("hidden");
    button.addEventListener("click", () => window.print());
  }
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches("[data-copy]")) copy(target);
  });
  document.addEventListener("submit", (event) => {
    const question = event.target instanceof HTMLElement && event.target.dataset.confirm;
    if (question && !window.confirm(question)) event.preventDefault();
  });
}
