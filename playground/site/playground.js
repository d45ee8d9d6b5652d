// The playground: passes events to Python, and shows what comes back.
import { save } from "../player/dom.js";
import { mountPlayer } from "../player/player.js";
import { askForFile, closeDialog, offerHomework } from "./dialogs.js";
import { Errands } from "./errands.js";
import { foreseen, makeScreen } from "./screen.js";

const PATIENCE_MS = 1000; // after which a slider that has moved on no longer waits for its picture
const REST_MS = 150;

/** The rest of the page waits for this, so as not to hold up the picture. */
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * @param {HTMLElement} parent @param {any} facts from writing.py @param {import("../player/address.js").Address} address
 * @param {{lessons: () => void, ready: () => void}} on
 */
export function mountPlayground(parent, { python, opening, thumbnails }, address, on) {
  /** @type {ControlHost} */
  const host = { send, hold, thumbnail: (name) => `data:image/svg+xml,${encodeURIComponent(thumbnails[name])}` };
  const page = makeScreen(host, python.runtime);
  const errands = new Errands(python, { message: hear, idle });
  /** @type {import("./screen.js").Screen} */
  let screen = opening.screen;
  /** @type {{bytes: Uint8Array, sheet?: Sheet}} */
  let picture = { bytes: Uint8Array.from(atob(opening.scene), (byte) => byte.charCodeAt(0)) };
  /** @type {ReturnType<typeof mountPlayer> | undefined} */
  let player;
  /** @type {Promise<unknown> | undefined} settles once the newest picture is drawn */
  let drawn;
  let isHeld = false;
  let resting = 0;

  /** @param {PlayerEvent} event */
  async function send({ isRepeat, ...event }) {
    if (event.type === "lessons") return on.lessons();
    if (event.type === "export" && event.value === "homework") return offerHomework(screen.offer);
    if (event.type === "export" && event.value === "html") event.plotly = await fetch(`${python.runtime}plotly.js`).then((file) => file.text());
    if (isRepeat) return; // nothing is lost on the way to a worker
    page.complain("");
    player?.wait(errands.isReady);
    if (!errands.isReady && event.type !== "export") {
      const parts = Object.entries(screen.parts).map(([key, controls]) => [key, foreseen(controls, event)]);
      page.show((screen = { ...screen, parts: Object.fromEntries(parts) }));
      page.element.dataset.python = "awaited";
    }
    if (event.type === "drag") return drag(event);
    const answered = errands.send(isHeld ? { ...event, hurried: true } : event);
    return isHeld ? Promise.race([answered, new Promise((late) => setTimeout(late, PATIENCE_MS))]) : answered;
  }

  /** The player's drags say nothing of their end, so a rest stands for it. @param {PlayerEvent} event */
  async function drag(event) {
    clearTimeout(resting);
    await errands.send({ ...event, hurried: true });
    resting = setTimeout(() => errands.send({ type: "release" }), REST_MS);
  }

  /** @param {boolean} isNowHeld */
  async function hold(isNowHeld) {
    isHeld = isNowHeld;
    await drawn; // on a press too, so that Python starts before the player draws
    if (!isNowHeld) await painted();
    if (!isNowHeld && !isHeld) await errands.send({ type: "release" });
    if (isHeld === isNowHeld) player?.hold(isHeld);
  }

  /** @param {any} message from host.py */
  function hear(message) {
    if (message.task) page.progress(`${message.task}…`, message.share, errands.isReady);
    if (message.complaint) page.complain(message.complaint);
    if (message.file) save(message.file.name, new Blob([message.bytes], { type: message.file.type }));
    if (message.screen && !errands.waiting.length) showScreen(message.screen);
    if (!message.picture) return;
    picture = { bytes: message.bytes, sheet: message.picture.sheet ?? undefined };
    drawn = showPicture();
  }

  function idle() {
    if (errands.isReady && page.element.dataset.python !== "ready") {
      page.element.dataset.python = "ready";
      on.ready();
    }
    page.progress("");
    player?.wait(false);
  }

  /** @param {typeof screen} next */
  function showScreen(next) {
    const before = screen;
    page.show((screen = next));
    if (!page.element.isConnected) return;
    address.show(next.link, next.moves > before.moves);
    if (next.restarts > before.restarts) showPicture()?.then(() => player?.unpause());
    if (next.upload) askForFile(next.upload.notice, send);
  }

  function showPicture() {
    page.room.hidden = !picture.bytes.length;
    if (page.room.hidden || !page.element.isConnected) return removePlayer();
    player ??= mountPlayer(page.room, { onEvent: send });
    return player.show(picture.bytes, picture.sheet);
  }

  function removePlayer() {
    player?.destroy();
    player = undefined;
    return undefined;
  }

  return {
    /** @param {string} [link] without it, the playground is as it was left */
    async show(link) {
      const isAway = !page.element.isConnected;
      const isInHand = link === undefined || (!errands.isBusy && (link || opening.screen.link) === screen.link);
      closeDialog();
      if (isAway) parent.append(page.element);
      if (isInHand) {
        page.show(screen);
        address.show(screen.link, link === undefined);
        await showPicture();
        if (!errands.python) errands.send({ type: "retry" }); // loads Python, and warms it with this run
      } else {
        player?.wait(errands.isReady);
        errands.send({ type: "open", link });
      }
    },

    hide() {
      closeDialog();
      removePlayer();
      page.element.remove();
    },
  };
}
