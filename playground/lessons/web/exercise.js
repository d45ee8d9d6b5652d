// An exercise: the editor, Run and Stop. Code comes only from the editor, and goes only to this tab's worker.
import { setText } from "../../player/dom.js";
import { recall, store } from "../../player/storage.js";
import { Python } from "../../runtime/python.js";
import { mountEditor } from "./editor.js";
import { DRAFT, progress } from "./progress.js";

/** @type {{python: Python, loading: Promise<void>, isReady: boolean} | undefined} serves one exercise after another */
let worker;

/** @param {import("../../runtime/python.js").Folders} folders */
function startedWorker(folders) {
  if (worker) return worker;
  const python = new Python(folders, "playground.lessons.practice");
  const started = { python, isReady: false, loading: python.ask(null, () => {}) };
  started.loading.then(() => (started.isReady = true), () => worker === started && endWorker());
  return (worker = started);
}

function endWorker() {
  worker?.python.stop();
  worker = undefined;
}

/** Each verdict is also an `exercise-checked` event. Returns what to call on leaving the page. @param {HTMLElement} root */
export function mountExercise(root) {
  const { name, starter, folders } = JSON.parse(root.dataset.exercise ?? "");
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLButtonElement} */ (root.querySelector(selector));
  const [run, stop, verdict, printed] = ["[name=run]", "[name=stop]", ".exercise-verdict", ".exercise-printed"].map(part);
  /** @type {typeof worker} the one that has the code, while it runs */
  let running;
  const key = DRAFT + name;
  const [draft, solution] = [recall(key, "localStorage") ?? starter, progress().exercises[name]];
  if (solution !== undefined) {
    setText(verdict, draft === solution ? "Passed earlier. Press Run to watch your code again." : "Passed earlier, with other code than this.");
    root.dataset.state = "passed";
  }
  const editing = mountEditor(part(".exercise-editor"), folders.runtime, draft, {
    change: (code) => store(key, code, "localStorage"),
    run: attempt,
    leave: () => run.focus(),
  });
  editing.then(prepare, () => say("The editor could not be loaded. Reload the page.", "failed"));

  /** Python loads while the student writes. If it cannot, Run tries again and says so. */
  function prepare() {
    root.dataset.python = "loading";
    startedWorker(folders).loading.then(() => (root.dataset.python = "ready"), console.warn);
  }

  /** @param {string} words @param {"working" | "passed" | "failed"} state */
  function say(words, state) {
    setText(verdict, words);
    root.dataset.state = state;
    if (state !== "working") verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {typeof worker} busy */
  function setRunning(busy) {
    running = busy;
    if (!busy && stop.matches(":focus")) run.focus();
    stop.disabled = !busy;
  }

  function halt() {
    if (running) endWorker();
    setRunning(undefined);
  }

  async function attempt() {
    const editor = await editing;
    halt();
    const [mine, source] = [startedWorker(folders), editor.read()];
    setRunning(mine);
    editor.blame(null);
    printed.replaceChildren();
    try {
      if (!mine.isReady) say("Loading Python…", "working");
      await mine.loading;
      if (running !== mine) return;
      say("Running…", "working");
      await mine.python.ask({ exercise: name, source }, (message) => {
        if (message.printed) printed.append(message.printed);
        if (message.bytes) document.querySelector(".player")?.dispatchEvent(new CustomEvent("scene", { detail: message.bytes }));
        if (!message.verdict) return;
        const { passed, line } = message.verdict;
        say(message.verdict.message, passed ? "passed" : "failed");
        if (editor.read() === source) editor.blame(line);
        root.dispatchEvent(new CustomEvent("exercise-checked", { bubbles: true, detail: { name, passed, source } }));
      });
    } catch (error) {
      console.warn(error);
      endWorker();
      const cause = mine.isReady ? "Python broke down. The code may use too much memory, or call itself with no end." : "Python could not be loaded. Check your connection.";
      say(`${cause} Your code is kept. Press Run to try again.`, "failed");
    }
    if (running === mine) setRunning(undefined);
  }

  run.addEventListener("click", attempt);
  stop.addEventListener("click", () => {
    halt();
    say("Stopped. Your code is kept. If it did not end by itself, look for a loop that never ends.", "failed");
    prepare();
  });
  part("[name=restart]").addEventListener("click", async () => {
    (await editing).replace(starter);
    say("This is the starter again. Ctrl+Z brings your code back.", "working");
  });
  return () => {
    halt();
    editing.then((editor) => editor.destroy(), () => {});
  };
}
