// What this tab remembers through a reload. Storage may be switched off, so nothing may depend on it.

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The address still holds what matters.
  }
}

/** @param {string} key @returns {any} null if there is nothing */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
