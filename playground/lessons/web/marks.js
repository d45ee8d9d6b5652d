// Notes what a student does on a page of the course.
import { showProgress } from "./progress_list.js";
import { progress, record } from "./progress.js";

/** @typedef {{key?: string, guesses?: string[], lessons?: import("./progress_list.js").Lessons}} Marks from marks.py */

/** @param {HTMLElement} root */
export function followMarks(root) {
  let key = "";
  /** @type {string[]} */
  let guesses = [];
  let [isTried, isExplained] = [false, false];
  const buttons = () => [...root.querySelectorAll("input")].filter((input) => input.name === "guess");

  // A guess is a prediction, so it can be changed only until the student has seen the outcome.
  root.addEventListener("change", ({ target }) => {
    const guess = guesses[buttons().findIndex((button) => button === target)];
    const isSettled = isExplained || (isTried && guesses.includes(progress().guesses[key]));
    if (guess !== undefined && !isSettled) record("guesses", key, guess);
  });
  root.addEventListener("exercise-checked", (event) => {
    const { name, passed, source } = /** @type {CustomEvent} */ (event).detail;
    if (passed) record("exercises", name, source);
  });

  return {
    /** @param {Marks} marks of the page that has just been put in `root` @param {(ours: string) => string} word */
    open(marks, word) {
      [key, guesses] = [marks.key ?? "", marks.guesses ?? []];
      const earlier = buttons()[guesses.indexOf(progress().guesses[key])];
      if (earlier) earlier.checked = true;
      [isTried, isExplained] = [Boolean(earlier), false];
      if (marks.lessons) showProgress(root, marks.lessons, word);
    },
    tried: () => (isTried = true),
    explained: () => (isExplained = true),
    /** @param {Record<string, string>} values */
    solved: (values) => record("challenges", key, String(new URLSearchParams(values))),
  };
}
