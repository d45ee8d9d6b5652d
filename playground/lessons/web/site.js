// Runs the course with no server: each step's file holds its picture at every setting of its controls.
import { mountCourse } from "./course.js";

const site = /** @type {any} */ (window);
const picture = /** @type {HTMLElement} */ (document.querySelector(".course-picture"));
const message = /** @type {HTMLElement} */ (document.querySelector(".course-message"));
const course = mountCourse(/** @type {HTMLElement} */ (picture.parentElement), openLink);
/** @type {{file: string, player: any} | undefined} */
let playing;
let latestLink = "";
site.courseSteps = {};

/** A script, because a page opened from a disk may not fetch. @param {string} file */
async function loadStep(file) {
  if (!site.courseSteps[file]) {
    await new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: `steps/${file}.js`, onload, onerror: onload }));
    });
  }
  return site.courseSteps[file];
}

/** @param {string} link */
async function openLink(link) {
  latestLink = link;
  const { lesson = "all", step = "1", present = "0", ...asked } = Object.fromEntries(new URLSearchParams(link));
  const isKnown = site.courseFiles.includes(`${lesson}-${step}`);
  const file = isKnown ? `${lesson}-${step}` : "all-1";
  const loaded = await loadStep(file);
  if (link !== latestLink) return;
  if (!loaded) return message.replaceChildren(`The file steps/${file}.js could not be loaded.`);
  /** @param {Record<string, string>} values */
  const variantAt = (values) =>
    loaded.variants.find((/** @type {any} */ { live }) => Object.entries(values).every(([name, text]) => live.values[name] === text));
  const wanted = variantAt({ ...loaded.fixed.start, ...asked });
  const { live, scene, link: shown } = wanted ?? variantAt(loaded.fixed.start);
  message.textContent = !isKnown ? "This link names no step of the course. Choose a lesson from the list."
    : wanted ? "" : "This link has a setting that the step doesn't offer, so the step is shown as it starts.";
  const presenting = present !== "0";
  history.replaceState(null, "", `?${shown}${presenting ? "&present=1" : ""}`);
  course.show(loaded.fixed, live, presenting);
  if (playing?.file !== file) {
    playing?.player.destroy(); // a pause in one step shouldn't carry over to the next
    playing = { file, player: site.Playground.mountPlayer(picture) };
  }
  await playing.player.show(Uint8Array.from(atob(scene), (byte) => byte.charCodeAt(0)));
}

openLink(location.search.slice(1));
