// Runs the course with no server: each step's file holds its picture at every setting of its controls.
import { Address } from "../../player/address.js";
import { mountCourse } from "./course.js";
import { chooseValues, readLink } from "./reading.js";

const site = /** @type {any} */ (window);
const { files, foreignFields } = site.courseFacts;
const address = new Address();
const picture = /** @type {HTMLElement} */ (document.querySelector(".course-picture"));
const message = /** @type {HTMLElement} */ (document.querySelector(".course-message"));
const course = mountCourse(/** @type {HTMLElement} */ (picture.parentElement), openLink);
/** @type {{file: string, player: any, showWords: () => void} | undefined} */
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

/** @param {string} link @param {boolean} [isFromAddress] */
async function openLink(link, isFromAddress = false) {
  latestLink = link;
  const { file: named, presenting, asked } = readLink(link, new RegExp(`^(${foreignFields})$`, "i"));
  const file = files.includes(named) ? named : "all-1";
  const step = await loadStep(file);
  if (link !== latestLink) return;
  if (!step) {
    message.textContent = `The file steps/${file}.js could not be loaded.`;
    return playing?.showWords(); // so that the page in view takes input again
  }
  /** @type {{live: any, scene: string, link: string}[]} */
  const variants = step.variants;
  const { values, complaints } = chooseValues(asked, step.fixed.start, variants.map(({ live }) => live.values));
  const [variant] = variants.filter(({ live }) => Object.keys(values).every((name) => live.values[name] === values[name]));
  message.textContent = file === named ? complaints.join(" ") : "This link names no step of the course. Choose a lesson from the list.";
  const isNewPage = playing?.file !== file;
  address.show(variant.link + (presenting ? "&present=1" : ""), isNewPage && !isFromAddress);
  if (isNewPage) playing?.player.destroy(); // a pause in one step shouldn't carry over to the next
  const showWords = () => course.show(step.fixed, variant.live, presenting);
  showWords();
  playing = { file, showWords, player: isNewPage ? site.Playground.mountPlayer(picture) : playing?.player };
  await playing.player.show(Uint8Array.from(atob(variant.scene), (byte) => byte.charCodeAt(0)));
}

const followAddress = () => openLink(location.search.slice(1), true);
addEventListener("popstate", followAddress);
followAddress();
