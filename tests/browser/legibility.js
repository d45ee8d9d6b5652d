// Finds text that is cut off or written over, in the page, the player and the lessons. It must run before the page does.
const SLACK = 1.5; // pixels

// A canvas has no text to ask about afterwards, so what is written on one is noted down.
const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
  clearRect(...box) {
    this.canvas.written = [];
    clearRect.apply(this, box);
  },
  fillText(text, x, y) {
    const size = this.measureText(text);
    const box = [x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent, x + size.actualBoundingBoxRight, y + size.actualBoundingBoxDescent];
    if (text.trim()) this.canvas.written?.push({ text, box });
    fillText.call(this, text, x, y);
  },
});

function* textsIn(root) {
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const [range, text, element] = [new Range(), nodes.currentNode.data.replaceAll("\u200b", "").trim(), nodes.currentNode.parentElement];
    if (!text || !element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNodeContents(nodes.currentNode);
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      const leading = element.closest(".player-up") ? 0 : 0.2 * Math.min(height, 30);
      if (right > left) yield { text, element, box: [left, top + leading, right, bottom - leading] }; // a line break has no width
    }
  }
  for (const element of root.querySelectorAll("canvas")) {
    const { left, top, width, height } = element.getBoundingClientRect();
    for (const { text, box } of element.checkVisibility() ? (element.written ?? []) : []) {
      const isInView = box[2] > 0 && box[0] < width && box[3] > 0 && box[1] < height;
      if (isInView) yield { text, element, box: box.map((edge, i) => edge + (i % 2 ? top : left)) };
    }
  }
}

/** Trims a text's box to what can be seen of it. Text may go on downwards in a box that scrolls. */
function isCut({ element, box }) {
  const reachable = [false, false];
  for (let outer = element; outer; outer = outer.parentElement) {
    const style = getComputedStyle(outer);
    const { left, top, right, bottom } = outer.getBoundingClientRect();
    for (const [i, overflow, low, high] of [[0, style.overflowX, left, right], [1, style.overflowY, top, bottom]]) {
      if (overflow === "visible" || box[i] >= box[i + 2]) continue;
      reachable[i] ||= /auto|scroll/.test(overflow) && (i === 1 || style.scrollSnapType !== "none" || outer.matches(".player-text, .cm-scroller"));
      if (!reachable[i] && (box[i] < low - SLACK || box[i + 2] > high + SLACK)) return true;
      [box[i], box[i + 2]] = [Math.max(box[i], low), Math.min(box[i + 2], high)];
    }
    if (style.position === "fixed") break;
  }
  return !reachable[0] && (box[0] < -SLACK || box[2] > innerWidth + SLACK);
}

function overlap(a, b) {
  return [0, 1].every((i) => Math.min(a[i + 2], b[i + 2]) - Math.max(a[i], b[i]) > SLACK);
}

/** A name on a control that goes on in a second line, in the middle of a word. */
function isBroken({ text, element }, _, texts) {
  return element.closest("label, button") && !/[\s-]/.test(text) && texts.filter((other) => other.element === element && other.text === text).length > 1;
}

function faultsIn(selector) {
  const texts = [...document.querySelectorAll(selector)].flatMap((root) => [...textsIn(root)]);
  const named = ({ text, element }) => `'${text.slice(0, 30)}' in ${element.closest("[data-panel]")?.dataset.panel ?? element.closest("[class]").className}`;
  const faults = texts.filter(isCut).map((text) => `cut: ${named(text)}`);
  faults.push(...texts.filter(isBroken).map((text) => `broken: ${named(text)}`));
  texts.forEach((one, i) => {
    const isApart = (other) => other.element !== one.element || one.element.matches("canvas");
    const inOneFormula = (other) => one.element.closest("math")?.contains(other.element);
    if (/rotate\([^0]/.test(one.element.closest("text")?.getAttribute("transform"))) return; // a slanted label's box is mostly empty
    const other = texts.slice(0, i).find((other) => overlap(one.box, other.box) && isApart(other) && !inOneFormula(other));
    if (other) faults.push(`overlap: ${named(one)} and ${named(other)}`);
  });
  return faults;
}

window.illegible = () => {
  // On a phone the picture slides under the groups, so they are searched apart.
  const faults = [".player, .course, .st-key-views, .st-key-toolbar", ".st-key-side"].flatMap(faultsIn);
  const boxOf = (element) => ["left", "top", "right", "bottom"].map((edge) => element.getBoundingClientRect()[edge]);
  for (const panel of document.querySelectorAll("[data-panel]")) {
    const [caption, table] = [document.querySelector(".player-verdict"), panel.querySelector(".player-text")];
    if (overlap(boxOf(panel), boxOf(caption))) faults.push(`the caption covers ${panel.dataset.panel}`);
    if (table?.scrollWidth > table?.clientWidth + SLACK) faults.push(`too wide: ${panel.dataset.panel}`);
  }
  return [...new Set(faults)];
};
