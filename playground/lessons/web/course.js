// The words and controls beside the picture. It asks its host for every change of picture, as a link.
import { make } from "../../player/dom.js";
import { recall, store } from "../../player/storage.js";
import { followSliders, readControls, setControls } from "./controls.js";
import { mountExercise } from "./exercise.js";
import { followMarks } from "./marks.js";
import { Stepping } from "./stepping.js";

const ATTEMPT = "playground-attempt "; // and a challenge's link: its controls, as they were left in this tab
const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];

/**
 * @typedef {Record<string, string>} Values
 * @typedef {{link: string, title: string, layout: string, html: string, marks: import("./marks.js").Marks, words: Record<string, string>, start: Values, trial: Values, then: Values}} Fixed
 * @typedef {{values: Record<string, string>, playground: string, solved: boolean}} Live
 */

/**
 * @param {HTMLElement} host
 * @param {(link: string) => unknown} go an empty link asks for the playground. A slider waits for a promise that it returns
 * @param {(isHeld: boolean) => void} hold told while a slider is held
 */
export function mountCourse(host, go, hold = () => {}) {
  const root = host.appendChild(make("div", { class: "course" }));
  const page = document.documentElement;
  const mounted = new AbortController();
  const { signal } = mounted;
  const titleBefore = document.title;
  /** @type {Fixed | undefined} */
  let stop;
  /** As the course translates it. @param {string} ours */
  const word = (ours) => stop?.words[ours] ?? ours;
  /** @type {Live | undefined} */
  let latest;
  let presenting = false;
  /** @type {Stepping | undefined} */
  let stepping;
  /** @type {string | undefined} the page that a stepping key is going back to, which opens as it ended */
  let backTo;
  let leaveExercise = () => {};

  /** @param {string} selector @returns {HTMLElement | null} */
  const part = (selector) => root.querySelector(selector);

  const marks = followMarks(root);
  const hand = followSliders(root, async () => part("[inert]") || visit(stop?.link ?? "", readControls(root)), hold);

  /** @param {string} link @param {Record<string, string>} [values] */
  function visit(link, values) {
    return go([link, new URLSearchParams(values), presenting ? "present=1" : ""].filter(String).join("&"));
  }

  /** Until the new page arrives the old one takes no input, which would call the turn off. @param {string} link */
  function turnTo(link) {
    if (link === stop?.link) return move(stop.start);
    part(".course-text")?.setAttribute("inert", "");
    visit(link, recall(ATTEMPT + link) ?? {});
  }

  /** @param {Record<string, string>} values */
  function move(values, isSlid = false) {
    setControls(root, values);
    marks.tried();
    markChallenge();
    if (isSlid) hand.move(values);
    else visit(stop?.link ?? "", readControls(root));
  }

  /** "Solved" stands only beside the values that were found to solve it. */
  function markChallenge() {
    if (!stop || !part(".course-solved")) return;
    const values = readControls(root);
    const isSolved = Boolean(latest?.solved) && Object.entries(values).every(([name, text]) => latest?.values[name] === text);
    part(".course-solved")?.toggleAttribute("hidden", !isSolved);
    part(".course-unsolved")?.toggleAttribute("hidden", isSolved);
    store(ATTEMPT + stop.link, values);
    if (isSolved) marks.solved(values);
  }

  /** @param {boolean} on */
  function explain(on) {
    part(".course-why")?.toggleAttribute("hidden", !on);
    part("[data-act=explain]")?.setAttribute("aria-expanded", String(on));
    root.toggleAttribute("data-explained", on);
    if (!on) return;
    marks.explained();
    part(".course-why")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} on */
  function dress(on) {
    presenting = on;
    page.toggleAttribute("data-presenting", on);
    page.dataset.playerArrows = on ? "off" : "on";
    part("[data-act=present]")?.replaceChildren(word(on ? "Stop presenting" : "Present"));
  }

  /** @param {boolean} on */
  function present(on) {
    if (on === presenting) return;
    dress(on);
    if (!part("[inert]")) move({});
    if (on) page.requestFullscreen?.().catch(() => {}); // where it is refused, the window will do
    else if (document.fullscreenElement) document.exitFullscreen();
    part("h2")?.focus({ preventScroll: true });
  }

  function forward() {
    if (!stepping?.forward()) part("[rel=next]")?.click();
  }

  function backward() {
    if (stepping?.backward()) return;
    backTo = part("[rel=prev]")?.getAttribute("href")?.slice(1);
    part("[rel=prev]")?.click();
  }

  /** @type {Record<string, () => void>} */
  const acts = {
    trial: () => stepping?.tryOut(),
    explain() {
      stepping?.note();
      explain(!stepping?.isExplained);
    },
    present: () => present(!presenting),
    leave: () => go(""),
  };

  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("[data-act], a[href]:not([target])");
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (target instanceof HTMLAnchorElement) turnTo(target.search.slice(1));
    else acts[target.dataset.act ?? ""]();
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form) move(readControls(root), target.type === "range");
  });
  root.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false), { signal });
  document.addEventListener("keydown", (event) => {
    if (!presenting || event.ctrlKey || event.metaKey || event.altKey || part(".exercise-editor")?.contains(/** @type {Node} */ (event.target))) return;
    if (event.key === "Escape") present(false);
    const act = FORWARD.includes(event.key) ? forward : BACKWARD.includes(event.key) ? backward : null;
    const controlWantsIt = event.key.startsWith("Arrow") && document.activeElement?.matches("input, select");
    if (!act || controlWantsIt) return;
    event.preventDefault();
    if (!part("[inert]")) act();
  }, { signal });
  // A slider dragged in front of a class mustn't keep the arrow keys for itself.
  document.addEventListener("click", ({ target, detail }) => {
    if (presenting && detail && target instanceof HTMLInputElement) target.blur();
  }, { signal });

  return {
    /**
     * @param {Fixed} fixed @param {Live} live @param {boolean} isPresenting
     * @param {boolean} [isBehind] the host has yet to answer a later link, so the visitor's controls stand
     */
    show(fixed, live, isPresenting, isBehind = false) {
      const isNewPage = fixed.link !== stop?.link;
      if (isNewPage) {
        const isFirst = !stop;
        leaveExercise();
        root.innerHTML = fixed.html;
        [stop, document.title, page.dataset.course] = [fixed, fixed.title, fixed.layout];
        marks.open(fixed.marks, word);
        const exercise = part(".exercise");
        leaveExercise = exercise ? mountExercise(exercise) : () => {};
        stepping = new Stepping(root, fixed, { move, explain });
        explain(false);
        dress(isFirst ? isPresenting : presenting);
        if (!isFirst) part("h2")?.focus({ preventScroll: true });
        if (!isFirst) scrollToTop(host);
      }
      latest = live;
      if (isNewPage || !(isBehind || hand.isHeld)) setControls(root, live.values);
      if (!isBehind) part("[inert]")?.removeAttribute("inert");
      markChallenge();
      part(".course-carry")?.setAttribute("href", `?${live.playground}`);
      part(".course-carry")?.toggleAttribute("hidden", !live.playground);
      root.dataset.link = fixed.link;
      if (!isNewPage) return;
      // A moment later, since the host is still busy with the link that led here.
      if (backTo === fixed.link) queueMicrotask(() => stepping?.finish());
      backTo = undefined;
    },

    destroy() {
      mounted.abort();
      leaveExercise();
      dress(false);
      delete page.dataset.course;
      document.title = titleBefore;
      root.remove();
    },
  };
}

/** Which of its ancestors scrolls depends on the host. @param {Element} element */
function scrollToTop(element) {
  element.scrollTo(0, 0);
  if (element.parentElement) scrollToTop(element.parentElement);
}
