// Keeps unsent work in the browser, apart for each user: classroom computers are shared.

export class Draft {
  /**
   * @param {string} user
   * @param {string} problem
   */
  constructor(user, problem) {
    this.prefix = `draft/${encodeURIComponent(user)}/${problem}/`;
  }

  /** @param {string} field */
  load(field) {
    try {
      return localStorage.getItem(this.prefix + field) || "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} field
   * @param {string} value
   */
  save(field, value) {
    try {
      if (value) localStorage.setItem(this.prefix + field, value);
      else localStorage.removeItem(this.prefix + field);
    } catch {
      // Storage may be full or switched off; that must not stop anyone from submitting.
    }
  }
}
