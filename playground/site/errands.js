// Events on their way to Python. One batch is in hand at a time, and a newer event cuts its work short.
import { Python } from "../runtime/python.js";

const FROM_DISK = "A browser cannot run Python from a disk. The lessons work here. For the rest, put this folder on a web host.";
const NOT_LOADED = "Python could not be loaded. Check your connection and reload the page. The lessons work without it.";
const BROKEN = "Python stopped with an error, perhaps for lack of memory. Change a setting, or reload the page.";

export class Errands {
  /** @type {{event: PlayerEvent, done: () => void}[]} */
  waiting = [];
  /** @type {Python | undefined} */
  python;
  isReady = false;
  isBusy = false;

  /**
   * @param {import("../runtime/python.js").Folders} folders
   * @param {{message: (message: any) => void, idle: () => void}} on
   */
  constructor(folders, on) {
    this.folders = folders;
    this.on = on;
  }

  /** Settles once Python has answered, so it works on the next move while this one is drawn. @param {PlayerEvent} event @returns {Promise<void>} */
  send(event) {
    if (this.isBusy && this.isReady && event.type !== "export") this.python?.withdraw();
    return new Promise((done) => {
      this.waiting.push({ event, done });
      this.work();
    });
  }

  /** Loads Python, if that is yet to be done, and then sends all that waits. */
  async work() {
    if (this.isBusy) return;
    this.isBusy = true;
    const python = this.python ?? (await this.load());
    while (this.waiting.length) {
      const batch = this.waiting.splice(0);
      await python?.ask({ events: batch.map(({ event }) => event) }, this.on.message).catch((error) => this.fail(error, BROKEN));
      for (const { done } of batch) done();
    }
    this.isBusy = false;
    this.on.idle();
  }

  async load() {
    this.on.message({ task: "Loading Python", share: 0 });
    try {
      this.python = new Python(this.folders, "playground.site.host");
      await this.python.ask(null, this.on.message);
      this.isReady = true;
    } catch (error) {
      this.python?.stop();
      this.python = undefined;
      this.fail(error, location.protocol === "file:" ? FROM_DISK : NOT_LOADED);
    }
    return this.python;
  }

  /** @param {unknown} error @param {string} complaint */
  fail(error, complaint) {
    console.error(error);
    this.on.message({ complaint });
  }
}
