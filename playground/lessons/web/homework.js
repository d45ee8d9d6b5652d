// The form that makes a homework link. The link is put together here, so Copy never waits for a server.
import { make } from "../../player/dom.js";

/** @type {Record<string, string>} the words typed so far, kept while the form is closed */
const draft = {};

/**
 * @typedef {{link: string, controls: [string, string][], longest: Record<string, number>}} Offer
 * The link to what is on screen, each control's name and label, and the most characters in each field.
 */

/** @param {HTMLElement} host @param {Offer} offer */
export function mountHomeworkForm(host, { link, controls, longest }) {
  const form = host.appendChild(make("form", { class: "homework-form" }));
  form.innerHTML = `
    <label>Title <input name="title" autocomplete="off"></label>
    <label>Question <textarea name="question" rows="2" placeholder="Put LaTeX between dollar signs: $w_1^2$"></textarea></label>
    <fieldset><legend>Controls to show</legend></fieldset>
    <label>Link <input name="link" readonly></label>
    <button type="button" aria-live="polite">Copy the link</button>`;
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLInputElement} */ (form.querySelector(selector));
  const [result, copy] = [part("[name=link]"), part("button")];
  for (const [name, maxLength] of Object.entries(longest)) Object.assign(part(`[name=${name}]`), { maxLength, value: draft[name] ?? "" });
  for (const [value, words] of controls) part("fieldset").append(make("label", {}, make("input", { type: "checkbox", name: "controls", value }), words));

  function update() {
    for (const name of Object.keys(longest)) draft[name] = part(`[name=${name}]`).value;
    const fields = new URLSearchParams({ ...draft, controls: new FormData(form).getAll("controls").join() });
    result.value = `${location.origin}${location.pathname}?${link}&${String(fields).replaceAll("%2C", ",")}`;
    copy.textContent = "Copy the link";
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  copy.addEventListener("click", () => {
    result.focus();
    result.select();
    // A class's server has a plain http address, where there is no navigator.clipboard.
    if (document.execCommand("copy")) copy.textContent = "✓ Copied";
    copy.focus();
  });
  update();
  return form;
}
