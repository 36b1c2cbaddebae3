// Shows a submission's result as it changes. The server holds each request until there is news,
// so the loop pauses only after a failure.

import { find, say, sleep } from "./dom.js";
import { post } from "./post.js";

// Longer than the server's own wait: only a dead connection reaches it.
const TIMEOUT_MS = 35000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

const panel = find(document, "#live", HTMLElement);
const holder = find(panel, ".live-result", HTMLElement);
const status = find(panel, "[role=status]", HTMLElement);
const trouble = find(panel, "[role=alert]", HTMLElement);
let following = new AbortController();

/**
 * The next state of a result, or null if the server will not give it. Throws if a retry may help.
 * @param {string} id
 * @param {string} seen
 * @param {AbortSignal} cancelled
 */
async function fetchResult(id, seen, cancelled) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  cancelled.addEventListener("abort", abort);
  try {
    const url = `/submissions/${id}/result?seen=${encodeURIComponent(seen)}`;
    const response = await fetch(url, { signal: request.signal, cache: "no-store" });
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    const template = document.createElement("template");
    template.innerHTML = await response.text();
    const result = template.content.querySelector(".result");
    return result instanceof HTMLElement ? result : null;
  } finally {
    clearTimeout(timer);
    cancelled.removeEventListener("abort", abort);
  }
}

/**
 * Swaps the result in, keeping what the reader has opened, closed and focused.
 * @param {HTMLElement} result
 * @param {boolean} continued whether it is a later state of the one on screen
 */
function show(result, continued) {
  const before = new Map([...holder.querySelectorAll("details")].map((details) => [details.dataset.key, details]));
  /** @type {HTMLElement | null} */
  let focused = holder.contains(document.activeElement) ? result : null;
  for (const details of continued ? result.querySelectorAll("details") : []) {
    const old = before.get(details.dataset.key);
    if (!old) continue;
    details.open = old.open;
    if (old.contains(document.activeElement)) focused = details.querySelector("summary");
  }
  result.tabIndex = -1;
  holder.replaceChildren(result);
  if (focused) focused.focus({ preventScroll: true });
  panel.hidden = false;
  panel.removeAttribute("aria-busy");

  // Screen readers hear the verdict, not every test.
  const news = (result.querySelector("[data-announce]") || find(result, ".headline", HTMLElement)).textContent;
  if (status.textContent !== news) status.textContent = news;
}

/** Scrolls no further than it takes to see the verdict, so that the editor stays in view. */
function reveal() {
  find(holder, ".headline", HTMLElement).scrollIntoView({ block: "nearest" });
}

/**
 * Follows a submission until it settles or another is followed.
 * @param {string} id
 * @param {string} seen the state already on screen, if any
 */
export async function follow(id, seen = "") {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  // Dims the previous verdict, lest it be taken for the new one.
  if (!seen) panel.setAttribute("aria-busy", "true");
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    /** @type {HTMLElement | null | undefined} */
    const result = await fetchResult(id, seen, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (!result) {
      panel.hidden = false;
      say(trouble, result === null ? panel.dataset.lost : panel.dataset.offline);
      if (result === null) return;
      await sleep(retryMs);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
      continue;
    }
    say(trouble);
    retryMs = FIRST_RETRY_MS;
    if (result.dataset.state !== seen) show(result, seen !== "");
    if (!seen) reveal();
    if (result.hasAttribute("data-settled")) return;
    seen = result.dataset.state || "";
  }
}

/** @param {HTMLFormElement} form */
async function explain(form) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const { id, error } = await post(form);
  form.removeAttribute("aria-busy");
  // A newer submission may have taken the panel meanwhile.
  if (!form.isConnected) return;
  if (id === undefined) say(trouble, error || panel.dataset.lost);
  else await follow(String(id));
  const explanation = holder.querySelector(".explanation");
  // Someone who went back to the editor during the search is left in peace.
  if (explanation && holder.contains(document.activeElement)) explanation.scrollIntoView({ block: "nearest" });
}

export function start() {
  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) explain(event.target);
  });
  const result = holder.querySelector(".result:not([data-settled])");
  if (result instanceof HTMLElement) follow(result.dataset.id || "", result.dataset.state);
}
