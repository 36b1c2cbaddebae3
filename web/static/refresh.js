// Updates the parts of a page marked data-region from a fresh copy of it.

import { sleep } from "./dom.js";

const DEFAULT_SECONDS = 4;
const MAX_SECONDS = 30;

/**
 * Replaces a region's content, keeping its table's scroll position and focus.
 * @param {Element} region
 * @param {Element} fresh
 */
function update(region, fresh) {
  if (region.innerHTML === fresh.innerHTML) return;
  const focusable = () => [...region.querySelectorAll("a, [tabindex]")];
  const focusIndex = focusable().findIndex((element) => element === document.activeElement);
  const { scrollLeft } = region.querySelector(".table") || region;
  region.replaceChildren(...fresh.childNodes);
  (region.querySelector(".table") || region).scrollLeft = scrollLeft;
  const focused = focusable()[focusIndex];
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** Answers whether the server was reached. */
export async function refreshRegions() {
  try {
    const response = await fetch(location.href, { cache: "no-store" });
    if (!response.ok) return false;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const region of document.querySelectorAll("[data-region]")) {
      const fresh = page.getElementById(region.id);
      if (fresh) update(region, fresh);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Keeps refreshing while the region holds something that matches its data-refresh-while.
 * @param {HTMLElement} region
 */
export async function start(region) {
  const usual = Number(region.dataset.refreshSeconds) || DEFAULT_SECONDS;
  let seconds = usual;
  while (region.querySelector(region.dataset.refreshWhile || "*")) {
    await sleep(seconds * 1000);
    if (!document.hidden) seconds = await refreshRegions() ? usual : Math.min(2 * seconds, MAX_SECONDS);
  }
}
