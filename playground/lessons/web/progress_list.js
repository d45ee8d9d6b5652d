// Progress on the list of lessons: marks on each lesson, and the form that saves, loads and clears it.
import { make, save } from "../../player/dom.js";
import { PARTS, asText, forget, isStored, joined, keep, progress, readFile } from "./progress.js";

/** @typedef {Record<string, Record<import("./progress.js").Part, string[]>>} Lessons each one's keys, by its name */

const NAMES = { guesses: "Guesses", challenges: "Challenges", exercises: "Exercises" };
const LONGEST_NAME = 100;

/** @param {HTMLElement} root @param {Lessons} lessons @param {(ours: string) => string} word */
export function showProgress(root, lessons, word) {
  const name = make("input", { type: "text", maxlength: String(LONGEST_NAME), autocomplete: "name", dir: "auto" });
  const picker = make("input", { type: "file", accept: ".json", hidden: "" });
  const [total, said] = [make("p"), make("p", { role: "status" })];
  /** @param {string} words @param {() => void} onclick */
  const button = (words, onclick) => Object.assign(make("button", { type: "button" }, word(words)), { onclick });
  const buttons = make("div", {}, button("Save", download), button("Load", () => picker.click()), button("Clear", clear));
  root.querySelector(".course-contents")?.before(
    make("section", { class: "course-progress", "aria-label": word("Your progress") }, total, make("label", {}, word("Your name"), name), buttons, picker, said),
  );

  /** @param {string} [news] */
  function draw(news = "") {
    const all = progress();
    for (const [lesson, keys] of Object.entries(lessons)) {
      const card = root.querySelector(`.course-contents a[href="?lesson=${lesson}"]`);
      card?.querySelector(".course-marks")?.remove();
      card?.append(marksOn(keys, all, word));
    }
    const counts = PARTS.flatMap((part) => {
      const keys = Object.values(lessons).flatMap((lesson) => lesson[part]);
      return keys.length ? [`${word(NAMES[part])} ${keys.filter((key) => key in all[part]).length}\u00a0${word("of")}\u00a0${keys.length}.`] : [];
    });
    total.replaceChildren(make("b", {}, `${word("Your progress")}. `), counts.join(" "));
    name.value = all.name;
    said.textContent = news || (isStored() ? "" : "This browser does not keep your progress. Save it before you close the page.");
  }

  function download() {
    const all = { ...progress(), name: name.value.trim() };
    if (!all.name) {
      name.focus();
      return draw("Type your name first. It goes in the file.");
    }
    const file = `progress-${all.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 50)}.json`;
    save(file, new Blob([asText(all)], { type: "application/json" }));
    draw(`Saved as ${file}. Hand it in, or load it on another computer.`);
  }

  async function load() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const [theirs, mine] = [await readFile(file), progress()];
      const isOthers = Boolean(mine.name.trim()) && mine.name.trim().toLowerCase() !== theirs.name.toLowerCase();
      if (isOthers && !confirm(`This browser holds the progress of ${mine.name}. Replace it with that of ${theirs.name}?`)) return;
      keep(isOthers ? theirs : joined(mine, theirs));
      draw(`Loaded the progress of ${theirs.name.slice(0, LONGEST_NAME)}.`);
    } catch (error) {
      draw(/** @type {Error} */ (error).message);
    } finally {
      picker.value = ""; // so that the same file can be chosen again
    }
  }

  function clear() {
    if (!confirm("Remove your name, all marks, and all your code in the exercises from this browser? Saved files stay.")) return;
    forget();
    draw("Your progress was removed from this browser.");
  }

  name.addEventListener("input", () => keep({ ...progress(), name: name.value }));
  picker.addEventListener("change", load);
  draw();
}

/** @param {Lessons[string]} keys @param {import("./progress.js").Progress} all @param {(ours: string) => string} word */
function marksOn(keys, all, word) {
  const marks = PARTS.flatMap((part) => {
    const [done, most] = [keys[part].filter((key) => key in all[part]).length, keys[part].length];
    const words = word(most === 1 ? { guesses: "Guess", challenges: "Challenge", exercises: "Exercise" }[part] : NAMES[part]);
    if (!done) return [];
    return [done === most ? make("small", { "data-done": "" }, `✓ ${words}`) : make("small", {}, `${words} ${done}/${most}`)];
  });
  return make("div", { class: "course-marks" }, ...marks);
}
