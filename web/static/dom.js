// Small helpers for reading and changing the page.

/**
 * The element that the template is known to hold.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Shows a message in a notice, or hides the notice if there is none.
 * @param {HTMLElement} notice
 * @param {string} [message]
 */
export function say(notice, message = "") {
  if (notice.textContent !== message) notice.textContent = message;
  notice.hidden = !message;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
