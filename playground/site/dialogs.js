// The site's two dialogs, and saving a file.
import { mountHomeworkForm } from "../lessons/web/homework.js";
import { make } from "../player/dom.js";

const ABOUT_FILES = [
  "An experiment file holds a run and its data. Export makes one. It stays on your computer.",
  "This site cannot read a CSV file or a workbook. Open such a file in the Playground app. Then choose Export and Experiment file, and open that file here. Or ask your teacher to add it to this site.",
];

/** @param {string} title @param {Node[]} children */
function openDialog(title, ...children) {
  closeDialog();
  const close = make("button", { class: "control control-button" }, "Close");
  const dialog = make("dialog", { class: "site-dialog", "aria-label": title }, make("form", { method: "dialog" }, make("h2", {}, title), close), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/** @param {import("./screen.js").Screen["offer"]} offer */
export function offerHomework(offer) {
  const dialog = openDialog("Make a homework link", make("p", {}, "It opens what is on screen now, with your words and only the controls you choose."));
  mountHomeworkForm(dialog, offer);
  dialog.append(make("p", { class: "site-caution" }, offer.caution));
}

/** @param {string} notice about the last file @param {(event: PlayerEvent) => void} send */
export function askForFile(notice, send) {
  const input = make("input", { type: "file", "aria-label": "Experiment file" });
  const caution = make("p", { class: "site-caution", role: "alert" }, notice);
  openDialog("Open an experiment file", ...ABOUT_FILES.map((text) => make("p", {}, text)), input, caution);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      // Python refuses a file by its name or its size, so it needs no more of one than shows that.
      send({ type: "file", name: file.name, text: /\.json$/i.test(file.name) ? await file.slice(0, 101e6).text() : "" });
      closeDialog();
    } catch {
      caution.textContent = "The browser could not read this file.";
    }
  });
}
