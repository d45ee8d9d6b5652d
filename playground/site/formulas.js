// A homework question's LaTeX. Temml comes with the runtime, and is loaded when a question first needs it.
import { loadOnce, make } from "../player/dom.js";

/** @param {string[]} pieces plain text and LaTeX in turn @param {string} folder the runtime's address */
export function withFormulas(pieces, folder) {
  return make("p", {}, ...pieces.map((piece, i) => (i % 2 ? formula(piece, folder) : piece)));
}

/** It shows as it was typed until it is set, and stays so if it is faulty. @param {string} latex @param {string} folder */
function formula(latex, folder) {
  const place = make("span", {}, `$${latex}$`);
  const loaded = loadOnce(`${folder}temml.min.js`, `${folder}Temml-Local.css`);
  loaded.then(() => (place.innerHTML = /** @type {any} */ (window).temml.renderToString(latex, { throwOnError: true }))).catch(console.warn);
  return place;
}
