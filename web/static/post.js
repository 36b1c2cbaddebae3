// Posts a form without leaving the page.

const TIMEOUT_MS = 30000;

/**
 * Encodes bytes itself, because URLSearchParams would force them through UTF-8.
 * @param {string | Uint8Array} value
 */
function percentEncode(value) {
  const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w.-]/.test(character) ? character : `%${byte.toString(16).padStart(2, "0")}`;
  }).join("");
}

/**
 * Answers with the submission's id, the server's refusal, or neither if the server was not reached.
 * @param {HTMLFormElement} form
 * @param {Record<string, string | Uint8Array>} [overrides] fields to add or replace
 * @returns {Promise<{id?: number, error?: string}>}
 */
export async function post(form, overrides = {}) {
  const fields = { ...Object.fromEntries(new FormData(form)), ...overrides };
  const body = Object.entries(fields)
    .map(([name, value]) => `${name}=${percentEncode(value instanceof Uint8Array ? value : String(value))}`)
    .join("&");
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(form.action, {
      method: "POST",
      headers: { "Accept": "application/json", "Content-Type": "application/x-www-form-urlencoded" },
      body,
      signal: request.signal,
    });
    return await response.json();
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}
