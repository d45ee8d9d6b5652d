// Each challenge's controls as they were left in this tab, by the challenge's link.

/** @param {string} link @param {Record<string, string>} values */
export function keepAttempt(link, values) {
  try {
    sessionStorage.setItem(`playground-attempt ${link}`, JSON.stringify(values));
  } catch {
    // Storage is switched off. The address still holds the attempt.
  }
}

/** @param {string} link @returns {Record<string, string>} */
export function attemptAt(link) {
  try {
    return JSON.parse(sessionStorage.getItem(`playground-attempt ${link}`) ?? "{}");
  } catch {
    return {};
  }
}
