// What the stepping keys do on one page. Each press is noted, so that going back undoes them one by one.
import { readControls } from "./controls.js";

const UNREAD = 12; // pixels of text below the fold that are worth a press

/** @typedef {{values: Record<string, string>, made: number, explained: boolean, unfolded: boolean[], scrolled: number}} Moment */

export class Stepping {
  /** @type {Moment[]} */
  earlier = [];
  made = 0; // of the page's two moves: the trial, and what follows the explanation

  /**
   * @param {HTMLElement} root @param {import("./course.js").Fixed} stop
   * @param {{move(values: Record<string, string>): void, explain(on: boolean): void}} page
   */
  constructor(root, stop, page) {
    this.root = root;
    this.stop = stop;
    this.page = page;
    this.words = /** @type {HTMLElement} */ (root.querySelector(".course-scroll"));
    this.folds = [...this.words.querySelectorAll("details")];
    for (const fold of this.folds) {
      fold.querySelector("summary")?.addEventListener("click", (event) => {
        event.preventDefault();
        this.toggle(fold);
      });
    }
  }

  get isExplained() {
    return this.root.hasAttribute("data-explained");
  }

  tryOut() {
    this.note();
    this.made = 1;
    this.page.move({ ...this.stop.start, ...this.stop.trial });
  }

  /** @param {HTMLDetailsElement} fold */
  toggle(fold) {
    this.note();
    fold.open = !fold.open;
    fold.scrollIntoView({ block: "nearest" });
  }

  /** Read on, try it, explain or hint, unfold, then the further move or the solution. False once all is done. */
  forward() {
    const { words, stop } = this;
    const fold = this.folds.find((each) => !each.open);
    if (words.scrollHeight - words.scrollTop - words.clientHeight > UNREAD) {
      this.note();
      words.scrollBy(0, 0.8 * words.clientHeight);
    } else if (!this.made && Object.keys(stop.trial).length) {
      this.tryOut();
    } else if (!this.isExplained && words.querySelector(".course-why")) {
      this.note();
      this.page.explain(true);
    } else if (fold) {
      this.toggle(fold);
    } else if (this.made < 2 && Object.keys(stop.then).length) {
      this.note();
      this.made = 2;
      this.page.move({ ...stop.start, ...stop.trial, ...stop.then });
    } else {
      return false;
    }
    return true;
  }

  /** False once the page is as it opened. */
  backward() {
    const moment = this.earlier.pop();
    if (!moment) return false;
    this.made = moment.made;
    this.page.explain(moment.explained);
    this.folds.forEach((fold, i) => (fold.open = moment.unfolded[i]));
    if (JSON.stringify(moment.values) !== JSON.stringify(readControls(this.root))) this.page.move(moment.values);
    this.words.scrollTop = moment.scrolled;
    return true;
  }

  /** For a page that is reached from the one after it. */
  finish() {
    this.page.move(this.stop.start); // not an earlier attempt
    while (this.forward());
  }

  note() {
    const [values, unfolded] = [readControls(this.root), this.folds.map((fold) => fold.open)];
    this.earlier.push({ values, unfolded, made: this.made, explained: this.isExplained, scrolled: this.words.scrollTop });
  }
}
