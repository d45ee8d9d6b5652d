// The words and controls beside the picture. It asks its host for every change of picture, as a link.
import { attemptAt, keepAttempt } from "./attempts.js";
import { readControls, setControls } from "./controls.js";
import { mountExercise } from "./exercise.js";

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
const UNREAD = 12; // pixels of text below the fold that are worth a press

/**
 * @typedef {{link: string, title: string, layout: string, html: string, start: Record<string, string>, trial: Record<string, string>}} Fixed
 * @typedef {{values: Record<string, string>, playground: string, solved: boolean}} Live
 */

/** @param {HTMLElement} host @param {(link: string) => void} go an empty link asks for the playground */
export function mountCourse(host, go) {
  const root = host.appendChild(Object.assign(document.createElement("div"), { className: "course" }));
  const page = document.documentElement;
  const mounted = new AbortController();
  const { signal } = mounted;
  const titleBefore = document.title;
  /** @type {Fixed | undefined} */
  let stop;
  /** @type {Live | undefined} */
  let latest;
  let presenting = false;
  let tried = false;
  let leaveExercise = () => {};

  /** @param {string} selector @returns {HTMLElement | null} */
  const part = (selector) => root.querySelector(selector);
  const isExplained = () => part(".course-why")?.hidden === false;

  /** @param {string} link @param {Record<string, string>} [values] */
  function visit(link, values) {
    go([link, new URLSearchParams(values), presenting ? "present=1" : ""].filter(String).join("&"));
  }

  /** Until the new page arrives the old one takes no input, which would call the turn off. @param {string} link */
  function turnTo(link) {
    if (link === stop?.link) return tryOut(false);
    part(".course-text")?.setAttribute("inert", "");
    visit(link, attemptAt(link));
  }

  /** @param {Record<string, string>} values */
  function move(values) {
    setControls(root, values);
    markChallenge();
    visit(stop?.link ?? "", readControls(root));
  }

  /** "Solved" stands only beside the values that were found to solve it. */
  function markChallenge() {
    if (!stop || !part(".course-solved")) return;
    const values = readControls(root);
    const isSolved = Boolean(latest?.solved) && Object.entries(values).every(([name, text]) => latest?.values[name] === text);
    part(".course-solved")?.toggleAttribute("hidden", !isSolved);
    part(".course-unsolved")?.toggleAttribute("hidden", isSolved);
    keepAttempt(stop.link, values);
  }

  /** @param {boolean} on */
  function tryOut(on) {
    tried = on;
    move({ ...stop?.start, ...(on ? stop?.trial : {}) });
  }

  /** @param {boolean} on */
  function explain(on) {
    part(".course-why")?.toggleAttribute("hidden", !on);
    part("[data-act=explain]")?.setAttribute("aria-expanded", String(on));
    root.toggleAttribute("data-explained", on);
    if (on) part(".course-why")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} on */
  function dress(on) {
    presenting = on;
    page.toggleAttribute("data-presenting", on);
    page.dataset.playerArrows = on ? "off" : "on";
    part("[data-act=present]")?.replaceChildren(on ? "Stop presenting" : "Present");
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

  /** One press of a clicker: run the experiment, then explain it, then turn the page. */
  function forward() {
    const hasTrial = part("[data-act=trial]");
    const words = part(".course-scroll");
    if (hasTrial && !tried) tryOut(true);
    else if (hasTrial && !isExplained()) explain(true);
    else if (words && words.scrollHeight - words.scrollTop - words.clientHeight > UNREAD) words.scrollBy(0, 0.8 * words.clientHeight);
    else part("[rel=next]")?.click();
  }

  function backward() {
    if (isExplained()) explain(false);
    else if (tried) tryOut(false);
    else part("[rel=prev]")?.click();
  }

  /** @type {Record<string, () => void>} */
  const acts = {
    trial: () => tryOut(true),
    explain: () => explain(!isExplained()),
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
    if (target instanceof HTMLInputElement && target.form) move(readControls(root));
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
        const exercise = part(".exercise");
        if (exercise) leaveExercise = mountExercise(exercise);
        [stop, tried, document.title, page.dataset.course] = [fixed, false, fixed.title, fixed.layout];
        explain(false);
        dress(isFirst ? isPresenting : presenting);
        if (!isFirst) part("h2")?.focus({ preventScroll: true });
        if (!isFirst) host.closest("[data-testid=stMain], html")?.scrollTo(0, 0);
      }
      latest = live;
      if (isNewPage || !isBehind) setControls(root, live.values);
      if (!isBehind) part("[inert]")?.removeAttribute("inert");
      markChallenge();
      part(".course-carry")?.setAttribute("href", `?${live.playground}`);
      part(".course-carry")?.toggleAttribute("hidden", !live.playground);
      root.dataset.link = fixed.link;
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
