// Runs the course with no Python: each step's file holds its picture at every setting of its controls.
import { load, make } from "../../player/dom.js";
import { mountPlayer } from "../../player/player.js";
import { mountCourse } from "./course.js";
import { chooseValues, readLink } from "./reading.js";

/** @typedef {{folder: string, files: string[], foreignFields: string, slice: number}} CourseFacts from site.py */

const site = /** @type {any} */ (window);
site.courseSteps = {};

/** A script, because a page opened from a disk may not fetch. @param {string} file @param {string} folder */
async function loadStep(file, folder) {
  if (!site.courseSteps[file]) await load(`${folder}${file}.js`).catch(() => {});
  return site.courseSteps[file];
}

/** @param {BlobPart[]} parts @param {CompressionStream | DecompressionStream} stream */
async function through(parts, stream) {
  return new Uint8Array(await new Response(new Blob(parts).stream().pipeThrough(stream)).arrayBuffer());
}

/** One of a step's scenes: the reverse of `_woven` in site.py. @param {any} step @param {number} index @param {number} slice */
async function sceneOf(step, index, slice) {
  step.woven ??= through([Uint8Array.from(atob(step.scenes), (byte) => byte.charCodeAt(0))], new DecompressionStream("deflate"));
  const [woven, parts] = [await step.woven, /** @type {BlobPart[]} */ ([])];
  for (let from = 0, at = 0; from < step.sizes[index]; from += slice) {
    for (const [i, size] of step.sizes.entries()) {
      const length = Math.max(0, Math.min(slice, size - from));
      if (i === index) parts.push(woven.subarray(at, at + length));
      at += length;
    }
  }
  return through(parts, new CompressionStream("deflate-raw"));
}

/**
 * @param {HTMLElement} host @param {CourseFacts} facts @param {import("../../player/address.js").Address} address
 * @param {() => void} [leave] goes to the playground
 */
export function mountSteps(host, { folder, files, foreignFields, slice }, address, leave) {
  const picture = host.appendChild(make("div", { class: "course-picture" }));
  const message = host.appendChild(make("p", { class: "course-message", role: "alert" }));
  const course = mountCourse(host, (link) => (link ? open(link) : leave?.()));
  /** @type {{file: string, player: ReturnType<typeof mountPlayer>, showWords: () => void} | undefined} */
  let playing;
  /** @type {string | undefined} */
  let latestLink;

  /** @param {string} link @param {boolean} [isFromAddress] */
  async function open(link, isFromAddress = false) {
    latestLink = link;
    const { file: named, presenting, asked } = readLink(link, new RegExp(`^(${foreignFields})$`, "i"));
    const file = files.includes(named) ? named : "all-1";
    const step = await loadStep(file, folder);
    if (link !== latestLink) return;
    if (!step) {
      message.textContent = `The file ${folder}${file}.js could not be loaded. Reload the page.`;
      return playing?.showWords(); // so that the page in view takes input again
    }
    /** @type {{live: any, link: string}[]} */
    const variants = step.variants;
    const { values, complaints } = chooseValues(asked, step.fixed.start, variants.map(({ live }) => live.values));
    const index = variants.findIndex(({ live }) => Object.keys(values).every((name) => live.values[name] === values[name]));
    message.textContent = file === named ? complaints.join(" ") : "This link names no step of the course. Choose a lesson from the list.";
    const isNewPage = playing?.file !== file;
    address.show(variants[index].link + (presenting ? "&present=1" : ""), isNewPage && !isFromAddress);
    if (isNewPage) playing?.player.destroy(); // a pause in one step shouldn't carry over to the next
    const showWords = () => course.show(step.fixed, variants[index].live, presenting);
    showWords();
    const mine = (playing = { file, showWords, player: playing && !isNewPage ? playing.player : mountPlayer(picture) });
    const scene = await sceneOf(step, index, slice);
    if (mine === playing) await mine.player.show(scene);
  }

  return {
    open,

    destroy() {
      playing?.player.destroy();
      playing = latestLink = undefined;
      course.destroy();
      picture.remove();
      message.remove();
    },
  };
}
