// Python in a worker, as the page sees it. It works on one request at a time.

/** @typedef {{runtime: string, ours: string}} Folders the addresses of the runtime's files and of ours */

export class Python {
  /** @type {((message: any) => void) | undefined} */
  onMessage;
  ticket = "";

  /** @param {Folders} folders @param {string} module the one whose `answer` is called */
  constructor({ runtime, ours }, module) {
    this.where = { runtime: new URL(runtime, location.href).href, ours: new URL(ours, location.href).href, module };
    this.worker = new Worker(`${this.where.ours}worker.js`, { type: "module" });
    this.worker.onmessage = ({ data }) => this.onMessage?.(data);
    this.worker.onerror = ({ message }) => this.onMessage?.({ isDone: true, fault: message ?? "The worker could not be loaded." });
  }

  /**
   * Settles once Python has finished, and fails if Python does. The first request loads it, and may be null.
   * @param {object | null} request @param {(message: any) => void} hear @returns {Promise<void>}
   */
  ask(request, hear) {
    this.ticket = URL.createObjectURL(new Blob(["wanted"]));
    this.worker.postMessage({ where: this.where, request, ticket: this.ticket });
    return new Promise((resolve, reject) => {
      this.onMessage = (message) => {
        if (!message.isDone) return hear(message);
        this.withdraw();
        if (message.fault) reject(new Error(message.fault));
        else resolve();
      };
    });
  }

  /** The work ends when it next reports progress. */
  withdraw() {
    URL.revokeObjectURL(this.ticket);
  }

  /** Ends it at once, and for good. */
  stop() {
    this.worker.terminate();
    this.onMessage?.({ isDone: true });
    this.onMessage = undefined;
  }
}
