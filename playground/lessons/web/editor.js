// The code editor. CodeMirror comes with the runtime, and is loaded when an exercise first needs it.
import { loadOnce } from "../../player/dom.js";

/**
 * @param {HTMLElement} host @param {string} folder the runtime's address @param {string} code
 * @param {{change: (code: string) => void, run: () => void, leave: () => void}} on
 */
export async function mountEditor(host, folder, code, on) {
  await loadOnce(`${folder}editor.js`);
  const cm = /** @type {any} */ (window).CodeMirror; // runtime/building.py lists its names
  const { EditorView, Decoration } = cm;
  const blamed = new cm.Compartment();
  const keys = [
    { key: "Mod-Enter", run: handled(on.run) },
    { key: "Ctrl-Enter", run: handled(on.run) },
    { key: "Escape", run: handled(on.leave) },
    { key: "Tab", run: cm.indentMore, shift: cm.indentLess },
  ];
  const editor = new EditorView({
    parent: host,
    doc: code,
    extensions: [
      cm.keymap.of([...keys, ...cm.defaultKeymap, ...cm.historyKeymap]),
      [cm.pythonLanguage, cm.syntaxHighlighting(cm.classHighlighter), cm.bracketMatching()],
      [cm.indentUnit.of("    "), cm.indentOnInput()],
      [cm.history(), cm.lineNumbers(), EditorView.lineWrapping, blamed.of([])],
      EditorView.contentAttributes.of({ "aria-label": "Your code" }),
      EditorView.updateListener.of((/** @type {{docChanged: boolean}} */ { docChanged }) => {
        if (!docChanged) return;
        blame(null);
        on.change(read());
      }),
    ],
  });

  /** @returns {string} */
  const read = () => editor.state.doc.toString();

  /** @param {number | null} number of the line that is at fault, from 1 */
  function blame(number) {
    const { doc } = editor.state;
    const marks = number ? Decoration.line({ class: "exercise-blamed" }).range(doc.line(Math.min(number, doc.lines)).from) : [];
    editor.dispatch({ effects: blamed.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
  }

  return {
    blame,
    read,
    destroy: () => editor.destroy(),

    /** One undo brings back what was there. @param {string} text */
    replace(text) {
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text }, userEvent: "input.replace" });
      editor.focus();
    },
  };
}

/** A key's command says whether it has dealt with the key. @param {() => void} act */
function handled(act) {
  return () => {
    act();
    return true;
  };
}
