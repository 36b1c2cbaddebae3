// Counts down to a contest's start or end. The server gives a duration, so a wrong clock does no harm.

import { find, sleep } from "./dom.js";

const DAY = 24 * 60 * 60;

/**
 * @param {number} seconds
 * @param {string} [dayUnit]
 */
function format(seconds, dayUnit) {
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return seconds < DAY ? clock : `${Math.floor(seconds / DAY)} ${dayUnit} ${clock}`;
}

/** @param {HTMLElement} countdown */
export async function start(countdown) {
  const deadline = Date.now() + Number(countdown.dataset.secondsLeft) * 1000;
  const digits = find(countdown, "b", HTMLElement);
  countdown.hidden = false;
  for (let left = deadline - Date.now(); left > 0; left = deadline - Date.now()) {
    digits.textContent = format(Math.ceil(left / 1000), countdown.dataset.days);
    await sleep(left % 1000 || 1000);
  }
  digits.textContent = format(0);
  // The extra second covers the server's rounding. A half-written question is not thrown away.
  await sleep(1000);
  const typing = [...document.querySelectorAll("textarea")].some((field) => field.value !== field.defaultValue);
  if (!typing) location.reload();
}
