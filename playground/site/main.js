// The site's one page. The address says whether it shows the playground or a lesson.
import { mountSteps } from "../lessons/web/steps.js";
import { Address } from "../player/address.js";
import { mountPlayground } from "./playground.js";

const facts = /** @type {any} */ (window).siteFacts;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const address = new Address();
const playground = mountPlayground(main, facts, address, { lessons: () => showLesson("lesson=all", false), ready: keepOffline });
/** @type {ReturnType<typeof mountSteps> | undefined} */
let steps;

/** Left until the visitor has what they came for. A browser allows it only with https, or on localhost. */
function keepOffline() {
  navigator.serviceWorker?.register(facts.offline).catch(console.warn);
}

/** @param {string} link @param {boolean} isFromAddress */
function showLesson(link, isFromAddress) {
  playground.hide();
  steps ??= mountSteps(main, facts.course, address, showPlayground);
  return steps.open(link, isFromAddress);
}

/** @param {string} [link] without it, as it was left */
function showPlayground(link) {
  steps?.destroy();
  steps = undefined;
  playground.show(link);
}

function followAddress() {
  const link = location.search.slice(1);
  if (new URLSearchParams(link).has("lesson")) showLesson(link, true).then(keepOffline);
  else showPlayground(link);
}

addEventListener("popstate", followAddress);
followAddress();
