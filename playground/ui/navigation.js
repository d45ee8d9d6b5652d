// The tab's address and history. One serves the whole page, since players come and go.
import { Address, withFrameFields } from "../player/address.js";
import { recall, store } from "../player/storage.js";
import { isConnected, syncQuery } from "./internals.js";
import { line } from "./wire.js";

const STORAGE_KEY = "playground-link";

/** @param {string} query @returns {string | null} the lesson and step, or null in the playground */
function stopIn(query) {
  const fields = new URLSearchParams(query);
  return fields.has("lesson") ? `${fields.get("lesson")} ${fields.get("step") ?? 1}` : null;
}

/** The playground's last link in this tab, and the address that stood in its place if it was not yet written. */
export function kept() {
  return /** @type {{link?: string, behind?: string}} */ (recall(STORAGE_KEY) ?? {});
}

export class Navigation {
  address = new Address();
  link = "";
  linkTime = 0;
  moves = Infinity;
  /** @type {boolean | undefined} whether the link is a move, until it has been passed on */
  isMove;
  /** @type {string | undefined} a link that the server is yet to be told to open */
  toOpen = kept().behind === location.search ? kept().link : undefined;

  constructor() {
    addEventListener("popstate", () => {
      this.isMove = undefined;
      this.toOpen = stopIn(location.search) ? undefined : location.search.slice(1);
      setTimeout(() => this.flush()); // after Streamlit's own rerun, which would cancel ours
    });
    addEventListener("pagehide", () => this.address.waiting && this.keep(location.search));
  }

  /** @param {string} link @param {number} linkTime when it became the link @param {number} moves the server's count */
  hear(link, linkTime, moves) {
    if (linkTime <= this.linkTime) return; // a player on its way out may be mounted anew, with its old link
    const [from, to] = [stopIn(this.link), stopIn(link)];
    this.isMove ||= to ? Boolean(from) && stopIn(location.search) !== to : moves > this.moves;
    Object.assign(this, { link, linkTime, moves });
  }

  flush() {
    if (this.toOpen !== undefined) {
      if (!isConnected()) return;
      line.toPage({ type: "open", link: this.toOpen });
      Object.assign(this, { toOpen: undefined, isMove: undefined });
    }
    if (this.isMove === undefined) return;
    this.address.show(this.link, this.isMove);
    this.isMove = undefined;
    syncQuery(withFrameFields(this.link));
    this.keep();
  }

  /** @param {string} [behind] */
  keep(behind) {
    if (!stopIn(this.link)) store(STORAGE_KEY, { link: this.link, behind });
  }
}
