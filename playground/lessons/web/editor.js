// The code editor. CodeMirror comes with the runtime, and is loaded when an exercise first needs it.
import { loadOnce } from "../../player/dom.js";

/**
 * @param {HTMLElement} host @param {string} folder the runtime's address @param {string} code
 * @param {{change: (code: string) => void, run: () => void, leave: () => void}} on
 */
export async function mountEditor(host, folder, code, on) {
  await loadOnce(`${folder}editor.js`, `${folder}editor.css`);
  const editor = /** @type {any} */ (window).CodeMirror(host, {
    value: code,
    mode: "python",
    theme: "exercise",
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    lineWrapping: true,
    viewportMargin: Infinity,
    screenReaderLabel: "Your code",
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      "Ctrl-/": "toggleComment",
      "Cmd-/": "toggleComment",
      "Ctrl-Enter": on.run,
      "Cmd-Enter": on.run,
      Esc: on.leave,
    },
  });

  /** @param {number | null} number of the line that is at fault, from 1 */
  function blame(number) {
    editor.eachLine((/** @type {unknown} */ line) => void editor.removeLineClass(line, "wrap"));
    if (number) editor.addLineClass(number - 1, "wrap", "exercise-blamed");
  }

  editor.on("change", () => {
    blame(null);
    on.change(editor.getValue());
  });
  return {
    blame,
    /** @returns {string} */
    read: () => editor.getValue(),

    /** Undo brings back what was there. @param {string} text */
    replace(text) {
      editor.setValue(text);
      editor.focus();
    },
  };
}
