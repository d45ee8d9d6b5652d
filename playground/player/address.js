// The address bar, kept in step with a link. Safari throws after 100 writes in 30 seconds, so they are rationed.

const BURST = 10;
const MS_A_WRITE = 500;
const FRAME_FIELDS = /^(embed|embed_options)=/i; // as in settings/links.py

/** `link`, and the fields of the present address that dress a frame. @param {string} link */
export function withFrameFields(link) {
  return [link, ...location.search.slice(1).split("&").filter((field) => FRAME_FIELDS.test(field))].filter(Boolean).join("&");
}

export class Address {
  /** @type {{link: string, isMove: boolean} | undefined} the newest, if it is not yet written */
  waiting;
  paidUntil = 0;
  timer = 0;

  constructor() {
    addEventListener("popstate", () => (this.waiting = undefined), true); // or it would undo a quick press of Back
  }

  /** @param {string} link @param {boolean} isMove whether Back should return to the link before */
  show(link, isMove) {
    this.waiting = { link, isMove: isMove || Boolean(this.waiting?.isMove) };
    this.write();
  }

  write() {
    clearTimeout(this.timer);
    if (!this.waiting) return;
    const [now, query] = [performance.now(), withFrameFields(this.waiting.link)];
    if (query !== location.search.slice(1)) {
      this.timer = setTimeout(() => this.write(), MS_A_WRITE);
      if (this.paidUntil - now > (BURST - 1) * MS_A_WRITE) return;
      this.paidUntil = Math.max(this.paidUntil, now) + MS_A_WRITE;
      try {
        history[this.waiting.isMove ? "pushState" : "replaceState"](history.state, "", location.pathname + (query && `?${query}`) + location.hash);
      } catch {
        return; // another script has used up the ration
      }
    }
    this.waiting = undefined;
  }
}
