// A student's progress: kept in this browser, and saved or loaded as a file. course/progress_file.py reads that too.

const [FORMAT, VERSION, MOST_BYTES] = ["playground-progress", 1, 1_000_000]; // as in marks.py
const STORE = `${FORMAT} ${location.pathname.replace(/\/*(index\.html)?$/, "")}`; // one host may have several courses
export const DRAFT = "playground-exercise "; // with its name, the key of an editor's code
export const PARTS = /** @type {const} */ (["guesses", "challenges", "exercises"]);

/**
 * @typedef {typeof PARTS[number]} Part
 * @typedef {{name: string} & Record<Part, Record<string, string>>} Progress
 */

/** @returns {Progress} */
export const noProgress = () => ({ name: "", guesses: {}, challenges: {}, exercises: {} });

/** @type {Progress | undefined} all there is, while the browser refuses to store it */
let unstored;

export const isStored = () => !unstored;

/** Read afresh each time, since another tab may have added to it. */
export function progress() {
  try {
    return unstored ?? parse(localStorage.getItem(STORE) ?? "");
  } catch {
    return noProgress();
  }
}

/** @param {Progress} all */
export function keep(all) {
  try {
    localStorage.setItem(STORE, asText(all));
    unstored = undefined;
  } catch {
    unstored = all;
  }
}

/** The editors' code goes too, or the next student at this computer would find the solutions. */
export function forget() {
  keep(noProgress());
  if (!isStored()) return;
  for (const key of Object.keys(localStorage)) if (key.startsWith(DRAFT)) localStorage.removeItem(key);
}

/** @param {Part} part @param {string} key @param {string} value */
export function record(part, key, value) {
  const all = progress();
  if (all[part][key] !== value) keep({ ...all, [part]: { ...all[part], [key]: value } });
}

/** Where both have a mark, the second one's stands. @param {Progress} first @param {Progress} second */
export function joined(first, second) {
  const both = { ...second };
  for (const part of PARTS) both[part] = { ...first[part], ...second[part] };
  return both;
}

/** @param {Progress} all */
export const asText = (all) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...all }, null, 2)}\n`;

/** Throws an error that a student can read. @param {File} file */
export async function readFile(file) {
  return parse(file.size > MOST_BYTES ? "" : await file.text());
}

/** @param {string} text @returns {Progress} */
function parse(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (found?.format !== FORMAT) throw new Error("This is not a progress file. Choose one that was made with Save.");
  if (found.version !== VERSION) throw new Error("This progress file is from a later version of Playground.");
  const { name, guesses, challenges, exercises } = found;
  /** @param {unknown} part */
  const holdsTexts = (part) => part?.constructor === Object && Object.values(part).every((value) => typeof value === "string");
  if (typeof name !== "string" || ![guesses, challenges, exercises].every(holdsTexts)) throw new Error("This progress file is damaged.");
  return { name, guesses, challenges, exercises };
}
