// Starts only the modules that the page has a use for.

import { enableButtons } from "./buttons.js";

/** @type {[string, () => Promise<{start: (element: HTMLElement) => unknown}>][]} */
const FEATURES = [
  ["#submit", () => import("./submit.js")],
  ["#live", () => import("./live.js")],
  ["x-equation", () => import("./formulas.js")],
  ["pre[data-mode]", () => import("./listing.js")],
  ["[data-seconds-left]", () => import("./countdown.js")],
  ["[data-refresh-while]", () => import("./refresh.js")],
];

enableButtons();
for (const [selector, load] of FEATURES) {
  for (const element of document.querySelectorAll(selector)) {
    if (element instanceof HTMLElement) load().then((feature) => feature.start(element));
  }
}
