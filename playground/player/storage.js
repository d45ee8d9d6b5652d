// What the browser remembers through a reload. Storage may be switched off, so nothing may depend on it.

/** @typedef {"sessionStorage" | "localStorage"} Place this tab's own, or the whole browser's */

/** @param {string} key @param {unknown} value @param {Place} place */
export function store(key, value, place = "sessionStorage") {
  try {
    window[place].setItem(key, JSON.stringify(value));
  } catch {
    // The page still holds it.
  }
}

/** @param {string} key @param {Place} place @returns {any} null if there is nothing */
export function recall(key, place = "sessionStorage") {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
