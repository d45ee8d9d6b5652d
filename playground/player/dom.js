// Making elements. Text only ever becomes text nodes, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Adds a script or a style sheet to the page. @param {string} address */
export function load(address) {
  const element = address.endsWith(".css") ? make("link", { rel: "stylesheet", href: address }) : make("script", { src: address });
  return new Promise((onload, onerror) => document.head.append(Object.assign(element, { onload, onerror })));
}

/** @type {Record<string, Promise<unknown>>} by address */
const loading = {};

/** For a library. Only a file that failed is loaded again. @param {string[]} addresses */
export function loadOnce(...addresses) {
  return Promise.all(addresses.map((address) => (loading[address] ??= load(address).catch((error) => {
    delete loading[address];
    throw error;
  }))));
}

/** Offers a file as a download. @param {string} name @param {Blob} file */
export function save(name, file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} outline an SVG path @param {string} viewBox */
export function icon(outline, viewBox = "0 0 24 24") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves children that are already right alone, which spares laying them out. @param {Element} element @param {Element[]} children */
export function setChildren(element, children) {
  const isRight = children.length === element.children.length && children.every((child, i) => child.isEqualNode(element.children[i]));
  if (!isRight) element.replaceChildren(...children);
}

/** Keeps room for the longest of `texts`, so nothing shifts as they change. @param {HTMLElement} element @param {string[]} texts */
export function reserveRoom(element, texts) {
  element.dataset.longest = texts.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Blanks a canvas, to be drawn on in CSS pixels. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function blank(canvas, width, height) {
  const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const context = contextOf(canvas);
  context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineJoin = context.lineCap = "round";
  return context;
}

/** @param {HTMLElement} element @param {number[]} box left, top, width and height in pixels */
export function place(element, box) {
  const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
}
